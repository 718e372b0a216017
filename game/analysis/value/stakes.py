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
from game.engine.rules import MAX_POINTS, Format, Rules
from game.engine.view import Status, View

SAMPLE_WINS = np.array([0.6, 1, 1.4])
"""Sample wins, as multiples of the rivals' mean loss. A straight line is fitted to their worth."""
SAMPLE_LOSSES = np.array([4, 30, 80, 12, 44, 20])
"""Equally likely samples of the points that a loser pays."""
MEAN_LOSSES = {1000: 52, 1130: 40, 1200: 30}
"""A loser's mean points by rating, as in the arena. Strong players hold fewer points, and drop."""
CHANCE_PER_POINT = 2e-5
"""Each point adds this much chance of winning, so that points still matter in a decided match."""

_POINTS = np.arange(MAX_POINTS + 1)
_AT_LEAST = np.array([np.interp(_POINTS[1:], THRESHOLDS, row) for row in np.eye(len(THRESHOLDS))])
"""Weights that turn the chances of paying each of THRESHOLDS into those for 1, 2, 3... points."""


class MatchSituation(NamedTuple):
    """The state of the match on which a deal's worth to one seat depends. Tuples go by seat."""

    seat: int
    rules: Rules
    format: Format
    deals_left: int
    """How many deals of a Deals match remain after the present one."""
    scores: tuple[int, ...]
    statuses: tuple[Status, ...]
    forfeits: tuple[int, ...]
    ratings: tuple[int, ...]
    may_rejoin: tuple[bool, ...]

    @property
    def rival_seats(self) -> list[int]:
        playing = (seat for seat, status in enumerate(self.statuses) if status is Status.PLAYING)
        return [seat for seat in playing if seat != self.seat]


class Stakes(NamedTuple):
    costs: Array
    """What losing the deal costs this seat, indexed by the points that it pays."""
    weights: Array
    """The weights whose dot product with an expected ending gives that ending's worth in points."""


def stakes_of(view: View) -> Stakes:
    return _stakes_for(situation_of(view))


def cost_of(view: View, points: int) -> float:
    """What paying `points` for this deal costs the seat, given the format and the score."""
    return round(float(stakes_of(view).costs[points]), 3)


def situation_of(view: View) -> MatchSituation:
    seats = range(len(view.statuses))
    return MatchSituation(
        view.seat,
        view.rules,
        view.format,
        max(view.format.deals - view.deal_number, 0),
        view.scores,
        view.statuses,
        tuple([view.penalty_paid_by(seat) or 0 for seat in seats]),
        tuple([rating_of(view.bot_at(seat)) for seat in seats]),
        tuple([view.rules.rejoining and seat not in view.rejoined for seat in seats]),
    )


def worth_of(situation: MatchSituation, paid: Array, winner: int) -> Array:
    """What deals won by `winner` are worth to the seat. `paid` has seats along its last axis."""
    zero, scale = _zero_and_scale(situation)
    return (_result_value(situation, paid, winner) - zero) * scale


@lru_cache(maxsize=256)
def _stakes_for(situation: MatchSituation) -> Stakes:
    zero, scale = _zero_and_scale(situation)
    costs = (zero - _values_of_losing(situation)) * scale
    usual_wins = SAMPLE_WINS * _mean_losses(situation).mean()
    wins = [_worth_of_winning(situation, from_each) for from_each in usual_wins]
    slope, intercept = np.polyfit(usual_wins, wins, 1)
    # Each threshold's estimate adds error, so as much of the cost as possible goes on PAID.
    steps = np.diff(costs)
    usual_step = np.median(steps)
    weights = np.zeros(ENDING_SIZE)
    weights[MARGIN], weights[PAID] = slope, slope - usual_step
    weights[WINS] = intercept
    weights[TAILS] = _AT_LEAST @ (usual_step - steps)
    return Stakes(costs, weights)


@lru_cache(maxsize=256)
def _zero_and_scale(situation: MatchSituation) -> tuple[float, float]:
    """The utility that is worth no points, and the points for each unit of utility above it."""
    if situation.format is Format.POINTS:
        return 0, 1
    free, *_, worst = _values_of_losing(situation)
    paid = np.array(situation.forfeits, np.float64)
    paid[situation.rival_seats] = MAX_POINTS
    best = float(_result_value(situation, paid, situation.seat))
    return free, 1 / max((free - worst) / MAX_POINTS, (best - free) / paid.sum())


@lru_cache(maxsize=1)
def _values_of_losing(situation: MatchSituation) -> Array:
    """The utility of losing, by the points paid, averaged over who wins and what the others pay.

    It is kept from rising with the points, as it could when going out leads to a rejoin.
    """
    paid = np.tile(_sample_payments(situation, _mean_losses(situation)), (len(_POINTS), 1, 1))
    paid[..., situation.seat] = _POINTS[:, None]
    utilities = [
        _result_value(situation, paid, winner).mean(axis=1) for winner in situation.rival_seats
    ]
    odds = [10 ** (situation.ratings[winner] / 400) for winner in situation.rival_seats]
    return np.minimum.accumulate(np.average(utilities, axis=0, weights=odds))


def _worth_of_winning(situation: MatchSituation, from_each: float) -> float:
    """The mean worth of a win in which each rival still in pays `from_each` points on average."""
    paid = _sample_payments(situation, [from_each] * len(situation.rival_seats))
    return float(worth_of(situation, paid, situation.seat).mean())


def _mean_losses(situation: MatchSituation) -> Array:
    ratings = [situation.ratings[seat] for seat in situation.rival_seats]
    return np.interp(ratings, list(MEAN_LOSSES), list(MEAN_LOSSES.values()))


def _sample_payments(situation: MatchSituation, means: Iterable[float]) -> Array:
    """Sample payments by seat: a row for each of SAMPLE_LOSSES, shifted to the rivals' `means`."""
    paid = np.tile(np.array(situation.forfeits, np.float64), (len(SAMPLE_LOSSES), 1))
    for index, (seat, mean) in enumerate(zip(situation.rival_seats, means, strict=True)):
        end = MAX_POINTS if mean > SAMPLE_LOSSES.mean() else 0
        share = (mean - SAMPLE_LOSSES.mean()) / (end - SAMPLE_LOSSES.mean())
        paid[:, seat] = np.roll(SAMPLE_LOSSES + share * (end - SAMPLE_LOSSES), index)
    return paid


def _result_value(situation: MatchSituation, paid: Array, winner: int) -> Array:
    """How good a result is: the points gained, or in a match mostly the chance of winning it."""
    paid = np.where(np.arange(len(situation.scores)) == winner, 0, paid)
    pot, seat = paid.sum(axis=-1), situation.seat
    points: Array = pot if winner == seat else -paid[..., seat]
    if situation.format is Format.POINTS:
        return points
    format, still_in = situation.format, np.array(situation.statuses) != Status.ABSENT
    if format.limit:
        scores, still_in = _after_rejoining(situation, situation.scores + paid, still_in)
    else:
        scores = situation.scores - paid
        scores[..., winner] += pot
    chances = match_chances(
        format, scores, still_in, np.array(situation.ratings), situation.deals_left
    )
    return chances[..., seat] + CHANCE_PER_POINT * points


def _after_rejoining(
    situation: MatchSituation, scores: Array, dealt_in: Array
) -> tuple[Array, Array]:
    stays = dealt_in & (scores < situation.format.limit)
    highest = (scores * stays).max(axis=-1, keepdims=True)
    is_allowed, score = situation.rules.rejoin_terms(situation.format, highest)
    goes_on = stays.sum(axis=-1, keepdims=True) > 1
    rejoins = dealt_in & ~stays & is_allowed & goes_on & situation.may_rejoin
    return np.where(rejoins, score, scores), stays | rejoins
