import numpy as np
import pytest

from game.analysis.value.decision import decision_for
from game.analysis.value.endings import THRESHOLDS, losing, winning
from game.analysis.value.stakes import GOING_OUT, cost_of, ending_weights
from game.engine.rules import Format
from game.engine.view import Status
from tests.analysis.positions import HOPELESS, ONE_AWAY, view_with


def in_pool(score, hand=HOPELESS):
    return view_with(hand, format=Format.POOL_101, scores=(score, 0))


def test_points_that_reach_the_limit_cost_the_pool_and_no_more():
    costs = [cost_of(in_pool(71), points) for points in (29, 30, 80)]
    assert costs == [29, 30 + GOING_OUT, 30 + GOING_OUT]
    assert (cost_of(in_pool(20), 80), cost_of(in_pool(21), 80)) == (80, 80 + GOING_OUT)


@pytest.mark.parametrize("room", [10, 30, 45, 60])
def test_the_weights_of_endings_know_the_pools_limit(room):
    view = in_pool(101 - room)
    costs = -losing(THRESHOLDS) @ ending_weights(view, rivals=1)
    # The tails are exact only at the ends: between thresholds they spread a loss out.
    assert costs[-1] == pytest.approx(room + GOING_OUT)
    assert costs == pytest.approx([cost_of(view, points) for points in THRESHOLDS], abs=10)


def test_playing_on_is_worth_less_near_the_limit():
    safe, at_the_limit = (decision_for(in_pool(score, ONE_AWAY)).closed for score in (0, 100))
    assert at_the_limit < safe - 3


def test_a_win_collects_from_every_rival_and_every_forfeit():
    statuses = (Status.PLAYING,) * 3 + (Status.DROPPED,)
    weights = ending_weights(view_with(HOPELESS, statuses=statuses, scores=(0,) * 4), rivals=2)
    assert winning(np.array([30])) @ weights == 2 * 30 + 20
    assert losing(np.array([30])) @ weights == -30


def test_a_win_in_a_pool_counts_only_against_the_others_mean():
    view = view_with(
        HOPELESS, format=Format.POOL_101, statuses=(Status.PLAYING,) * 4, scores=(0,) * 4
    )
    assert winning(np.array([30])) @ ending_weights(view, rivals=3) == pytest.approx(30 / 3)
