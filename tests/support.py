"""Shared by the tests: the case tables, and matches to test on."""

import csv
from pathlib import Path
from random import Random

from msgspec import Struct
from msgspec.structs import asdict, replace

from game.engine.actions import Declare, Discard, Draw, Drop, Pile, Rejoin, Show
from game.engine.cards import Card, without
from game.engine.dealer import chance_action
from game.engine.legality import refusal
from game.engine.match import apply, new_match, view_of
from game.engine.rules import CLASSIC, POOL_LIMITS, Format, Rules
from game.engine.solver import best_arrangement
from game.engine.view import Did, Phase

CASES = Path(__file__).parent / "cases"
AT_THE_OPEN_PILE = (Did.TOOK, Did.DISCARDED, Did.DECLARED_WRONGLY)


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


def random_format(rng):
    format = rng.choice(list(Format))
    return Format.pool(rng.choice(POOL_LIMITS)) if format is Format.POOL_201 else format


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
    if not rash:
        return rng.choice([move for move in map(Discard, view.hand) if not refusal(view, move)])
    card = rng.choice(view.hand)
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


def swap_hidden_cards(match, seat, rng, earlier=None):
    """The same match with the cards that `seat` has never seen changed about, in events too.

    Given the `earlier` states of the match, the open piles alone say what has been face up.
    Otherwise an event's card is believed where the rules show one, which the engine's tests check.
    """
    deal = match.deal
    if earlier is None:
        face_up = {event.card for event in deal.events if event.did in AT_THE_OPEN_PILE}
    else:
        face_up = ever_on_the_open_pile(deal, earlier)
    seen = {deal.turned_for(seat), *deal.hands[seat], *deal.open_pile, *face_up}
    hidden = [card for card in match.rules.pack if card not in seen]
    rng.shuffle(hidden)
    swap = dict(zip(hidden, hidden[1:] + hidden[:1], strict=True))  # a ring, so that none stays
    return replace(match, deal=with_cards_swapped(deal, swap))


def ever_on_the_open_pile(deal, earlier):
    this_deal = [deal]
    for match in reversed(earlier):
        if this_deal[-1].turns == 0 and this_deal[-1].phase is Phase.DRAW:
            break
        this_deal.append(match.deal)
    return {card for state in this_deal for card in state.open_pile}


def with_cards_swapped(value, swap):
    """However deep they lie, so that no new field escapes."""
    if isinstance(value, Card):
        return swap.get(value, value)
    if isinstance(value, tuple):
        return tuple(with_cards_swapped(item, swap) for item in value)
    if isinstance(value, Struct):
        parts = asdict(value).items()
        return replace(value, **{name: with_cards_swapped(part, swap) for name, part in parts})
    return value
