from random import Random

import pytest
from msgspec.structs import replace

from game.engine.actions import Discard, Drop
from game.engine.match import apply, view_of
from game.engine.scoring import Ending
from game.engine.view import Did, Event
from tests.engine.positions import OPEN, WINNING, dealt, declares, hand, passes, reshuffled
from tools.bots.simulation.resample import resampled


def test_any_hidden_card_may_lie_in_the_deck_or_in_a_hand():
    match, rng = dealt("", ""), Random(0)
    deals = [resampled(view_of(match, 0), rng).deal for _ in range(100)]
    hidden = {*match.deal.closed, *match.deal.hands[1]}
    assert {card for deal in deals for card in deal.hands[1]} == hidden
    assert {card for deal in deals for card in deal.closed} == hidden


def test_after_each_reshuffle_the_deck_holds_the_discards_in_any_order():
    match, rng = reshuffled(dealt("", "")), Random(0)
    decks = [resampled(view_of(match, 0), rng).deal.closed for _ in range(10)]
    # No event names the first open card, so one card of the deck is a guess.
    guesses = {deck.index(card) for deck in decks for card in set(deck) - set(match.deal.closed)}
    assert len(guesses) > 2
    match = reshuffled(match)
    for _ in range(5):
        assert set(resampled(view_of(match, 0), rng).deal.closed) == set(match.deal.closed)


def test_those_who_left_the_deal_are_still_in_the_match_and_left_as_they_did():
    match = passes(passes(declares(apply(passes(dealt(*[""] * 5)), Drop()))))
    match = apply(match, Drop())
    other = resampled(view_of(match, 3), Random(0))
    endings = [outcome and outcome.ending for outcome in other.deal.outcomes]
    assert endings == [Ending.LATER_DROP, Ending.FIRST_DROP, Ending.WRONG, None, None]
    assert (other.still_in, other.first, other.deal.first) == ((True,) * 5, 0, 0)


def test_a_card_taken_is_known_to_be_held_until_it_is_thrown():
    match = apply(dealt("", ""), OPEN)
    taken = hand(match)[-1]
    other = next(card for card in hand(match) if card.face != taken.face)
    assert view_of(apply(match, Discard(other)), 1).still_held(0) == (taken,)
    thrown = view_of(apply(match, Discard(taken)), 1)
    assert thrown.still_held(0) == ()
    twin = next(card for card in thrown.rules.pack if card.face == taken.face and card != taken)
    events = (*thrown.events[:-1], Event(0, Did.DISCARDED, twin))
    assert replace(thrown, events=events).still_held(0) == ()


def test_a_finished_deal_is_not_dealt_afresh():
    with pytest.raises(ValueError, match="draw or discard"):
        resampled(view_of(declares(dealt(WINNING, "")), 0), Random(0))
