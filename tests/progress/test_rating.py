"""The arithmetic of the statistics, on matches given in brief."""

from datetime import UTC, datetime

import pytest

from game.engine.rules import CLASSIC, Format
from game.engine.scoreboard import Player
from game.engine.scoring import Ending
from game.progress.statistics import STARTING_RATING, statistics_of
from game.storage.match_kinds import FreePlay
from game.storage.summary import DealSummary, Summary

BEGINNER, OTHER_BEGINNER, MASTER = "gopal", "hema", "meera"
PLAIN_PLAY = (0, 5, False, False, False, False)
RATINGS = {BEGINNER: STARTING_RATING, OTHER_BEGINNER: STARTING_RATING, MASTER: 1250}


def after(bots, *deals, knocked_out=False):
    """Each deal is its points by seat, the person's first."""
    match = Summary(
        id="",
        progress=(False, 0),
        started=datetime(2026, 1, 1, tzinfo=UTC),
        number=0,
        format=Format.POINTS,
        rules=CLASSIC,
        players=(Player("Me"), *(Player(bot, bot) for bot in bots)),
        seat=0,
        winner=None,
        resumable=True,
        knocked_out=knocked_out,
        deals_played=len(deals),
        deals=tuple(
            DealSummary(
                Ending.COUNTED if points[0] else Ending.DECLARED, points, False, ended, *PLAIN_PLAY
            )
            for ended, points in enumerate(deals)
        ),
        kind=FreePlay(),
        is_over=False,
        place=1,
        net=0,
        unaided=False,
        was_helped=False,
        last_played=0,
        rival_nets=(),
        friends=(),
        shows_number=True,
        ratings=(None, *(RATINGS[bot] for bot in bots)),
    )
    return statistics_of([match])


def gain(bots, *deals):
    return after(bots, *deals).rating - STARTING_RATING


def test_beating_a_master_gains_more_than_losing_to_one_costs():
    odds_against = 10 ** ((RATINGS[MASTER] - STARTING_RATING) / 400)
    won, lost = gain([MASTER], (0, 30)), gain([MASTER], (30, 0))
    assert won == pytest.approx(-lost * odds_against)
    assert won - lost == pytest.approx(24)


@pytest.mark.parametrize(
    ("points", "gained"),
    [((0, 9, 9), 12), ((0, 0, 9), 12), ((5, 0, 9), 0), ((9, 0, 9), -6), ((9, 0, None), -12)],
)
def test_a_deal_counts_as_the_average_over_the_opponents_in_it(points, gained):
    assert gain([BEGINNER, OTHER_BEGINNER], points) == pytest.approx(gained)


@pytest.mark.parametrize(("deals", "step"), [(0, 24), (30, 14), (570, 5)])
def test_the_step_shrinks_from_24_towards_4(deals, step):
    even = [(5, 0, 9)] * deals
    assert gain([BEGINNER, OTHER_BEGINNER], *even, (0, 9, 9)) == pytest.approx(step / 2)


def test_an_opponent_who_is_out_shares_no_more_deals():
    by_opponent = after([BEGINNER, MASTER], (5, 80, 0), (7, None, 0)).by_opponent
    assert (by_opponent[BEGINNER].points, by_opponent[MASTER].points) == (5, 12)


def test_being_knocked_out_is_a_lost_match_though_the_others_play_on():
    bots, deals = [BEGINNER, MASTER], [(80, 0, 9)] * 2
    playing, out = (after(bots, *deals, knocked_out=each).overall for each in (False, True))
    assert (playing.matches, out.matches, out.matches_won) == (0, 1, 0)


def test_a_long_history_keeps_its_first_and_last_rating_among_a_few_hundred():
    ratings = after([MASTER], *[(10, 0)] * 1000).past_ratings
    assert 100 < len(ratings) <= 201 and ratings == sorted(ratings, reverse=True)
    assert ratings[0] == STARTING_RATING
