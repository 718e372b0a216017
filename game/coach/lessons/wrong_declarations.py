"""The lesson on the mistakes that make a declaration wrong."""

from game.coach.practice import tasks
from game.coach.practice.exercises import (
    AnswerOption,
    Explanation,
    Lesson,
    MakeMove,
    MultipleChoice,
    PointAtFlaw,
    TablePart,
)
from game.coach.practice.staging import your_turn
from game.message import later


def lesson() -> Lesson:
    exercises = (
        Explanation(
            stage=your_turn("4H 5H 6H | 9S 10S JD QS | KS KD KC | 2S 2H 2D", "JC", "9D"),
            prompt=later(
                "To win you need a pure sequence, a second sequence, and every card in a group. "
                "If you declare without them, that is a wrong declaration. You pay 80. Next I "
                "will hide the labels, and you check."
            ),
            lit="4H 5H 6H 9S 10S JD QS",
        ),
        MultipleChoice(
            stage=your_turn("4H 5H 6H 7H | KS KD KC | 8S 8D 8C | 2S 2H 2D", "JC", "9D"),
            hides_verdicts=True,
            prompt=later("Jacks are jokers. Every card is in a group. Can you declare?"),
            options=(
                AnswerOption(
                    "valid",
                    later("Yes, it wins"),
                    later("Every card is in a group, but that is not enough. How many sequences?"),
                ),
                AnswerOption(
                    "no-pure-sequence",
                    later("No: no pure sequence"),
                    later("4♥ 5♥ 6♥ 7♥ is pure. Look at the other three groups."),
                ),
                AnswerOption("one-sequence", later("No: only one sequence")),
            ),
            praise=later("It has only one sequence, and you need two. Many players miss this."),
        ),
        MultipleChoice(
            stage=your_turn("4H JK 6H | 9S 10S JD QS | 3D 3C 3S | AH AC AD", "JC", "8D"),
            hides_verdicts=True,
            prompt=later("Jacks are jokers. This hand has two sequences. Can you declare?"),
            options=(
                AnswerOption(
                    "valid",
                    later("Yes, it wins"),
                    later("Look closely at the jack among the spades."),
                ),
                AnswerOption("no-pure-sequence", later("No: no pure sequence")),
                AnswerOption(
                    "no-set-of-aces",
                    later("No: aces make no set"),
                    later("Aces make a set like any rank. Look at the sequences."),
                ),
            ),
            praise=later("J♦ is a joker standing for J♠, so neither sequence is pure."),
        ),
        PointAtFlaw(
            stage=your_turn("5D 6D 7D 8D | QH KH AH | KC AC 2C | 9S 9H JK", "4S", "JD"),
            hides_verdicts=True,
            prompt=later("This hand cannot win. One group is wrong."),
            task=tasks.PICK_IN_THE_GROUP,
            praise=later("K♣ A♣ 2♣ goes on past the ace. An ace is high or low, never both."),
        ),
        PointAtFlaw(
            stage=your_turn("AS 2S 3S | 8S 8D 8S | 9C 10C 4H QC | 6H 6D 6C", "4S", "JD"),
            hides_verdicts=True,
            prompt=later("Fours are jokers. One group is wrong."),
            task=tasks.PICK_IN_THE_GROUP,
            praise=later("8♠ is there twice. In a set, each card must have a different suit."),
        ),
        MakeMove(
            stage=your_turn("3H 4H 5H 6H | 9C 10C JC | 8S 8D 8S 8H | 6S 6D JK", "2S", "KD", "8S"),
            hides_verdicts=True,
            prompt=later("Now get one right. You have drawn, and can win."),
            task=tasks.DECLARE,
            right=("declare 8S",),
            spots=(TablePart.DECLARE,),
            otherwise=later(
                "Do not discard: this hand can be declared. Which group has a card too many?"
            ),
            praise=later(
                "That wins: the other thirteen cards make two pure sequences and two more groups."
            ),
        ),
    )
    return Lesson(
        "wrong", later("Wrong declarations"), later("Four mistakes that cost 80"), exercises
    )
