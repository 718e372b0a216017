"""The order in which a finished sequence lies."""

from itertools import takewhile

from game.engine.cards import ACE, HIGH_ACE, Card, Cards, Wild
from game.engine.groups import Kind, is_triplet, kind_of
from game.engine.rules import Rules


def height(card: Card, ace_high: bool) -> int:
    return HIGH_ACE if ace_high and card.rank == ACE else card.rank


def stand_ins(sequence: Cards, wild: Wild, rules: Rules) -> Cards:
    """The jokers of a sequence, less a wild card that is itself in a pure one."""
    if kind_of(sequence, wild, rules) is Kind.PURE:
        return ()
    return tuple(card for card in sequence if card.is_joker(wild))


def heights_as_laid(sequence: Cards, jokers: Cards) -> range | None:
    """The height of each card, if the sequence lies in order, upwards or downwards."""
    naturals = [(place, card) for place, card in enumerate(sequence) if card not in jokers]
    for step in (1, -1):
        for ace_high in (False, True):
            starts = {height(card, ace_high) - step * place for place, card in naturals}
            if len(starts) == 1:
                heights = range(start := starts.pop(), start + step * len(sequence), step)
                if min(heights) >= ACE and max(heights) <= HIGH_ACE:
                    return heights
    return None


def in_order(group: Cards, wild: Wild, rules: Rules) -> Cards:
    """A sequence low to high, unless it is in order already. Any other group is left as it is."""
    if not kind_of(group, wild, rules).is_sequence or is_triplet(group):
        return group
    jokers = stand_ins(group, wild, rules)
    if jokers == group or heights_as_laid(group, jokers):
        return group
    places = by_height(tuple(card for card in group if card not in jokers))
    low, high = min(places), max(places)
    spare = len(group) - (high - low + 1)
    in_front = len(list(takewhile(jokers.__contains__, group)))
    start = min(max(low - min(in_front, spare), ACE), HIGH_ACE + 1 - len(group))
    fillers = iter(jokers)
    return tuple(places.get(place) or next(fillers) for place in range(start, start + len(group)))


def by_height(cards: Cards) -> dict[int, Card]:
    """Cards of one run, low to high, with an ace at the end that is nearer to the others."""
    ranks = [card.rank for card in cards if card.rank != ACE]
    ace_high = bool(ranks) and HIGH_ACE - min(ranks) < max(ranks) - ACE
    return dict(sorted((height(card, ace_high), card) for card in cards))
