"""The lesson on the aim of the game: points, what cards cost, wild cards, and the 101 limit."""

from game.coach.practice.exercises import (
    AnswerOption,
    Explanation,
    Lesson,
    MultipleChoice,
    TablePart,
)
from game.coach.practice.staging import your_turn
from game.message import later


def lesson() -> Lesson:
    exercises = (
        Explanation(
            stage=your_turn("4H 5H 6H | 9S 10S JS | KS AD 3C | QH 8C | 7D JK", "7C", "2D"),
            prompt=later(
                "In rummy you put cards in groups: three or more that go together, like these. A "
                "finished group gets a tick. The first to put all 13 cards in groups wins. That is "
                "one deal."
            ),
            lit="4H 5H 6H 9S 10S JS",
        ),
        Explanation(
            prompt=later(
                "If someone else wins, you pay points for your loose cards: those in no finished "
                "group. A, K, Q and J cost 10 each. Other cards cost their number. So K♠ A♦ 3♣ "
                "costs 23. The total is your “points in hand”."
            ),
            lit="KS AD 3C",
            spots=(TablePart.POINTS,),
        ),
        MultipleChoice(
            prompt=later("Q♥ and 8♣ are loose too. What do they cost together?"),
            lit="QH 8C",
            hides_verdicts=True,
            options=(
                AnswerOption(
                    "8-points", later("8 points"), later("That is 8♣ alone. A queen costs 10.")
                ),
                AnswerOption("18-points", later("18 points")),
                AnswerOption(
                    "20-points", later("20 points"), later("A queen costs 10, and 8♣ costs 8.")
                ),
            ),
            praise=later("10 for the queen and 8 for the eight make 18."),
        ),
        Explanation(
            prompt=later(
                "A joker can stand for any card, and costs nothing. A seven is turned up beside "
                "the piles, which means “Sevens wild”: in this deal, every seven is a joker too. "
                "So you have two jokers."
            ),
            lit="7D JK",
            spots=(TablePart.WILD,),
        ),
        Explanation(
            prompt=later(
                "After each deal, your points are added to your score. This match is a pool: at "
                "101 you are out, and the last player left wins."
            ),
            spots=(TablePart.SCORE,),
        ),
        MultipleChoice(
            prompt=later("Suppose your score is 90, and you pay 23 for a deal. What happens?"),
            options=(
                AnswerOption(
                    "i-win",
                    later("I win the match"),
                    later("Points are bad. The winner is the last player below 101."),
                ),
                AnswerOption("i-am-out", later("I am out")),
                AnswerOption(
                    "i-play-on", later("I play on"), later("90 and 23 make 113: past 101.")
                ),
            ),
            praise=later("113 is past 101, so you are out. Keep your points low!"),
        ),
    )
    return Lesson("aim", later("The aim"), later("Points are bad: keep yours low"), exercises)
