"""The exact best arrangement of a hand.

Cards are bits of a mask. Each possible pure sequence is tried in turn, and the rest of the hand is
searched from its lowest card. Groups of three to five are enough, since longer runs split.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from game.engine.cards import ACE, HIGH_ACE, JOKER, RANKS, Card, Cards, Wild, flatten, total_points
from game.engine.groups import (
    SMALLEST_GROUP,
    Arrangement,
    Kind,
    in_reading_order,
    is_triplet,
    judge,
    kind_of,
)
from game.engine.rules import CLASSIC, Rules

LONGEST_NEEDED = 5  # No longer run need be tried, since it splits into shorter ones.
_IMPOSSIBLE = 10_000


def _positions_on_suit_line(card: Card) -> tuple[int, ...]:
    """A card's positions on one line of all the suits, spaced so that no run spans two."""
    ranks = {0: (), ACE: (ACE, HIGH_ACE)}.get(card.rank, (card.rank,))
    return tuple(card.suit * 2 * HIGH_ACE + rank for rank in ranks)


_ALL_CARDS = [Card(number) for number in range(JOKER + 8)]
_POSITIONS = [_positions_on_suit_line(card) for card in _ALL_CARDS]
_POINTS = {wild: [card.points(wild) for card in _ALL_CARDS] for wild in (None, *RANKS)}


class _Meld(NamedTuple):
    """Natural cards that make a group once `jokers` are added."""

    mask: int
    jokers: int
    is_run: bool


_Plan = tuple[int, tuple[_Meld, ...]]


def best_arrangement(cards: Sequence[Card], wild: Wild, rules: Rules = CLASSIC) -> Arrangement:
    """The grouping that costs least, and a valid one whenever there is one."""
    search = _Search(cards, wild, rules)
    best = search.best_plan()
    if best is None:
        return judge([tuple(search.cards)] if cards else [], wild, rules)
    return judge(search.lay_out(best[1]), wild, rules)


def least_count(cards: Sequence[Card], wild: Wild, rules: Rules = CLASSIC) -> int:
    """The hand's lowest uncapped points. It skips the layout that `best_arrangement` does."""
    best = _Search(cards, wild, rules).best_plan()
    return total_points(cards, wild) if best is None else best[0]


def holds_a_pure_sequence(cards: Sequence[Card], wild: Wild, rules: Rules) -> bool:
    return bool(_Search(cards, wild, rules).pure_runs())


class _Search:
    def __init__(self, cards: Sequence[Card], wild: Wild, rules: Rules) -> None:
        self.cards = sorted(cards)
        self.wild = wild
        self.rules = rules
        self.points = [_POINTS[wild][card] for card in self.cards]
        self.line = sorted(
            [(at, 1 << index) for index, card in enumerate(self.cards) for at in _POSITIONS[card]]
        )
        self.naturals = sum(1 << index for index, points in enumerate(self.points) if points)
        self.melds_by_lowest: dict[int, list[_Meld]] = {}
        self.memo: dict[tuple[int, int, bool], _Plan] = {}

    def pure_runs(self) -> list[_Meld]:
        eligible = -1 if self.rules.wild_in_pure else self.naturals
        runs = list(self._runs(eligible, jokers=0))
        return [*runs, *self._tanalas(eligible)] if self.rules.tanala else runs

    def best_plan(self) -> _Plan | None:
        """The least count and its melds, pure sequence first. None if no sequence is pure."""
        pure_runs = self.pure_runs()
        if not pure_runs:
            return None
        jokers = self.points.count(0)
        tanalas = self._tanalas(self.naturals) if self.rules.tanala else ()
        for meld in (*self._runs(self.naturals, jokers), *self._sets(jokers), *tanalas):
            self.melds_by_lowest.setdefault(meld.mask & -meld.mask, []).append(meld)

        best: _Plan = (_IMPOSSIBLE, ())
        for pure in pure_runs:
            rest = self.naturals & ~pure.mask
            spare = jokers - (pure.mask & ~self.naturals).bit_count()
            count, melds = self._cheapest(rest, spare, needs_run=True)
            if count == 0:
                return 0, (pure, *melds)
            if self.rules.all_need_two_sequences:
                one_sequence: _Plan = (sum(self.points), ())
            elif self.rules.sets_need_two_sequences:
                one_sequence = (total_points(self._cards_in(rest), self.wild), ())
            else:
                one_sequence = self._cheapest(rest, spare, needs_run=False)
            if one_sequence[0] < count:
                count, melds = one_sequence
            if count < best[0]:
                best = (count, (pure, *melds))
        return best

    def _cheapest(self, mask: int, jokers: int, needs_run: bool) -> _Plan:
        """The least count for the natural cards in `mask`, and the melds that reach it."""
        if not mask:
            if not needs_run:
                return 0, ()
            if jokers >= SMALLEST_GROUP:
                return 0, (_Meld(0, SMALLEST_GROUP, True),)
            return _IMPOSSIBLE, ()
        key = (mask, jokers, needs_run)
        if plan := self.memo.get(key):
            return plan
        lowest = mask & -mask
        least, melds = self._cheapest(mask ^ lowest, jokers, needs_run)
        least += self.points[lowest.bit_length() - 1]
        for meld in self.melds_by_lowest.get(lowest, ()):
            used, added, is_run = meld
            if added <= jokers and mask & used == used:
                still_needs_run = needs_run and not is_run
                count, others = self._cheapest(mask ^ used, jokers - added, still_needs_run)
                if count < least:
                    least, melds = count, (meld, *others)
        self.memo[key] = least, melds
        return least, melds

    def _runs(self, eligible: int, jokers: int) -> Iterator[_Meld]:
        """Every run of cards in the mask `eligible` that at most `jokers` jokers complete."""
        line = [entry for entry in self.line if eligible & entry[1]]
        growing = [(index, position, bit, 1) for index, (position, bit) in enumerate(line)]
        while growing:
            last, start, mask, size = growing.pop()
            end = line[last][0]
            length = end - start + 1
            missing = (length if length > SMALLEST_GROUP else SMALLEST_GROUP) - size
            if missing <= jokers:
                yield _Meld(mask, missing, True)
            for index in range(last + 1, len(line)):
                position, bit = line[index]
                if position - start >= LONGEST_NEEDED or position - start - size > jokers:
                    break
                if position > end:
                    growing.append((index, start, mask | bit, size + 1))

    def _sets(self, jokers: int) -> Iterator[_Meld]:
        by_rank: dict[int, list[tuple[int, int]]] = {}
        for index, card in enumerate(self.cards):
            if self.points[index]:
                by_rank.setdefault(card.rank, []).append((card.suit, 1 << index))
        for members in by_rank.values():
            for size in range(2 if jokers else 3, min(len(members), 4) + 1):
                for chosen in combinations(members, size):
                    suits, bits = zip(*chosen, strict=True)
                    if len(set(suits)) == size:
                        yield _Meld(sum(bits), max(SMALLEST_GROUP - size, 0), False)

    def _tanalas(self, eligible: int) -> Iterator[_Meld]:
        for index in range(len(self.cards)):
            if eligible >> index & 1 and is_triplet(self.cards[index : index + SMALLEST_GROUP]):
                yield _Meld(0b111 << index, 0, True)

    def _cards_in(self, mask: int) -> list[Card]:
        return [card for index, card in enumerate(self.cards) if mask >> index & 1]

    def lay_out(self, melds: Sequence[_Meld]) -> list[Cards]:
        """Turn a plan into groups of cards, with whatever is left over last."""
        jokers = self._cards_in(~self.naturals & ~melds[0].mask)
        groups = [
            self._cards_in(meld.mask) + [jokers.pop() for _ in range(meld.jokers)] for meld in melds
        ]
        grouped = flatten(tuple(group) for group in groups)
        loose = [card for card in self._cards_in(self.naturals) if card not in grouped]
        if not loose:
            # A tanala takes no joker, but it frees the first sequence from having to be pure.
            has_tanala = any(is_triplet(group) for group in groups[1:]) and self.rules.tanala
            for group in groups[1:] + groups[:has_tanala]:
                if kind_of(group + jokers, self.wild, self.rules) is not Kind.LOOSE:
                    group += jokers
                    jokers = []
        if loose or jokers:
            groups.append(loose + jokers)
        return [in_reading_order(group, self.wild, self.rules) for group in groups]
