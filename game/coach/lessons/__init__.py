"""The lessons, in the order in which they are taught."""

from functools import cache

from game.coach.lessons import aim, deal, groups, slips, strategy
from game.coach.tasks import Lesson


@cache
def lessons() -> tuple[Lesson, ...]:
    return aim.lesson(), groups.lesson(), deal.lesson(), slips.lesson(), strategy.lesson()
