"""The lesson on the quick ways to group a hand: Sort, the Group button and a group's label."""

from game.coach.practice import tasks
from game.coach.practice.clicking import GroupByClicks, SortHand
from game.coach.practice.exercises import Lesson
from game.coach.practice.staging import your_turn
from game.engine.groups import Kind
from game.message import later


def lesson() -> Lesson:
    exercises = (
        SortHand(
            stage=your_turn("9S 4H KD 2D 6H QS 8D JK 5H KC 3S 10H KS", "7C", "5C"),
            prompt=later(
                "These cards are all mixed up. Sort puts the cards of each suit together. Press "
                "Sort."
            ),
            is_guided=True,
            praise=later(
                "Now it is easy to tell what you have. Sort never breaks a finished group."
            ),
        ),
        GroupByClicks(
            stage=your_turn("3S 9S QS KS | 4H 5H 6H 10H | KC | 2D 8D KD | JK", "7C", "5C"),
            prompt=later("You can also make a group of several cards at once."),
            task=tasks.GROUP_BY_RAISING,
            kind=Kind.PURE,
            example="4H 5H 6H",
            lit="4H 5H 6H",
            is_guided=True,
            praise=later("Good. That is a pure sequence, made in one go."),
        ),
        GroupByClicks(
            stage=your_turn("3S 9S QS KS | 10H | KC | 2D 8D KD | JK | 4H 5H 6H", "7C", "5C"),
            prompt=later("You can add several cards to a group in the same way."),
            task=tasks.MOVE_BY_RAISING,
            kind=Kind.SET,
            example="KC KS KD",
            lit="KC KS KD",
            by_label=True,
            is_guided=True,
            praise=later("A set. Make your groups whichever way you like."),
        ),
    )
    return Lesson("sorting", later("Sort and group"), later("Quick ways to make groups"), exercises)
