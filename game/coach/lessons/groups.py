"""The lesson on making groups: sequences, sets, jokers, and high and low aces."""

from game.coach.practice import tasks
from game.coach.practice.exercises import Lesson, MakeGroup
from game.coach.practice.staging import your_turn
from game.engine.groups import Kind
from game.message import later


def lesson() -> Lesson:
    exercises = (
        MakeGroup(
            stage=your_turn("4H 5H | 9S JS | KD 2C 7D 8C KC 2D JK KH 6H", "7C", "QD"),
            prompt=later(
                "A sequence is three or more cards of one suit (one sign) in a row. With no joker, "
                "it is pure."
            ),
            task=tasks.add_to_group("6♥", "4♥ 5♥"),
            kind=Kind.PURE,
            example="4H 5H 6H",
            lit="4H 5H 6H",
            is_guided=True,
            praise=later("A pure sequence! Every winning hand needs one."),
        ),
        MakeGroup(
            prompt=later(
                "A set is three or four cards of one rank (one number or letter), each of a "
                "different suit."
            ),
            task=tasks.start_a_group("K♦", "K♣ K♥"),
            kind=Kind.SET,
            example="KD KC KH",
            lit="KD KC KH",
            is_guided=True,
            praise=later("A set. Its label now says so. These cards cost nothing now."),
        ),
        MakeGroup(
            prompt=later(
                "9♠ J♠ needs a ten. Sevens are jokers in this deal, so 7♦ can stand for it."
            ),
            task=tasks.add_to_group("7♦", "9♠ J♠"),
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
                "Jokers fill sets too. Now on your own: put 2♣, 2♦ and your other joker together, "
                "with no other card."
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
                "A new hand. Now fives are jokers. But 5♦ between 4♦ and 6♦ is just itself, so the "
                "sequence is pure."
            ),
            task=tasks.add_to_group("5♦", "4♦ 6♦"),
            kind=Kind.PURE,
            example="4D 5D 6D",
            lit="4D 5D 6D",
            is_guided=True,
            praise=later("5♦ stands for 5♦, so the sequence is pure."),
        ),
        MakeGroup(
            prompt=later("An ace can be low, before the two. Make a pure sequence with A♣ 2♣."),
            kind=Kind.PURE,
            example="AC 2C 3C",
            lit="AC 2C 3C",
            is_guided=True,
            praise=later("Ace, two, three."),
        ),
        MakeGroup(
            prompt=later("An ace can also be high, after the king. Make a pure one with Q♥ K♥."),
            kind=Kind.PURE,
            example="QH KH AH",
            lit="QH KH",
            praise=later(
                "Queen, king, ace. A sequence cannot go on past the ace, so K♥ A♥ 2♥ is no group."
            ),
        ),
    )
    return Lesson("groups", later("Groups"), later("Sequences, sets, jokers and aces"), exercises)
