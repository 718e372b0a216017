"""Shared by the tests: the case tables, and matches to test on."""

import csv
from pathlib import Path
from random import Random

from msgspec.structs import replace

from game.engine.actions import Declare, Discard, Draw, Drop, Pile, Rejoin, Show
from game.engine.cards import without
from game.engine.dealer import chance_action
from game.engine.legality import refusal
from game.engine.match import apply, new_match, view_of
from game.engine.rules import CLASSIC, Format, Rules
from game.engine.solver import best_arrangement
from game.engine.view import Phase

CASES = Path(__file__).parent / "cases"


def case_rows(name):
    with (CASES / name).open(encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def random_rules(rng):
    switches = {
        name: rng.random() < 0.5
        for name in Rules.__struct_fields__
        if isinstance(getattr(CLASSIC, name), bool)
    }
    return Rules(decks=rng.choice((2, 3)), jokers_per_deck=rng.choice((1, 2)), **switches)


def random_move(view, rng, rashness=0.02):
    """A legal move; `rashness` is the chance of a drop or a blind declaration."""
    if view.phase is Phase.REJOIN:
        return Rejoin(rng.random() < 0.5)
    if view.phase is Phase.DECLARE:
        return Show(best_arrangement(view.hand, view.wild, view.rules).grouping)
    rash = rng.random() < rashness
    if view.phase is Phase.DRAW:
        move = Drop() if rash else Draw(rng.choice((Pile.CLOSED, Pile.CLOSED, Pile.OPEN)))
        return Draw(Pile.CLOSED) if refusal(view, move) else move
    card = rng.choice(view.hand)
    if not rash:
        return Discard(card)
    return Declare(card, best_arrangement(without(view.hand, card), view.wild, view.rules).grouping)


def random_play(number, players=2, rules=CLASSIC, format=Format.POOL_101, rashness=0.02):
    """Yield (action, match after it) until the match ends."""
    rng = Random(number)
    match = new_match(players, rules, format)
    while match.phase is not Phase.OVER:
        action = chance_action(match, number) or random_move(
            view_of(match, match.turn), rng, rashness
        )
        match = apply(match, action)
        yield action, match


def swap_hidden_cards(match, seat, rng):
    """The same match with the cards that `seat` has never seen dealt differently."""
    deal = match.deal
    seen = {event.card for event in deal.events} | set(deal.hands[seat]) | set(deal.open_pile)
    hidden = [card for cards in (*deal.hands, deal.closed) for card in cards if card not in seen]
    swap = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))

    def swapped(cards):
        return tuple(swap.get(card, card) for card in cards)

    hands = tuple(swapped(hand) for hand in deal.hands)
    return replace(match, deal=replace(deal, hands=hands, closed=swapped(deal.closed)))
