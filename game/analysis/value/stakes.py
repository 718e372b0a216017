"""What the endings of a deal are worth to a seat, given the format and the score.

In Points an ending is worth its points. In a pool or Deals it is worth the chance of winning the
match that it leaves, which is turned back into points: a loss without a point to pay is 0, and
either the worst loss or the best win is worth what it would be in Points, and neither more.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.analysis.beliefs.ratings import rating_of
from game.analysis.exact.faces import Array
from game.analysis.value.endings import ENDING_SIZE, MARGIN, PAID, TAILS, THRESHOLDS, WINS
from game.analysis.value.equity import match_chances
from game.engine.rules import MAX_POINTS, Format
from game.engine.view import Status, View

USUAL_WINS = np.array([0.6, 1, 1.4])
"""As shares of the rivals' mean loss. A win's worth is taken to be the line that fits these."""
LOSSES = np.array([4, 30, 80, 12, 44, 20])
"""A spread of what a loser pays, each as likely as the others."""
MEAN_LOSSES = {1000: 52, 1130: 40, 1200: 30}
"""By rating, roughly as in the arena. Strong players hold fewer points, and drop."""
LEAST_WORTH = 2e-5
"""The chance that a point is worth even when the match is as good as won or lost."""

_POINTS = np.arange(MAX_POINTS + 1)
_AT_LEAST = np.array([np.interp(_POINTS[1:], THRESHOLDS, row) for row in np.eye(len(THRESHOLDS))])
"""For each number of points from 1, the weights on the tails that give the chance of so many."""


class Standing(NamedTuple):
    """All that the worth of an ending depends on. The tuples go by seat."""

    seat: int
    format: Format
    deals_left: int
    """After this one."""
    scores: tuple[int, ...]
    statuses: tuple[Status, ...]
    forfeits: tuple[int, ...]
    ratings: tuple[int, ...]
    may_rejoin: tuple[bool, ...]

    @property
    def rivals(self) -> list[int]:
        playing = (seat for seat, status in enumerate(self.statuses) if status is Status.PLAYING)
        return [seat for seat in playing if seat != self.seat]


class Stakes(NamedTuple):
    costs: Array
    """Of losing the deal, by the points paid."""
    weights: Array
    """An ending times these is its worth."""


def stakes_of(view: View) -> Stakes:
    return _stakes(standing_of(view))


def cost_of(view: View, points: int) -> float:
    return round(float(stakes_of(view).costs[points]), 3)


def standing_of(view: View) -> Standing:
    seats = range(len(view.statuses))
    return Standing(
        view.seat,
        view.format,
        max(view.format.deals - view.deal_number, 0),
        view.scores,
        view.statuses,
        tuple([view.forfeit(seat) or 0 for seat in seats]),
        tuple([rating_of(view.bot_at(seat)) for seat in seats]),
        tuple([view.rules.rejoining and seat not in view.rejoined for seat in seats]),
    )


def worth_of(standing: Standing, paid: Array, winner: int) -> Array:
    """Of deals that one seat wins. `paid` has what each seat pays along its last axis."""
    zero, scale = _gauge(standing)
    return (_merit(standing, paid, winner) - zero) * scale


@lru_cache(maxsize=256)
def _stakes(standing: Standing) -> Stakes:
    zero, scale = _gauge(standing)
    costs = (zero - _by_points_paid(standing)) * scale
    usual_wins = USUAL_WINS * _mean_losses(standing).mean()
    wins = [_worth_of_winning(standing, from_each) for from_each in usual_wins]
    slope, for_nothing = np.polyfit(usual_wins, wins, 1)
    # Each tail adds error, so the points paid carry as much of the cost as they can.
    steps = np.diff(costs)
    usual_step = np.median(steps)
    weights = np.zeros(ENDING_SIZE)
    weights[MARGIN], weights[PAID] = slope, slope - usual_step
    weights[WINS] = for_nothing
    weights[TAILS] = _AT_LEAST @ (usual_step - steps)
    return Stakes(costs, weights)


@lru_cache(maxsize=256)
def _gauge(standing: Standing) -> tuple[float, float]:
    """The merit that is worth no points, and the points for each unit of merit above it."""
    if standing.format is Format.POINTS:
        return 0, 1
    free, *_, worst = _by_points_paid(standing)
    paid = np.array(standing.forfeits, np.float64)
    paid[standing.rivals] = MAX_POINTS
    best = float(_merit(standing, paid, standing.seat))
    return free, 1 / max((free - worst) / MAX_POINTS, (best - free) / paid.sum())


@lru_cache(maxsize=1)
def _by_points_paid(standing: Standing) -> Array:
    """The mean merit of losing, over who wins and what the others pay.

    Paying more is never better, though it can look so to one who would spend a rejoin by it.
    """
    paid = np.tile(_payments(standing, _mean_losses(standing)), (len(_POINTS), 1, 1))
    paid[..., standing.seat] = _POINTS[:, None]
    merits = [_merit(standing, paid, winner).mean(axis=1) for winner in standing.rivals]
    odds = [10 ** (standing.ratings[winner] / 400) for winner in standing.rivals]
    return np.minimum.accumulate(np.average(merits, axis=0, weights=odds))


def _worth_of_winning(standing: Standing, from_each: float) -> float:
    """The mean worth of a win, when the rivals still in pay so many points on average."""
    paid = _payments(standing, [from_each] * len(standing.rivals))
    return float(worth_of(standing, paid, standing.seat).mean())


def _mean_losses(standing: Standing) -> Array:
    ratings = [standing.ratings[seat] for seat in standing.rivals]
    means: Array = np.interp(ratings, list(MEAN_LOSSES), list(MEAN_LOSSES.values()))
    return means


def _payments(standing: Standing, means: Iterable[float]) -> Array:
    """A row for each of LOSSES, which are drawn towards nothing or the most to give these means."""
    paid = np.tile(np.array(standing.forfeits, np.float64), (len(LOSSES), 1))
    for place, (seat, mean) in enumerate(zip(standing.rivals, means, strict=True)):
        end = MAX_POINTS if mean > LOSSES.mean() else 0
        share = (mean - LOSSES.mean()) / (end - LOSSES.mean())
        paid[:, seat] = np.roll(LOSSES + share * (end - LOSSES), place)
    return paid


def _merit(standing: Standing, paid: Array, winner: int) -> Array:
    """The points gained in Points; otherwise mostly the chance of winning the match."""
    paid = np.where(np.arange(len(standing.scores)) == winner, 0, paid)
    pot, seat = paid.sum(axis=-1), standing.seat
    points: Array = pot if winner == seat else -paid[..., seat]
    if standing.format is Format.POINTS:
        return points
    format, still_in = standing.format, np.array(standing.statuses) != Status.ABSENT
    if format.limit:
        scores, still_in = _after_rejoining(standing, standing.scores + paid, still_in)
    else:
        scores = standing.scores - paid
        scores[..., winner] += pot
    chances = match_chances(
        format, scores, still_in, np.array(standing.ratings), standing.deals_left
    )
    merit: Array = chances[..., seat] + LEAST_WORTH * points
    return merit


def _after_rejoining(standing: Standing, scores: Array, dealt_in: Array) -> tuple[Array, Array]:
    stays = dealt_in & (scores < standing.format.limit)
    highest = (scores * stays).max(axis=-1, keepdims=True)
    is_open, score = standing.format.rejoin_terms(highest)
    goes_on = stays.sum(axis=-1, keepdims=True) > 1
    returns = dealt_in & ~stays & is_open & goes_on & standing.may_rejoin
    return np.where(returns, score, scores), stays | returns
