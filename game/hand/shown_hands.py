"""A finished hand as it is laid on the table for all to see."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple

from game.engine.cards import Card, Cards, Grouping, Wild, flatten, total_points
from game.engine.deal import Deal
from game.engine.groups import SMALLEST_GROUP, Group, Kind, in_reading_order, judge, kind_of
from game.engine.rules import Rules
from game.engine.scoring import Ending, Outcome
from game.engine.solver import LONGEST_NEEDED
from game.hand.arrange import arranged

_NEVER_SHOWN = (Ending.FIRST_DROP, Ending.LATER_DROP, Ending.LAST_IN, Ending.VOID)
"""The owner laid no groups down, whatever the rules."""


class _Meld(NamedTuple):
    naturals: frozenset[Card]
    jokers: int


@lru_cache(maxsize=64)
def laid_groups(outcome: Outcome, rules: Rules) -> tuple[Group, ...]:
    """The solver leaves groups that would not count among the loose cards; here they stand apart.

    The points are the same. A hand judged as its owner grouped it stays so.
    """
    groups, wild = outcome.hand.groups, outcome.hand.wild
    if rules.judged_as_grouped and outcome.ending not in _NEVER_SHOWN and wild:
        return groups
    kept = [group.cards for group in groups if group.kind is not Kind.LOOSE]
    heap = flatten(group.cards for group in groups if group.kind is Kind.LOOSE)
    return judge([*kept, *_sorted_out(heap, wild, rules)], wild, rules).groups


def laid_hand(deal: Deal, seat: int) -> tuple[tuple[Group, ...], Wild]:
    """A seat's groups at any moment of a deal, and the wild rank that they are judged with."""
    if outcome := deal.outcomes[seat]:
        return laid_groups(outcome, deal.rules), outcome.hand.wild
    return _arranged(deal.hands[seat], deal.wild_for(seat), deal.rules), deal.wild_for(seat)


@lru_cache(maxsize=32)  # scrolling the review draws the same hands in every frame
def _arranged(cards: Cards, wild: Wild, rules: Rules) -> tuple[Group, ...]:
    return judge(arranged(cards, wild, rules), wild, rules).groups


def _sorted_out(heap: Cards, wild: Wild, rules: Rules) -> Grouping:
    """The groups among some cards, then whatever is left."""
    jokers = [card for card in heap if card.is_joker(wild)]
    naturals = frozenset(heap).difference(jokers)
    melds = _best_melds(naturals, list(_melds(naturals, jokers, wild, rules)), len(jokers), wild)
    groups = [[*meld.naturals, *(jokers.pop() for _ in range(meld.jokers))] for meld in melds]
    groups.append([*naturals.difference(*groups), *jokers])
    return tuple(in_reading_order(group, wild, rules) for group in groups if group)


def _melds(
    naturals: frozenset[Card], jokers: list[Card], wild: Wild, rules: Rules
) -> Iterator[_Meld]:
    """Every group that the cards could make, each with the fewest jokers."""
    families: dict[tuple[str, int], list[Card]] = {}
    for card in sorted(naturals):
        families.setdefault(("suit", card.suit), []).append(card)
        families.setdefault(("rank", card.rank), []).append(card)
    for family in families.values():
        for size in range(1, LONGEST_NEEDED):
            fewest, most = max(SMALLEST_GROUP - size, 0), min(len(jokers), LONGEST_NEEDED - size)
            for cards in combinations(family, size):
                for added in range(fewest, most + 1):
                    if kind_of([*cards, *jokers[:added]], wild, rules) is not Kind.LOOSE:
                        yield _Meld(frozenset(cards), added)
                        break


def _best_melds(
    naturals: frozenset[Card], melds: list[_Meld], jokers: int, wild: Wild
) -> tuple[_Meld, ...]:
    """Those that together hold the most points."""

    def held(chosen: tuple[_Meld, ...]) -> int:
        return sum(total_points(meld.naturals, wild) for meld in chosen)

    @cache
    def best(left: frozenset[Card], spare: int) -> tuple[_Meld, ...]:
        if not left:
            return ()
        lowest = min(left)
        choices = [
            (meld, *best(left - meld.naturals, spare - meld.jokers))
            for meld in melds
            if lowest in meld.naturals and meld.naturals <= left and meld.jokers <= spare
        ]
        return max([*choices, best(left - {lowest}, spare)], key=held)

    return best(naturals, jokers)
