import pytest

from game.coach.practice.staging import worked_example
from game.engine.actions import Declare, Discard, Drop, Reshuffle
from game.engine.dealer import chance_action
from game.engine.legality import Refusal
from game.engine.match import apply, check, view_of
from game.engine.record import replay
from game.engine.rules import Format
from game.engine.scoring import Ending
from game.engine.view import Did, Phase, Status
from tests.engine.positions import CLOSED, OPEN, WINNING, dealt, declares, hand, named, passes

YOU, BO, ADA = range(3)


def after_taking_the_king():
    match = apply(passes(replay(worked_example().record)), OPEN)
    assert (match.turn, str(hand(match)[-1]), match.deal.wild) == (YOU, "KH", 7)
    return match


def test_the_worked_example():
    match = after_taking_the_king()
    match = passes(passes(apply(match, Discard(named(match, "AD")))))
    match = apply(match, CLOSED)
    assert str(hand(match)[-1]) == "4C"
    match = apply(match, Declare(named(match, "8H")))
    assert [match.scores[seat] for seat in (YOU, ADA, BO)] == [0, 23, 80]
    assert match.deal.winner == YOU
    assert match.deal.outcomes[BO].hand.count == 96


def test_declaring_a_turn_early_costs_80_and_the_others_go_on():
    match = after_taking_the_king()
    match = apply(match, Declare(named(match, "AD")))
    assert match.deal.statuses[YOU] is Status.WRONG
    assert match.deal.points[YOU] == 80
    assert str(match.deal.open_pile[-1]) == "AD"
    assert (match.turn, match.phase) == (BO, Phase.DRAW)
    assert passes(passes(match)).turn == BO


def test_a_turned_joker_makes_aces_wild():
    assert dealt("", "", table="JK").deal.wild == 1


def test_everyone_sees_a_taken_card_and_nobody_a_drawn_one():
    match = dealt("", "")
    assert str(view_of(apply(match, OPEN), 1).events[-1].card) == "10C"
    assert view_of(apply(match, CLOSED), 1).events[-1].card is None


def test_the_card_just_taken_may_be_thrown_back():
    match = apply(dealt("", ""), OPEN)
    assert check(match, Discard(hand(match)[-1])) is None


@pytest.mark.parametrize(
    ("format", "first", "later"), [(Format.POOL_101, 20, 40), (Format.POOL_201, 25, 50)]
)
def test_drops_and_the_last_player_in(format, first, later):
    match = apply(dealt("", "", "", format=format), Drop())
    match = apply(passes(passes(match)), Drop())
    assert match.scores == (first, later, 0)
    assert match.deal.outcomes[2].ending is Ending.LAST_IN


def test_moves_out_of_order_are_refused_with_their_reason():
    match = dealt("", "")
    drawn = apply(match, CLOSED)
    assert check(match, Discard(hand(match)[0])) is Refusal.DRAW_FIRST
    assert check(drawn, OPEN) is Refusal.ALREADY_DRAWN
    assert check(drawn, Drop()) is Refusal.DROP_BEFORE_DRAWING
    assert check(drawn, Discard(match.deal.turned)) is Refusal.NOT_IN_HAND


def test_zero_points_is_not_a_valid_hand():
    match = declares(dealt("4H 5H 6H 3H KS KD KC 8S 8D 8C 2S 2H 2D", ""))
    assert match.deal.outcomes[0].hand.points == 0
    assert match.scores == (80, 0)


def test_an_empty_deck_is_made_anew_from_the_open_pile_less_its_top():
    match = dealt(*[""] * 6)
    while match.phase is Phase.DRAW:
        match = passes(match)
    pile = match.deal.open_pile
    assert check(match, Reshuffle(pile)) is Refusal.WRONG_CARDS
    deal = apply(match, chance_action(match, 0)).deal
    assert deal.open_pile == pile[-1:]
    assert sorted(deal.closed) == sorted(pile[:-1]) and deal.closed != pile[:-1]
    assert deal.events[-1].did is Did.RESHUFFLED


def test_a_deal_of_300_turns_is_void_penalties_and_all_and_keeps_its_first_player():
    match = apply(dealt("", "", ""), Drop())
    while not match.results:
        match = passes(match) if match.turn else apply(match, chance_action(match, 0))
    assert (match.deal.turns, match.deal.winner, match.scores) == (300, None, (0, 0, 0))
    again = apply(match, chance_action(match, 0))
    assert (again.turn, again.deal.number) == (0, 1)


def test_a_valid_declaration_ends_the_deal():
    match = declares(dealt(WINNING, "", ""))
    assert (match.phase, match.deal.winner, match.scores[0]) == (Phase.DEAL, 0, 0)
