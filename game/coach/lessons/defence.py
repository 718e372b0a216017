"""The lesson on reading the next player, from the cards that she took, threw and passed."""

from game.coach.practice import tasks
from game.coach.practice.exercises import (
    AnswerOption,
    Explanation,
    Lesson,
    MakeMove,
    MultipleChoice,
    TablePart,
)
from game.coach.practice.staging import AdasTurn, after_adas_turns
from game.message import later


def lesson() -> Lesson:
    not_loose = later("You need that card for a group. Choose one of the two loose cards.")
    exercises = (
        Explanation(
            stage=after_adas_turns(
                "AS 2S 3S | 3H 4H 5H | KS KC KH | 2C 2D 2H | 9D 10S",
                "JC",
                "10S",
                AdasTurn("7D", takes=True, throws="5C"),
                AdasTurn("8D", takes=True, throws="QC"),
            ),
            prompt=later(
                "Ada plays after you, so she can take your discard. Look under her name. “holds” "
                "shows the cards she took from the open pile. “threw” shows her last discard."
            ),
            spots=(TablePart.RIVAL,),
        ),
        MultipleChoice(
            prompt=later(
                "A player takes a card to make a group with it. Ada took 7♦, then 8♦. What does "
                "she seem to be making?"
            ),
            spots=(TablePart.RIVAL,),
            options=(
                AnswerOption(
                    "queens",
                    later("A set of queens"),
                    later("She threw Q♣. Look at what she holds."),
                ),
                AnswerOption("diamonds", later("A sequence of diamonds")),
                AnswerOption(
                    "spades",
                    later("A sequence of spades"),
                    later("She took no spade. Look at what she holds."),
                ),
            ),
            praise=later("Yes. So 6♦ or 9♦ could help her."),
        ),
        MakeMove(
            prompt=later(
                "You do not need 9♦ or 10♠. But 9♦ fits Ada's 7♦ 8♦. So 10♠ is safer: it is less "
                "likely to help her."
            ),
            task=tasks.discard("10♠"),
            right=("discard 10S",),
            is_guided=True,
            wrong={"discard 9D": later("That would give Ada 7♦ 8♦ 9♦, a pure sequence.")},
            otherwise=not_loose,
            praise=later("Good. Keep cards that are near the ones she took, or of the same rank."),
        ),
        MakeMove(
            stage=after_adas_turns(
                "AS 2S 3S | 3H 4H 5H | 7S 7C 7H | 2C 2D 2H | QH 10D",
                "6C",
                "10D",
                AdasTurn("JD", takes=True, throws="QC"),
            ),
            prompt=later(
                "A new hand. A player throws what she does not need. Ada threw Q♣, and holds J♦. "
                "You do not need Q♥ or 10♦. Discard the safer one."
            ),
            right=("discard QH",),
            spots=(TablePart.RIVAL,),
            wrong={"discard 10D": later("10♦ is next to her J♦. Which rank did she throw?")},
            otherwise=not_loose,
            praise=later("Yes. She threw a queen, so she is not likely to want a set of queens."),
        ),
        MakeMove(
            stage=after_adas_turns(
                "AS 2S 3S | 3H 4H 5H | 7S 7C 7H | 2C 2D 2H | 10C KD",
                "6C",
                "KD",
                AdasTurn("JC", takes=True, throws="4D"),
                AdasTurn("KD", takes=False, throws="5S"),
            ),
            prompt=later(
                "A new hand. In it you have already thrown K♦ once, and Ada did not take it. Now "
                "you have the other K♦, and 10♣. Discard the safer one."
            ),
            right=("discard KD",),
            wrong={"discard 10C": later("10♣ is next to her J♣. Which card did she leave?")},
            otherwise=not_loose,
            praise=later("Yes. She left K♦ once, so she is likely to leave it again."),
        ),
        Explanation(
            prompt=later(
                "These are only guesses, so your own groups come first. In a match, "
                "a button named Discards shows what each player took and threw."
            ),
        ),
    )
    return Lesson(
        "defence", later("Safe discards"), later("See what the next player wants"), exercises
    )
