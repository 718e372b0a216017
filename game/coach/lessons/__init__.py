"""The lessons, in the order in which they are taught."""

from collections.abc import Collection
from functools import cache

from game.coach.lessons import (
    aim,
    cards,
    closed_joker,
    deal,
    defence,
    groups,
    sorting,
    strategy,
    wrong_declarations,
)
from game.coach.practice.exercises import Lesson


@cache
def course() -> tuple[Lesson, ...]:
    """The lessons that a beginner takes before a first match: all but the closed joker."""
    return (
        cards.lesson(),
        aim.lesson(),
        groups.lesson(),
        sorting.lesson(),
        deal.lesson(),
        wrong_declarations.lesson(),
        strategy.lesson(),
        defence.lesson(),
    )


def lessons() -> tuple[Lesson, ...]:
    return *course(), closed_joker.lesson()


def next_lesson(done: Collection[str]) -> Lesson | None:
    """The first lesson not yet done. An optional one is suggested only to a newcomer."""
    left = (lesson for lesson in lessons() if lesson.id not in done)
    return next((lesson for lesson in left if not (lesson.skip_label and done)), None)
