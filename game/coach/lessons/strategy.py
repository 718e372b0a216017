"""The lesson on the habits of good players."""

from game.coach.practice import tasks
from game.coach.practice.exercises import Lesson, LowestCount, MakeGroup, MakeMove
from game.coach.practice.staging import EXPERTS, your_turn
from game.engine.groups import Kind
from game.message import later


def lesson() -> Lesson:
    exercises = (
        MakeGroup(
            stage=your_turn("7H 7S 7C | QS QD QC | 5H 6H | 9D JK JD | 2C KH", "4S", "AD"),
            prompt=later(
                "The pure sequence comes first. Until you have one, even your sets cost points."
            ),
            task=tasks.add_to_group("7♥", "5♥ 6♥"),
            kind=Kind.PURE,
            example="5H 6H 7H",
            lit="5H 6H 7H",
            is_guided=True,
            praise=later("One set is gone, but now the other groups cost nothing."),
        ),
        LowestCount(
            stage=your_turn("4S 5S 6S JK | JD KD | 8H 8C 8D | 2C 3C | 10H AS", "7C", "5D"),
            prompt=later(
                "Never waste a joker. 4♠ 5♠ 6♠ does not need this one, and is pure without it."
            ),
            task=tasks.MOVE_THE_JOKER,
            least=25,
            lit="JK",
            praise=later(
                "J♦ K♦ cost 20 points, and now they cost nothing. You have a pure sequence too."
            ),
        ),
        MakeMove(
            stage=your_turn(
                "4H 5H 6H | 8C 9C JK | 2S 2D | 6D 7D | 5S 6S | 3C KS", "JD", "AH", "3C"
            ),
            prompt=later("Discard costly cards early. 3♣ and K♠ join nothing, and K♠ costs more."),
            task=tasks.discard("K♠"),
            right=("discard KS",),
            is_guided=True,
            wrong={"discard 3C": later("3♣ joins nothing either, but it costs only 3.")},
            otherwise=later("That card is in a group, or nearly. Look at 3♣ and K♠."),
            praise=later(
                "Aces, kings, queens and jacks cost 10 each. Alone, they should go early."
            ),
        ),
        MakeMove(
            stage=your_turn(
                "3S 4S 5S 6S | 10H 10S 10D | QC QH JK | 7C 8C | AD 2D", "KH", "JD", "6S"
            ),
            prompt=later(
                "Keep middle cards. 7♣ 8♣ can grow at both ends, with a six or a nine. A♦ 2♦ can "
                "grow only with a three. Discard A♦ or 2♦."
            ),
            right=("discard AD", "discard 2D"),
            is_guided=True,
            wrong=dict.fromkeys(
                ("discard 7C", "discard 8C"),
                later("Keep 7♣ 8♣: both 6♣ and 9♣ finish it. Only 3♦ finishes A♦ 2♦."),
            ),
            otherwise=later("You need that card for a group. Discard A♦ or 2♦."),
            praise=later("Good. You kept the cards that have two ways to become a group."),
        ),
        MakeMove(
            stage=your_turn("9S JS JH | 3D 3S 3C | 2H 3H 4H 5H | 5C 6C 7C 8C", "KD", "AD", "JH"),
            prompt=later(
                "Keep every way to win. A ten of spades or a third jack wins, but only while you "
                "hold 9♠ J♠ J♥. So discard from the end of a sequence of four instead."
            ),
            right=("discard 2H", "discard 5H", "discard 5C", "discard 8C"),
            is_guided=True,
            wrong={
                "discard JH": later(
                    "Then drawing J♣ or J♦ would not win. Look at your sequences of four."
                ),
                "discard 9S": later(
                    "Then drawing 10♠ would not win. Look at your sequences of four."
                ),
            },
            otherwise=later("A sequence of four can spare a card from either end."),
            praise=later("The sequence still stands, and now 10♠, J♣ and J♦ all win."),
        ),
        MakeMove(
            stage=your_turn(
                "AS 5S 9S | 2H 7H QH QH | 3C 10C KC | 4D JD JD", "6C", "8C", rivals=EXPERTS
            ),
            prompt=later(
                "Before you draw, you may drop: leave the deal and pay just 20. This hand has no "
                "joker and no pure sequence, so it could cost much more. Press Drop."
            ),
            right=("drop",),
            is_guided=True,
            otherwise=later("A hand like this mostly loses, and often pays 80. Press Drop."),
            praise=later(
                "Drop only a very bad hand, and early: after your first draw it costs 40. If your "
                "score is 81 or more, even 20 puts you out."
            ),
        ),
    )
    return Lesson("strategy", later("Strategy"), later("Six habits of good players"), exercises)
