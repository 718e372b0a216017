import pytest
from msgspec.structs import replace

from game.engine.actions import Drop, Rejoin, Toss
from game.engine.legality import Refusal
from game.engine.match import apply, check, new_match
from game.engine.notation import parse_cards
from game.engine.rules import Format, Rules
from game.engine.view import Phase, Status
from tests.engine.positions import WINNING, all_drop, dealt, declares, next_deal

REJOINING = Rules(rejoining=True)


def dropped_from(*scores, format=Format.POOL_101, rules=REJOINING):
    """Everyone but the last seat has dropped."""
    return all_drop(replace(dealt(*[""] * len(scores), format=format, rules=rules), scores=scores))


@pytest.mark.parametrize(("toss", "first"), [("KS AD 2C", 1), ("9D 4H 9S", 2)])
def test_the_highest_card_wins_the_toss(toss, first):
    assert next_deal(apply(new_match(3), Toss(parse_cards(toss)))).turn == first


@pytest.mark.parametrize("players", [1, 7])
def test_a_table_seats_two_to_six(players):
    with pytest.raises(ValueError, match="2 to 6"):
        new_match(players)


@pytest.mark.parametrize(
    ("format", "survives"), [(Format.POOL_101, 80), (Format.POOL_201, 175)], ids=str
)
def test_reaching_the_limit_ends_a_pool(format, survives):
    assert dropped_from(survives, 0, format=format).phase is Phase.DEAL
    over = dropped_from(survives + 1, 0, format=format)
    assert (over.phase, over.winner, over.standings) == (Phase.OVER, 1, [1, 0])


def test_the_first_turn_passes_to_the_next_player_still_in():
    match = next_deal(dropped_from(0, 90, 0, rules=Rules()))
    assert (match.turn, match.deal.statuses[1], match.deal.hands[1]) == (2, Status.ABSENT, ())


def test_in_points_the_winner_collects_and_play_goes_on():
    match = dropped_from(0, -500, 500, format=Format.POINTS)
    assert (match.scores, match.phase) == ((-20, -520, 540), Phase.DEAL)


def test_deals_end_after_their_number_with_most_chips_winning():
    match = all_drop(dealt("", "", "", format=Format.DEALS_2))
    assert match.scores == (140, 140, 200)
    match = all_drop(replace(next_deal(match), scores=(130, 140, 210)))
    assert (match.scores, match.winner) == ((170, 120, 190), 2)


def test_tied_leaders_alone_play_on_and_may_not_drop_as_two():
    match = all_drop(next_deal(all_drop(dealt("", "", "", format=Format.DEALS_2))))
    assert (match.scores, match.still_in) == ((180, 120, 180), (True, False, True))
    tie_break = next_deal(match)
    assert check(tie_break, Drop()) is Refusal.NO_DROP_WITH_TWO
    assert declares(tie_break).winner == 0  # seat 2 plays first, and declares wrongly


def test_there_is_no_drop_in_deals_for_two():
    assert check(dealt(WINNING, "", format=Format.DEALS_3), Drop()) is Refusal.NO_DROP_WITH_TWO


def test_players_out_together_are_offered_the_same_score_once():
    match = dropped_from(90, 95, 59, 10)
    assert (match.offered, match.rejoin_score) == ((0, 1), 80)
    match = apply(apply(match, Rejoin(True)), Rejoin(True))
    assert (match.scores, match.phase) == ((80, 80, 79, 10), Phase.DEAL)
    match = all_drop(replace(next_deal(match), scores=(0, 90, 0, 0)))
    assert (match.phase, match.still_in[1]) == (Phase.DEAL, False)


def test_an_offer_can_be_refused():
    assert apply(dropped_from(90, 0, 0), Rejoin(False)).still_in == (False, True, True)


@pytest.mark.parametrize(
    ("format", "out", "ceiling"), [(Format.POOL_101, 90, 79), (Format.POOL_201, 190, 174)], ids=str
)
def test_nobody_rejoins_once_a_player_is_above_the_ceiling(format, out, ceiling):
    assert dropped_from(out, 0, ceiling, format=format).phase is Phase.REJOIN
    assert dropped_from(out, 0, ceiling + 1, format=format).phase is Phase.DEAL
