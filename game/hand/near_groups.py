"""Choosing the best near-groups among the cards that are in no finished group."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations, groupby

from game.engine.cards import ACE, HIGH_ACE, Cards, Grouping
from game.engine.groups import FULL_SET, by_height

# Only the order of these weights, and of their sums, matters. Runs outweigh pairs, since a hand
# needs two sequences and no set.
SET_WEIGHT = 32
OPEN_RUN_WEIGHT = 10  # Either of two cards completes an open run, such as 5 6.
END_RUN_WEIGHT = 7  # Only one card completes a run at the end of a suit, such as K A.
GAPPED_RUN_WEIGHT = 6  # Only the middle card completes a gapped run, such as 5 7.
PAIR_WEIGHT = 5
EXTRA_CARD_WEIGHT = 6  # This is added for the queen of 9 10 Q, or for a set's fourth card.


def best_near_groups(naturals: Cards) -> Grouping:
    """The best sets and near-groups among the cards, best first. No card is used twice."""
    cards = sorted(naturals, key=lambda card: (card.rank, card))
    bits = {card: 1 << index for index, card in enumerate(cards)}
    by_lowest: dict[int, list[tuple[int, int, Cards]]] = {}
    for group in (*_near_runs(naturals), *_pairs_and_sets(tuple(cards))):
        used = sum(bits[card] for card in group)
        by_lowest.setdefault(used & -used, []).append((used, _weight(group), group))

    @cache
    def best(remaining: int) -> tuple[int, Grouping]:
        if not remaining:
            return 0, ()
        lowest = remaining & -remaining
        most, chosen = best(remaining ^ lowest)
        for used, weight, group in by_lowest.get(lowest, ()):
            if remaining & used == used:
                more, others = best(remaining ^ used)
                if weight + more >= most:
                    most, chosen = weight + more, (group, *others)
        return most, chosen

    return tuple(sorted(best(sum(bits.values()))[1], key=_weight, reverse=True))


def is_run(near_group: Cards) -> bool:
    return near_group[0].suit == near_group[1].suit


def has_open_ends(near_group: Cards) -> bool:
    """Whether the cards include two adjacent ranks that can be extended at either end."""
    ranks = {card.rank for card in near_group} - {ACE}
    return any(rank + 1 in ranks for rank in ranks)


def _weight(near_group: Cards) -> int:
    size = len(near_group)
    if not is_run(near_group):
        return PAIR_WEIGHT if size == 2 else SET_WEIGHT + EXTRA_CARD_WEIGHT * (size - 3)
    if size > 2:
        return OPEN_RUN_WEIGHT + EXTRA_CARD_WEIGHT * (size - 2)
    if has_open_ends(near_group):
        return OPEN_RUN_WEIGHT
    low, high = by_height(near_group)
    return END_RUN_WEIGHT if high - low == 1 else GAPPED_RUN_WEIGHT


def _near_runs(naturals: Cards) -> Iterator[Cards]:
    """Every run of two or more cards of a suit, low to high, with at most one rank missing."""
    for _, same_suit in groupby(sorted(naturals), key=lambda card: card.suit):
        line = [(card.rank, card) for card in same_suit]
        line += [(HIGH_ACE, card) for rank, card in line if rank == ACE]
        growing: list[tuple[int, int, Cards]] = [(rank, rank, (card,)) for rank, card in line]
        while growing:
            start, end, run = growing.pop()
            for rank, card in line:
                if end < rank <= start + len(run) + 1:
                    yield (*run, card)
                    growing.append((start, rank, (*run, card)))


def _pairs_and_sets(by_rank: Cards) -> Iterator[Cards]:
    for _, same_rank in groupby(by_rank, key=lambda card: card.rank):
        cards = tuple(same_rank)
        for size in range(2, FULL_SET + 1):
            for group in combinations(cards, size):
                if len({card.suit for card in group}) == size:
                    yield group
