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

_ENDINGS_WITHOUT_SHOW = (Ending.FIRST_DROP, Ending.LATER_DROP, Ending.LAST_IN, Ending.VOID)
"""The endings in which a player lays down no groups, under any rules."""


class _Meld(NamedTuple):
    naturals: frozenset[Card]
    jokers: int


@lru_cache(maxsize=64)
def laid_groups(outcome: Outcome, rules: Rules) -> tuple[Group, ...]:
    """A finished hand's groups for display, with the same points as its outcome.

    Groups that the solver left loose are split out. A hand judged as grouped is left as it is.
    """
    groups, wild = outcome.hand.groups, outcome.hand.wild
    if rules.judged_as_grouped and outcome.ending not in _ENDINGS_WITHOUT_SHOW and wild:
        return groups
    kept = [group.cards for group in groups if group.kind is not Kind.LOOSE]
    loose = flatten(group.cards for group in groups if group.kind is Kind.LOOSE)
    return judge([*kept, *_split_into_groups(loose, wild, rules)], wild, rules).groups


def laid_hand(deal: Deal, seat: int) -> tuple[tuple[Group, ...], Wild]:
    """A seat's groups at any moment of a deal, and the wild rank that they are judged with."""
    if outcome := deal.outcomes[seat]:
        return laid_groups(outcome, deal.rules), outcome.hand.wild
    return _arranged(deal.hands[seat], deal.wild_for(seat), deal.rules), deal.wild_for(seat)


@lru_cache(maxsize=32)  # Scrolling the review draws the same hands on every frame.
def _arranged(cards: Cards, wild: Wild, rules: Rules) -> tuple[Group, ...]:
    return judge(arranged(cards, wild, rules), wild, rules).groups


def _split_into_groups(loose: Cards, wild: Wild, rules: Rules) -> Grouping:
    """The best sequences and sets among some loose cards, then the cards that are left."""
    jokers = [card for card in loose if card.is_joker(wild)]
    naturals = frozenset(loose).difference(jokers)
    melds = _best_melds(naturals, list(_melds(naturals, jokers, wild, rules)), len(jokers), wild)
    groups = [[*meld.naturals, *(jokers.pop() for _ in range(meld.jokers))] for meld in melds]
    groups.append([*naturals.difference(*groups), *jokers])
    return tuple(in_reading_order(group, wild, rules) for group in groups if group)


def _melds(
    naturals: frozenset[Card], jokers: list[Card], wild: Wild, rules: Rules
) -> Iterator[_Meld]:
    """Every group that the cards could make, each with the fewest jokers."""
    by_suit_or_rank: dict[tuple[str, int], list[Card]] = {}
    for card in sorted(naturals):
        by_suit_or_rank.setdefault(("suit", card.suit), []).append(card)
        by_suit_or_rank.setdefault(("rank", card.rank), []).append(card)
    for related in by_suit_or_rank.values():
        for size in range(1, LONGEST_NEEDED):
            fewest, most = max(SMALLEST_GROUP - size, 0), min(len(jokers), LONGEST_NEEDED - size)
            for cards in combinations(related, size):
                for added in range(fewest, most + 1):
                    if kind_of([*cards, *jokers[:added]], wild, rules) is not Kind.LOOSE:
                        yield _Meld(frozenset(cards), added)
                        break


def _best_melds(
    naturals: frozenset[Card], melds: list[_Meld], jokers: int, wild: Wild
) -> tuple[_Meld, ...]:
    """The melds that share no card and together hold the most points."""

    def points_in(chosen: tuple[_Meld, ...]) -> int:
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
        return max([*choices, best(left - {lowest}, spare)], key=points_in)

    return best(naturals, jokers)
