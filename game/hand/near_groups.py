"""The most promising way to lay out cards that do not count yet."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations, groupby

from game.engine.cards import ACE, HIGH_ACE, Cards, Grouping
from game.engine.groups import FULL_SET, by_height

# Only the order of these, and of their sums, matters. Runs come before pairs, since a hand needs
# two sequences and no set.
SET = 32
OPEN_RUN = 10  # 5 6, which either of two cards completes
END_RUN = 7  # K A
GAPPED_RUN = 6  # 5 7
PAIR = 5
FURTHER_CARD = 6  # the queen of 9 10 Q, or a set's fourth card


def best_near_groups(naturals: Cards) -> Grouping:
    """Sets, and cards that one more would make a group, the best first. No card is used twice."""
    cards = sorted(naturals, key=lambda card: (card.rank, card))
    bits = {card: 1 << place for place, card in enumerate(cards)}
    by_lowest: dict[int, list[tuple[int, int, Cards]]] = {}
    for group in (*_near_runs(naturals), *_of_one_rank(tuple(cards))):
        used = sum(bits[card] for card in group)
        by_lowest.setdefault(used & -used, []).append((used, _promise(group), group))

    @cache
    def best(left: int) -> tuple[int, Grouping]:
        if not left:
            return 0, ()
        lowest = left & -left
        most, chosen = best(left ^ lowest)
        for used, worth, group in by_lowest.get(lowest, ()):
            if left & used == used:
                more, others = best(left ^ used)
                if worth + more >= most:
                    most, chosen = worth + more, (group, *others)
        return most, chosen

    return tuple(sorted(best(sum(bits.values()))[1], key=_promise, reverse=True))


def is_run(near_group: Cards) -> bool:
    return near_group[0].suit == near_group[1].suit


def has_open_ends(near_group: Cards) -> bool:
    """Whether it holds two neighbours that a card at either end would make a sequence."""
    ranks = {card.rank for card in near_group} - {ACE}
    return any(rank + 1 in ranks for rank in ranks)


def _promise(near_group: Cards) -> int:
    if not is_run(near_group):
        return PAIR if len(near_group) == 2 else SET + FURTHER_CARD * (len(near_group) - 3)
    if len(near_group) > 2:
        return OPEN_RUN + FURTHER_CARD * (len(near_group) - 2)
    if has_open_ends(near_group):
        return OPEN_RUN
    low, high = by_height(near_group)
    return END_RUN if high - low == 1 else GAPPED_RUN


def _near_runs(naturals: Cards) -> Iterator[Cards]:
    """Two or more cards of a suit, low to high, with at most one rank missing between them."""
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


def _of_one_rank(by_rank: Cards) -> Iterator[Cards]:
    for _, same_rank in groupby(by_rank, key=lambda card: card.rank):
        cards = tuple(same_rank)
        for size in range(2, FULL_SET + 1):
            for group in combinations(cards, size):
                if len({card.suit for card in group}) == size:
                    yield group
