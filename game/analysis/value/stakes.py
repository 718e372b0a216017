"""What the endings of a deal are worth to a seat, given the format and the score."""

from functools import cache

import numpy as np

from game.analysis.exact.faces import Array
from game.analysis.value.endings import ENDING_SIZE, MARGIN, PAID, TAILS, THRESHOLDS, WINS
from game.engine.rules import MAX_POINTS
from game.engine.view import Status, View

GOING_OUT = 40
"""What leaving a pool costs beyond the points: about the worth of one more deal's chances."""


def room_left(view: View) -> int | None:
    """The points that would put this seat out of its pool, if one deal can cost as many."""
    room = view.format.limit - view.scores[view.seat]
    return room if view.format.limit and room <= MAX_POINTS else None


def cost_of(view: View, points: int) -> float:
    room = room_left(view)
    return points if room is None or points < room else room + GOING_OUT


def collected_share(view: View) -> float:
    """What a point paid by a loser is worth to the deal's winner."""
    if not view.format.limit:
        return 1
    # Nothing is collected in a pool. A seat gains on the others' mean score, and it would have
    # gained as much on all but one of them had someone else won.
    others = len(view.statuses) - view.statuses.count(Status.ABSENT) - 1
    return 1 / others**2


def ending_weights(view: View, rivals: int) -> Array:
    """An ending times these is its worth in points."""
    share = collected_share(view)
    weights = np.zeros(ENDING_SIZE)
    weights[MARGIN], weights[PAID] = share * rivals, share * rivals - 1
    weights[WINS] = share * sum(view.forfeit(seat) or 0 for seat in range(len(view.statuses)))
    if room := room_left(view):
        weights[TAILS] = -GOING_OUT * _between_thresholds(room)
        # Points past the limit cost nothing more. Each tail adds error, so sum the fewest.
        if 2 * room > MAX_POINTS:
            weights[TAILS] += _points_from(room + 1, MAX_POINTS)
        else:
            weights[PAID] += 1
            weights[TAILS] -= _points_from(1, room)
    return weights


@cache
def _between_thresholds(points: int) -> Array:
    """Weights on the tails that give the chance of paying at least so many points."""
    return np.array([np.interp(points, THRESHOLDS, row) for row in np.eye(len(THRESHOLDS))])


@cache
def _points_from(first: int, last: int) -> Array:
    """Weights on the tails that give how many of the points from `first` to `last` are paid."""
    each = [_between_thresholds(points) for points in range(first, last + 1)]
    return sum(each, np.zeros(len(THRESHOLDS)))
