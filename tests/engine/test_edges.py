"""Rules at their limits, which random play seldom reaches or cannot judge."""

import pytest
from msgspec.structs import replace

from game.engine.actions import Declare, Discard, Drop, Rejoin, Toss
from game.engine.legality import Refusal
from game.engine.match import apply, check, new_match, view_of
from game.engine.moves import legal_moves, spare_card
from game.engine.notation import parse_cards
from game.engine.rules import CLASSIC, Rules
from tests.engine.positions import (
    CLOSED,
    OPEN,
    WINNING,
    all_drop,
    at_best,
    dealt,
    declares,
    hand,
    passes,
    reshuffled,
)

AS_GROUPED = Rules(judged_as_grouped=True)


def test_twins_cannot_settle_a_toss():
    assert check(new_match(2), Toss(parse_cards("KS KS"))) is Refusal.WRONG_CARDS


def test_a_declaration_finishes_a_turn():
    assert declares(passes(dealt("", WINNING))).deal.turns == 2


def test_a_joker_thrown_in_the_very_first_turn_is_dead():
    match = passes(dealt("", "", table="7C 10C JK", rules=Rules(discarded_joker_is_dead=True)))
    assert check(match, OPEN) is Refusal.DEAD_JOKER


def test_an_empty_group_is_refused():
    match = apply(dealt(WINNING, "", rules=AS_GROUPED), CLOSED)
    move = Declare(hand(match)[-1], (hand(match)[:-1], ()))
    assert check(match, move) is Refusal.GROUPS_ARE_NOT_THE_HAND


def test_groups_are_ignored_when_hands_are_judged_at_their_best():
    match = apply(dealt(WINNING, ""), CLOSED)
    assert apply(match, Declare(hand(match)[-1], (hand(match)[:-1],))).deal.winner == 0


def test_a_loser_who_had_no_turn_pays_half_of_the_capped_count():
    dear = "KS KH QS QH JC JC 10S 10H 9S 9H AH AD 8D"
    assert declares(dealt(WINNING, dear, rules=Rules(no_turn_pays_half=True))).scores == (0, 40)


def test_taking_the_open_card_makes_a_drop_a_later_one():
    match = apply(dealt("", ""), OPEN)
    match = passes(apply(match, Discard(hand(match)[0])))
    assert apply(match, Drop()).scores == (40, 0)


@pytest.mark.parametrize(("score", "puts_out"), [(80, False), (81, True)])
def test_a_drop_that_just_reaches_the_limit_puts_out(score, puts_out):
    assert view_of(replace(dealt("", ""), scores=(score, 0)), 0).drop_puts_out == puts_out


def test_an_offer_to_rejoin_has_two_answers():
    match = all_drop(replace(dealt("", "", "", rules=Rules(rejoining=True)), scores=(90, 0, 0)))
    assert legal_moves(view_of(match, 0)) == [Rejoin(True), Rejoin(False)]


def test_a_losers_one_move_is_to_show_at_their_best():
    losing = "2D 3D 4D 9H 10H JH 6S 6D 6C AS 8C 3S 2H"
    match = apply(dealt(WINNING, losing, rules=AS_GROUPED), CLOSED)
    match = apply(match, Declare(hand(match)[-1], at_best(match, hand(match)[:-1])))
    (show,) = legal_moves(view_of(match, 1))
    assert apply(match, show).scores == (0, 23)


def test_the_spare_card_is_the_dearest_that_can_go():
    cards = parse_cards("2S 3S 4S 5S 6S 2H 3H 4H 2D 3D 4D 2C 3C 4C")
    assert str(spare_card(cards, 13, CLASSIC)) == "6S"


def test_a_second_reshuffle_does_not_repeat_the_order_of_the_first():
    match = reshuffled(dealt("", ""))
    first, second = match.deal.closed, reshuffled(match).deal.closed
    assert [card for card in first if card in second] != [card for card in second if card in first]
