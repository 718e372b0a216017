"""The lesson that plays one whole deal, from the first draw to what the losers pay."""

from game.coach.practice import tasks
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
                "On each turn you draw: take one card. Then you discard: throw one away. Ada "
                "throws K♥ on the open pile, face up. It makes a set with your kings."
            ),
            task=tasks.TAKE_IT,
            right=("open",),
            is_guided=True,
            otherwise=later(
                "You cannot see what that card is. K♥ on the open pile is sure to help."
            ),
        ),
        MakeGroup(
            prompt=later("A new card lands at the right of your hand."),
            task=tasks.add_to_group("K♥", "K♦ K♣"),
            kind=Kind.SET,
            example="KD KC KH",
            lit="KD KC KH",
            is_guided=True,
            praise=later("Three kings make a set."),
        ),
        MakeMove(
            prompt=later(
                "Now discard. A♦ and 8♥ join nothing, so either can go. A♦ costs more, so it is "
                "the better one."
            ),
            task=tasks.discard("A♦"),
            right=("discard AD", "discard 8H"),
            is_guided=True,
            praises={
                "discard 8H": later(
                    "8♥ is fine too. When two cards join nothing, it is a little better to discard "
                    "the costly one."
                )
            },
            otherwise=later("You need that card for a group. Discard A♦."),
        ),
        MakeMove(
            prompt=later(
                "Bo and Ada play. They throw no card that you need. So draw from the closed deck: "
                "the cards that lie face down."
            ),
            task=tasks.DRAW,
            right=("closed",),
            is_guided=True,
            otherwise=later("5♦ finishes none of your groups. Draw from the closed deck."),
        ),
        MakeGroup(
            prompt=later("You drew 4♣!"),
            task=tasks.add_to_group("4♣", "2♣ 3♣"),
            kind=Kind.PURE,
            example="2C 3C 4C",
            lit="2C 3C 4C",
            is_guided=True,
            praise=later("That is a pure sequence."),
        ),
        MakeMove(
            prompt=later(
                "13 cards are in groups, with at least two sequences. Now declare: say that you "
                "have won."
            ),
            task=tasks.DECLARE,
            right=("declare 8H", "declare AD"),
            is_guided=True,
            otherwise=later(
                "A discard would let the others play on. Declare with the card left over."
            ),
            praise=later("You win, and pay nothing. Next shows what the others pay."),
            shows_count=True,
        ),
        Explanation(
            stage=your_turn("KS KH KD | QD QC QH | JS 9C 8D 5S 2S 2C JK", "7C", "5D"),
            prompt=later(
                "Suppose you had held Bo's cards: sets, but no pure sequence. Without one, every "
                "card costs points. But no one pays more than 80: that is the “max”."
            ),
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
                    later("That is not pure, so every card would still cost points."),
                ),
            ),
            praise=later("The pure sequence comes first. It makes your other groups free."),
        ),
    )
    return Lesson("deal", later("A whole deal"), later("Draw, discard and declare"), exercises)
