"""The order in which the cards of a finished sequence are displayed."""

from itertools import takewhile

from game.engine.cards import ACE, HIGH_ACE, Cards, Wild
from game.engine.groups import height, is_triplet, kind_of, laid_upwards, stand_ins
from game.engine.rules import Rules


def heights_as_laid(sequence: Cards, jokers: Cards) -> range | None:
    """The rank that each card stands for if the sequence runs up or down in order; else None."""
    naturals = [(index, card) for index, card in enumerate(sequence) if card not in jokers]
    for step in (1, -1):
        for ace_high in (False, True):
            starts = {height(card, ace_high) - step * index for index, card in naturals}
            if len(starts) == 1:
                heights = range(start := starts.pop(), start + step * len(sequence), step)
                if min(heights) >= ACE and max(heights) <= HIGH_ACE:
                    return heights
    return None


def in_order(group: Cards, wild: Wild, rules: Rules) -> Cards:
    """A sequence sorted low to high, unless already in order. Other groups are unchanged."""
    if not kind_of(group, wild, rules).is_sequence or is_triplet(group):
        return group
    jokers = stand_ins(group, wild, rules)
    if jokers == group or heights_as_laid(group, jokers):
        return group
    return laid_upwards(group, jokers, len(list(takewhile(jokers.__contains__, group))))
