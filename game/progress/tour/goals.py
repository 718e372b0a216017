"""The goals that earn stars in a Tour match, and the test of whether each is met."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

from game.storage.summary import DealSummary, Summary


class GoalKind(Enum):
    PLACE = auto()
    WINS = auto()
    WINS_RUNNING = auto()
    QUICK_WIN = auto()
    SMALL_LOSSES = auto()
    BIG_WIN = auto()
    ALWAYS_PURE = auto()
    FIRST_LOOKS = auto()


class Goal(NamedTuple):
    kind: GoalKind
    number: int = 0

    def is_met(self, match: Summary) -> bool:
        if self.kind is GoalKind.PLACE:
            return match.is_over and match.place <= self.number
        paid = [deal.points[match.seat or 0] or 0 for deal in match.deals]
        return _GOAL_TESTS[self.kind](match.deals, paid, self.number)


WIN, TOP_TWO = Goal(GoalKind.PLACE, 1), Goal(GoalKind.PLACE, 2)

_GOAL_TESTS: dict[GoalKind, Callable[[Sequence[DealSummary], list[int], int], bool]] = {
    GoalKind.WINS: lambda deals, _, wins: sum(deal.won for deal in deals) >= wins,
    GoalKind.WINS_RUNNING: lambda deals, *_: any(a.won and b.won for a, b in pairwise(deals)),
    GoalKind.QUICK_WIN: lambda deals, _, turns: any(d.declared and d.turns <= turns for d in deals),
    GoalKind.SMALL_LOSSES: lambda _, paid, most: max(paid, default=0) <= most,
    GoalKind.BIG_WIN: lambda deals, _, least: any(
        deal.won and sum(filter(None, deal.points)) >= least for deal in deals
    ),
    GoalKind.ALWAYS_PURE: lambda deals, *_: not any(deal.showed_no_pure for deal in deals),
    GoalKind.FIRST_LOOKS: lambda deals, _, times: sum(deal.saw_first for deal in deals) >= times,
}
