from msgspec.structs import replace

from game.engine.actions import Declare
from game.engine.match import apply
from game.engine.rules import Format
from tests.engine.positions import CLOSED, all_drop, dealt, hand, next_deal


def dropped_from(*scores, format=Format.POOL_101):
    """Everyone but the last seat has dropped, for 20."""
    return all_drop(replace(dealt(*[""] * len(scores), format=format), scores=scores))


def test_of_those_out_of_a_pool_together_the_lower_score_stands_higher():
    match = dropped_from(95, 85, 90, 0)
    assert match.standings == [3, 1, 2, 0]
    assert [match.results[0].is_out(seat) for seat in range(4)] == [True, True, True, False]


def test_lasting_longer_in_a_pool_counts_before_a_lower_score():
    match = next_deal(dropped_from(81, 0, 0))
    match = all_drop(replace(match, scores=(101, 100, 0)))
    assert (match.scores, match.standings) == ((101, 120, 0), [2, 1, 0])


def test_outside_a_pool_the_higher_score_stands_higher():
    assert dropped_from(0, 90, -90, format=Format.POINTS).standings == [1, 0, 2]


def places(match):
    return [match.place_of(seat) for seat in range(len(match.scores))]


def test_those_out_of_a_pool_together_with_one_score_share_a_place():
    assert places(dropped_from(85, 85, 90, 0)) == [2, 2, 4, 1]


def test_leaders_who_are_level_when_the_deals_run_out_both_finish_second():
    level, ahead = (dropped_from(score, 0, 0, format=Format.POINTS) for score in (60, 61))
    assert (level.scores, level.final_winner(length=1)) == ((40, -20, 40), None)
    assert [level.final_place(seat, length=1) for seat in range(3)] == [2, 3, 2]
    assert [ahead.final_place(seat, length=1) for seat in range(3)] == [1, 3, 2]


def test_whoever_plays_a_tie_break_stays_above_those_who_do_not():
    match = dealt("", "", "", format=Format.DEALS_2)
    match = next_deal(all_drop(match))
    match = all_drop(replace(match, scores=(220, 280, 220)))
    assert (match.scores, places(match)) == ((260, 260, 200), [1, 1, 3])
    match = apply(next_deal(match), CLOSED)
    loser, match = match.turn, apply(match, Declare(hand(match)[-1]))
    assert match.scores[loser] == 180 and places(match)[loser] == 2 and places(match)[2] == 3
