"""The order in which a finished sequence lies."""

from itertools import takewhile

from game.engine.cards import ACE, HIGH_ACE, Cards, Wild
from game.engine.groups import height, is_triplet, kind_of, laid_upwards, stand_ins
from game.engine.rules import Rules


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
    return laid_upwards(group, jokers, len(list(takewhile(jokers.__contains__, group))))
