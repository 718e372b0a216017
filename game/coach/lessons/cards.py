"""The optional first lesson, on the cards themselves: suits, ranks, two packs and a pool."""

from game.coach.practice import tasks
from game.coach.practice.clicking import PickCard
from game.coach.practice.exercises import Explanation, Lesson, TablePart
from game.coach.practice.staging import your_turn
from game.message import later


def lesson() -> Lesson:
    exercises = (
        Explanation(
            stage=your_turn("2S 6S 9S KS | 4H 8H QH | 3C 5C JC | 2D 9D AD", "7C", "5D"),
            prompt=later(
                "I am Leela, your coach. These 13 cards are your hand. The sign on a card is its "
                "suit. There are four suits: spades ♠, hearts ♥, clubs ♣ and diamonds ♦."
            ),
            is_bare=True,
        ),
        PickCard(
            prompt=later("Hearts ♥ are one suit."),
            task=tasks.PICK_A_HEART,
            right="4H 8H QH",
            lit="4H 8H QH",
            is_guided=True,
            is_bare=True,
            otherwise=later("That card has another sign. Look for ♥."),
            praise=later("Yes. Cards with the same sign are of one suit."),
        ),
        Explanation(
            stage=your_turn("AC 2C 3C 4C 5C 6C | 8H 9H 10H JH QH KH AH", "7C", "5D"),
            prompt=later(
                "The number or letter on a card is its rank. After 10 come J (jack), Q (queen) and "
                "K (king). A is the ace. It can come after K, or before 2."
            ),
            lit="AC JH QH KH AH",
            is_bare=True,
        ),
        PickCard(
            stage=your_turn("2C 5C 9C | KS 10S AS JS 4S QS | 8D 8D 3D JK", "7C", "5D"),
            prompt=later("Which card is one higher than J♠?"),
            task=tasks.PICK_IT,
            right="QS",
            is_bare=True,
            otherwise=later("The order is 10, J, Q, K, A."),
            praise=later("Yes: jack, then queen, then king."),
        ),
        Explanation(
            prompt=later(
                "A pack has 52 cards and one Joker. We play with two packs, so there are two of "
                "every card. See: you have 8♦ twice."
            ),
            lit="8D",
            is_bare=True,
        ),
        Explanation(
            prompt=later(
                "You get 13 cards, and play until someone wins. That is one deal. A pool is a "
                "match of many deals. Each deal you lose adds to your score. At 101 you are out."
            ),
            spots=(TablePart.SCORE,),
            is_bare=True,
        ),
    )
    title, about = later("The cards"), later("Skip this if you know cards")
    return Lesson("cards", title, about, exercises, skip_label=later("I know the cards"))
