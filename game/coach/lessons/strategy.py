"""The lesson on the habits of good players."""

from game.coach.practice.exercises import Lesson, LowestCount, MakeGroup, MakeMove, TablePart
from game.coach.practice.staging import EXPERTS, your_turn
from game.engine.groups import Kind
from game.message import later


def lesson() -> Lesson:
    exercises = (
        MakeGroup(
            stage=your_turn("7H 7S 7C | QS QD QC | 5H 6H | 9D JK JD | 2C KH", "4S", "AD"),
            prompt=later(
                "The pure sequence comes first. Three groups are made here, and yet every card "
                "is charged. Take a card from one of them to make a pure sequence."
            ),
            kind=Kind.PURE,
            example="5H 6H 7H",
            lit="5H 6H",
            praise=later("One set is gone, but now the other groups are free."),
        ),
        LowestCount(
            stage=your_turn("4S 5S 6S JK | JD KD | 8H 8C 8D | 2C 3C | 10H AS", "7C", "5D"),
            prompt=later(
                "Never waste a joker. This one sits in a sequence that is complete without it, and "
                "even stops it being pure. Drag it to where it saves the most points."
            ),
            least=25,
            lit="JK",
            praise=later("With J♦ K♦ it saves 20 points, and leaves you a pure sequence as well."),
        ),
        MakeMove(
            stage=your_turn(
                "4H 5H 6H | 8C 9C JK | 2S 2D | 6D 7D | 5S 6S | 3C KS", "JD", "AH", "3C"
            ),
            prompt=later(
                "Get rid of costly cards early. Two cards here join nothing. Drag the one "
                "that costs more points to the open pile."
            ),
            right=("discard KS",),
            lit="3C KS",
            spots=(TablePart.OPEN,),
            wrong={"discard 3C": later("3♣ joins nothing either, but it costs only 3.")},
            otherwise=later("That card is in a group, or one card from it. Look at 3♣ and K♠."),
            praise=later(
                "Aces, kings, queens and jacks cost 10 each. Alone, they should go early."
            ),
        ),
        MakeMove(
            stage=your_turn(
                "AS 2S 3S | 10H JH QH | KS KC KH | 2H 3H | 2C | 6D 8C", "4C", "7D", "6D", "QC"
            ),
            prompt=later(
                "Watch what others take. Ada took 7♦: it shows under her name. You have no use "
                "for 6♦ or 8♣. Discard the one that is less likely to help her."
            ),
            right=("discard 8C",),
            lit="6D 8C",
            spots=(TablePart.RIVAL,),
            wrong={
                "discard 6D": later(
                    "6♦ lies next to the 7♦ that Ada took. It could give her a sequence."
                )
            },
            otherwise=later("Choose between 6♦ and 8♣."),
            praise=later(
                "Whoever takes a card wants its neighbours and its rank. Hold those back."
            ),
        ),
        MakeMove(
            stage=your_turn(
                "3S 4S 5S 6S | 10H 10S 10D | QC QH JK | 7C 8C | AD 2D", "KH", "JD", "6S"
            ),
            prompt=later(
                "Keep middle cards. You have drawn 6♠ for your sequence, so another card must go. "
                "Which is harder to finish, 7♣ 8♣ or A♦ 2♦? Discard a card of that one."
            ),
            right=("discard AD", "discard 2D"),
            lit="7C 8C AD 2D",
            wrong=dict.fromkeys(
                ("discard 7C", "discard 8C"),
                later("7♣ 8♣ is completed by 6♣ or 9♣; A♦ 2♦ by 3♦ alone."),
            ),
            otherwise=later("Choose between 7♣ 8♣ and A♦ 2♦."),
            praise=later(
                "Middle cards can grow at both ends, so twice as many cards complete them."
            ),
        ),
        MakeMove(
            stage=your_turn("2H 3H 4H 5H | 5C 6C 7C 8C | 3D 3S 3C | 9S JS JH", "KD", "AD", "JH"),
            prompt=later(
                "Keep every way open. 9♠ J♠ waits for a ten, and the J♥ you drew makes a pair that "
                "waits for a jack. Is there a card to spare elsewhere? Discard for the best chance "
                "to win."
            ),
            right=("discard 2H", "discard 5H", "discard 5C", "discard 8C"),
            lit="9S JS JH",
            wrong={
                "discard JH": later("That gives up J♣ and J♦. Look at your sequences of four."),
                "discard 9S": later("That gives up 10♠. Look at your sequences of four."),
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
                "joker and no pure sequence, and would likely cost far more. Press Drop."
            ),
            right=("drop",),
            is_guided=True,
            otherwise=later(
                "Played out, such a hand usually loses, and often pays 80. Drop is at the bottom "
                "left."
            ),
            praise=later(
                "Drop only a hopeless hand, and early: after your first draw it costs 40. On a "
                "score of 81 or more, even 20 puts you out."
            ),
        ),
    )
    return Lesson("strategy", later("Strategy"), later("Seven habits of good players"), exercises)
