"""The Arrange command: the best grouping, with the near-groups kept together."""

from functools import lru_cache
from itertools import combinations

from game.engine.cards import HAND_SIZE, JOKER, Cards, Grouping, flatten, without
from game.engine.groups import Kind, in_reading_order, kind_of
from game.engine.moves import spare_card
from game.engine.rules import Rules
from game.engine.solver import best_arrangement
from game.play.hand import closed_up
from game.storage.match_file import MAX_GROUPS


@lru_cache(maxsize=16)  # the replay asks again on every frame
def arranged(cards: Cards, wild: int, rules: Rules) -> Grouping:
    if len(cards) > HAND_SIZE and (spare := spare_card(cards, wild, rules)):
        return (*arranged(without(cards, spare), wild, rules), (spare,))
    best = best_arrangement(cards, wild, rules).groups
    groups = [group.cards for group in best if group.kind is not Kind.LOOSE]
    loose = flatten(group.cards for group in best if group.kind is Kind.LOOSE)
    while len(groups) < MAX_GROUPS - 1 and (found := _most_promising(loose, wild, rules)):
        groups.append(found)
        loose = tuple(card for card in loose if card not in found)
    return closed_up([*groups, loose])


def _most_promising(cards: Cards, wild: int, rules: Rules) -> Cards:
    """A group that does not count yet, or else two cards that one more would join."""
    naturals = [card for card in cards if not card.is_joker(wild)]
    for size in (4, 3):
        for group in combinations(naturals, size):
            if kind_of(group, wild, rules) is not Kind.LOOSE:
                return group
    for wanted, apart in ((Kind.IMPURE, (1, 12)), (Kind.IMPURE, (2, 11)), (Kind.SET, (0,))):
        for pair in combinations(naturals, 2):
            near = abs(pair[0].rank - pair[1].rank) in apart
            if near and kind_of((*pair, JOKER), wild, rules) is wanted:
                return without(in_reading_order((*pair, JOKER), wild, rules), JOKER)
    return ()
