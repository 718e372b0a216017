"""The lesson that plays one whole deal, from the first draw to what the losers pay."""

from game.coach.practice.exercises import (
    AnswerOption,
    Explanation,
    Lesson,
    MakeGroup,
    MakeMove,
    MultipleChoice,
    TablePart,
)
from game.coach.practice.staging import worked_example, your_turn
from game.engine.groups import Kind
from game.message import later


def lesson() -> Lesson:
    exercises = (
        MakeMove(
            stage=worked_example(),
            prompt=later(
                "Each turn you draw one card, then discard one. Ada plays first, and throws K♥. "
                "It would finish your kings, so take it: click it on the open pile."
            ),
            right=("open",),
            lit="KD KC",
            is_guided=True,
            otherwise=later("The closed deck is a gamble. K♥ on the open pile is sure to help."),
        ),
        MakeGroup(
            prompt=later("Drag K♥ on top of your other kings."),
            kind=Kind.SET,
            example="KD KC KH",
            lit="KD KC KH",
            is_guided=True,
        ),
        MakeMove(
            prompt=later(
                "Now one card must go. A♦ and 8♥ join nothing. The ace costs 10 points and the "
                "eight only 8, so discard A♦: drag it to the open pile."
            ),
            right=("discard AD",),
            lit="AD 8H",
            is_guided=True,
            wrong={"discard 8H": later("8♥ joins nothing either, but A♦ costs more.")},
            otherwise=later("That card is in a group, or nearly. Discard A♦."),
        ),
        MakeMove(
            prompt=later(
                "Bo and Ada take their turns. Neither throws a card you need. So on your turn, "
                "click the closed deck for a new card."
            ),
            right=("closed",),
            is_guided=True,
            otherwise=later("5♦ finishes none of your groups. Click the closed deck."),
        ),
        MakeGroup(
            prompt=later("You drew 4♣! Drag it to where it makes a pure sequence."),
            kind=Kind.PURE,
            example="2C 3C 4C",
            lit="4C",
        ),
        MakeMove(
            prompt=later(
                "Thirteen cards are in groups, with two sequences, so you can declare: that is how "
                "you win. Drag the card left over, 8♥, to Declare, beside the open pile."
            ),
            right=("declare 8H",),
            lit="8H",
            is_guided=True,
            otherwise=later("A discard would let the others play on. Drag 8♥ to Declare."),
            praise=later("You win, and pay nothing. Next shows what the others pay."),
            shows_count=True,
        ),
        Explanation(
            stage=your_turn("KS KH KD | QD QC QH | JS 9C 8D 5S 2S 2C JK", "7C", "5D"),
            prompt=later(
                "Now you hold the cards that Bo had: sets, but no pure sequence. Without one, "
                "no group is free. Bo paid for every card, up to the most there is: 80."
            ),
            lit="KS KH KD QD QC QH",
            spots=(TablePart.POINTS,),
        ),
        MultipleChoice(
            prompt=later("So what should you make first, in every deal?"),
            options=(
                AnswerOption(
                    "a-set", later("A set"), later("This hand has two sets, and still pays 80.")
                ),
                AnswerOption("a-pure-sequence", later("A pure sequence")),
                AnswerOption(
                    "any-sequence",
                    later("A sequence with a joker"),
                    later("That is not pure, so every card would still be charged."),
                ),
            ),
            praise=later("The pure sequence comes first. It makes your other groups free."),
        ),
    )
    return Lesson("deal", later("A whole deal"), later("Draw, discard and declare"), exercises)
