"""The lesson on making groups: sequences, sets, jokers, and high and low aces."""

from game.coach.practice.exercises import Lesson, MakeGroup
from game.coach.practice.staging import your_turn
from game.engine.groups import Kind
from game.message import later


def lesson() -> Lesson:
    exercises = (
        MakeGroup(
            stage=your_turn("4H 5H | 9S JS | KD 2C 7D 8C KC 2D JK KH 6H", "7C", "QD"),
            prompt=later(
                "A pure sequence is three or more cards of one suit in a row. Make one: drag 6♥ "
                "and let go of it on top of 4♥ 5♥."
            ),
            kind=Kind.PURE,
            example="4H 5H 6H",
            lit="4H 5H 6H",
            is_guided=True,
            praise=later("A pure sequence! Every winning hand needs one."),
        ),
        MakeGroup(
            prompt=later(
                "A set is three or four cards of one rank, each of a different suit. Drag K♦ to "
                "the box that says New group. Then drag K♣ and K♥ on top of K♦."
            ),
            kind=Kind.SET,
            example="KD KC KH",
            lit="KD KC KH",
            is_guided=True,
            praise=later("A set. Its cards cost nothing now: see your points fall."),
        ),
        MakeGroup(
            prompt=later(
                "9♠ J♠ lacks the ten. Sevens are wild, so your seven with its star can stand in "
                "for it. Drag it on top of them."
            ),
            kind=Kind.IMPURE,
            example="9S 7D JS",
            lit="9S 7D JS",
            is_guided=True,
            praise=later(
                "A sequence with a joker is not pure. It can be your second sequence, but never "
                "your only one."
            ),
        ),
        MakeGroup(
            prompt=later(
                "Jokers fill sets too. Now without my arrow: put 2♣, 2♦ and your other joker "
                "together, with no other card."
            ),
            kind=Kind.SET,
            example="2C 2D JK",
            lit="2C 2D",
            praise=later(
                "Good. To win, all 13 cards must be in groups, with two sequences. One of those "
                "must be pure."
            ),
        ),
        MakeGroup(
            stage=your_turn("4D 6D | AC 2C | QH KH | 9S 2H 3C JS 5D AH 8C", "5S", "10D"),
            prompt=later(
                "A new hand, and now fives are wild. A wild card in its own place is just itself, "
                "and no joker. Make a pure sequence with 4♦ 6♦."
            ),
            kind=Kind.PURE,
            example="4D 5D 6D",
            lit="4D 6D",
            praise=later("5♦ stands for 5♦, so the sequence is pure."),
        ),
        MakeGroup(
            prompt=later("An ace can be low, before the two. Make a pure sequence with A♣ 2♣."),
            kind=Kind.PURE,
            example="AC 2C 3C",
            lit="AC 2C",
            praise=later("Ace, two, three."),
        ),
        MakeGroup(
            prompt=later("An ace can also be high, after the king. Make a pure one with Q♥ K♥."),
            kind=Kind.PURE,
            example="QH KH AH",
            lit="QH KH",
            praise=later(
                "Queen, king, ace. No sequence wraps round, so K♥ A♥ 2♥ would be no group."
            ),
        ),
    )
    return Lesson("groups", later("Groups"), later("Sequences, sets, jokers and aces"), exercises)
