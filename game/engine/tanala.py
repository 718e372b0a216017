"""Whether a winning hand has a tanala in it."""

from collections.abc import Iterator
from itertools import combinations

from game.engine.cards import Cards, Grouping, Wild, flatten
from game.engine.groups import SMALLEST_GROUP, Arrangement, Kind, is_triplet, judge, kind_of
from game.engine.rules import Rules


def wins_with_a_tanala(hand: Arrangement, rules: Rules) -> bool:
    """Where the grouping is not judged, any winning grouping of the cards may hold the tanala."""
    cards = tuple(sorted(flatten(hand.grouping)))
    has_triplet = any(is_triplet(cards[start : start + 3]) for start in range(len(cards)))
    if not (hand.valid and rules.tanala and has_triplet):
        return False
    groupings = [hand.grouping] if rules.judged_as_grouped else _groupings(cards, hand.wild, rules)
    return any(
        each.valid and any(g.kind is Kind.PURE and is_triplet(g.cards) for g in each.groups)
        for each in (judge(grouping, hand.wild, rules) for grouping in groupings)
    )


def _groupings(cards: Cards, wild: Wild, rules: Rules) -> Iterator[Grouping]:
    """Every way to put all the cards into sequences and sets."""
    if not cards:
        yield ()
    for size in range(SMALLEST_GROUP, len(cards) + 1):
        for others in combinations(cards[1:], size - 1):
            group = (cards[0], *others)
            if kind_of(group, wild, rules) is not Kind.LOOSE:
                rest = tuple(card for card in cards if card not in group)
                yield from ((group, *more) for more in _groupings(rest, wild, rules))
