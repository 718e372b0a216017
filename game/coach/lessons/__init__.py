"""The lessons, in the order in which they are taught."""

from functools import cache

from game.coach.lessons import aim, closed_joker, deal, groups, strategy, wrong_declarations
from game.coach.practice.exercises import Lesson


@cache
def course() -> tuple[Lesson, ...]:
    """The lessons that a beginner takes before a first match: all but the closed joker."""
    return (
        aim.lesson(),
        groups.lesson(),
        deal.lesson(),
        wrong_declarations.lesson(),
        strategy.lesson(),
    )


def lessons() -> tuple[Lesson, ...]:
    return *course(), closed_joker.lesson()
