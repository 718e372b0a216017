"""Shared by the tests: the case tables, and matches to test on."""

from random import Random

from msgspec.structs import replace

from game.engine.dealer import chance_action
from game.engine.match import apply, new_match, view_of
from game.engine.rules import CLASSIC, Format
from game.engine.view import Did, Phase
from game.storage.folder import SETTINGS
from game.storage.settings_file import read_settings
from game.ui.kit import theme
from tools.samples.at_random import random_move
from tools.samples.swapping import with_cards_swapped

INKS = (theme.CREAM, theme.MUTED, theme.GOLD, theme.GREEN, theme.BLUE, theme.VIOLET, theme.CORAL)
"""The colours in which text is drawn on the felt."""
AT_THE_OPEN_PILE = (Did.TOOK, Did.DISCARDED, Did.DECLARED_WRONGLY)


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


def stored_settings(folder):
    """As the next launch would find them."""
    return read_settings(folder / SETTINGS)[0].settings
