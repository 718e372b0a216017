import numpy as np
import pytest
from msgspec.structs import replace

from game.analysis.value.endings import losing_ending, winning_ending
from game.analysis.value.equity import match_chances
from game.analysis.value.stakes import cost_of, situation_of, stakes_of, worth_of
from game.engine.actions import Drop
from game.engine.rules import CLUB, Format
from game.engine.view import Status
from tests.analysis.positions import HOPELESS, view_with
from tools.bots.ranked_moves import rank_moves


def at_scores(*scores, format=Format.POOL_101, hand=HOPELESS, **changes):
    statuses = (Status.PLAYING,) * len(scores)
    return view_with(hand, format=format, scores=scores, statuses=statuses, **changes)


def chances(format, scores, ratings=(1200, 1200), deals_left=0):
    still_in = np.ones(len(scores), bool)
    return match_chances(format, np.array(scores), still_in, np.array(ratings), deals_left)


def test_in_points_an_ending_is_worth_its_points():
    statuses = (Status.PLAYING,) * 3 + (Status.DROPPED,)
    view = view_with(HOPELESS, statuses=statuses, scores=(0,) * 4)
    assert winning_ending(np.array(30)) @ stakes_of(view).weights == pytest.approx(2 * 30 + 20)
    assert losing_ending(np.array(30)) @ stakes_of(view).weights == pytest.approx(-30)
    assert cost_of(view, 47) == 47


def test_room_and_skill_raise_the_chance_of_a_pool():
    assert chances(Format.POOL_101, (30, 30)) == pytest.approx([0.5, 0.5])
    assert chances(Format.POOL_101, (0, 80))[0] > chances(Format.POOL_101, (0, 40))[0] > 0.55
    assert chances(Format.POOL_201, (0, 40))[0] < chances(Format.POOL_101, (0, 40))[0]
    assert chances(Format.POOL_101, (0, 0), (1280, 1000))[0] > 0.8


def test_a_lead_in_chips_counts_for_more_as_the_deals_run_out():
    early, late, over = (chances(Format.DEALS_6, (500, 460), deals_left=n)[0] for n in (5, 1, 0))
    assert 0.5 < early < late < over == 1


def odds_on_the_first(format, scores, ratings=(1200, 1200), others=0, deals_left=0):
    """The first seat's chance over the second's, when `others` more are just like the second."""
    scores, ratings = ((*pair, *pair[1:] * others) for pair in (scores, ratings))
    first, second, *_ = chances(format, scores, ratings, deals_left)
    return first / second


def test_room_in_a_pool_counts_for_more_with_more_rivals_to_outlast():
    two, three, six = (odds_on_the_first(Format.POOL_101, (0, 60), others=n) for n in (0, 1, 4))
    assert 1 < two < three and 1.1 * three < six


@pytest.mark.parametrize(
    ("scores", "ratings"),
    [((520, 460), (1200, 1200)), ((480, 480), (1280, 1000))],
    ids=["chips", "skill"],
)
def test_an_edge_in_deals_counts_for_less_at_a_table_with_bigger_pots(scores, ratings):
    two, three, six = (odds_on_the_first(Format.DEALS_6, scores, ratings, n, 2) for n in (0, 1, 4))
    assert two > three > 1.1 * six > 1.1


@pytest.mark.parametrize("others", [0, 4])
def test_the_stronger_player_is_favoured_in_deals_and_more_so_with_more_to_play(others):
    early, late, over = (
        odds_on_the_first(Format.DEALS_6, (480, 480), (1280, 1000), others, n) for n in (5, 1, 0)
    )
    assert early > late > over == 1


def test_players_who_are_out_of_a_pool_do_not_crowd_it():
    scores, ratings = np.array([0, 60, 110, 120]), np.full(4, 1200)
    left = match_chances(Format.POOL_101, scores, scores < 101, ratings, 0)
    assert left == pytest.approx([*chances(Format.POOL_101, (0, 60)), 0, 0])


def test_the_point_that_reaches_the_limit_is_the_dearest_and_later_ones_are_all_but_free():
    steps = np.diff(stakes_of(at_scores(71, 50)).costs)
    assert steps.argmax() == 29
    assert steps[30:].sum() < 1
    assert steps.min() > 0


def test_the_limit_matters_less_to_one_who_may_rejoin():
    may, has = (at_scores(71, 10, 10, rules=CLUB, rejoined=seats) for seats in ((), (0,)))
    assert cost_of(may, 30) - cost_of(may, 29) < (cost_of(has, 30) - cost_of(has, 29)) / 2


def test_an_unused_rejoin_is_worth_nothing_once_the_scores_are_too_high_for_it():
    may, has = (at_scores(71, 80, 80, 80, rules=CLUB, rejoined=(1, 2, 3, *s)) for s in ((), (0,)))
    assert stakes_of(may).costs == pytest.approx(stakes_of(has).costs)


def test_a_dear_first_drop_closes_the_pool_to_a_rejoin_sooner():
    def last_point(first_drop):
        view = at_scores(71, 30, 30, rules=replace(CLUB, first_drop=first_drop))
        return cost_of(view, 30) - cost_of(view, 29)

    assert last_point(None) == last_point(20) < last_point(80)


def test_a_big_win_is_no_better_than_a_small_one_when_either_puts_the_rival_out():
    def gain(score):
        small, big = winning_ending(np.array([10, 70])) @ stakes_of(at_scores(50, score)).weights
        return big - small

    assert gain(100) < 2 < 40 < gain(0)


@pytest.mark.parametrize("format", [Format.POOL_101, Format.POOL_201, Format.DEALS_2])
def test_at_any_score_a_loss_costs_more_as_it_grows_and_a_win_is_no_worse(format):
    rng = np.random.default_rng(0)
    for _ in range(60):
        scores = rng.integers(0, format.limit or 320, rng.integers(2, 7)).tolist()
        costs, weights = stakes_of(at_scores(*scores, format=format, rules=CLUB, deal_number=2))
        assert 0 == costs[0] <= np.diff(costs).min() and costs[-1] <= 480
        assert winning_ending(np.array(30)) @ weights > -costs[30]


@pytest.mark.parametrize("scores", [(0, 0), (45, 20), (0, 0, 0), (90, 30, 60, 10)])
def test_the_weights_give_what_real_endings_are_worth_on_average(scores):
    view, rng = at_scores(*scores), np.random.default_rng(0)
    paid = rng.choice([4, 12, 20, 30, 44, 80], (3000, len(scores))).astype(float)
    standing, weights = situation_of(view), stakes_of(view).weights
    won = winning_ending(paid[:, 1:].mean(axis=1)) @ weights
    assert won.mean() == pytest.approx(worth_of(standing, paid, 0).mean(), abs=3)
    paid[:, 0] = rng.integers(1, 81, len(paid))
    lost = np.mean([worth_of(standing, paid, winner) for winner in standing.rival_seats])
    assert (losing_ending(paid[:, 0]) @ weights).mean() == pytest.approx(lost, abs=3)


def test_in_the_last_of_the_deals_a_safe_leader_drops_and_one_who_trails_never_does():
    def best(hand, *chips):
        view = at_scores(*chips, format=Format.DEALS_2, hand=hand, deal_number=2)
        return rank_moves(view)[0].move

    assert best("4H 5H 6H 9S 10S QS KD KC 2C 3C 8H AD 5D", 310, 85, 85) == Drop()
    assert best(HOPELESS, 140, 170, 170) != Drop()
