"""Lists every group and near-group that a hand's cards could make, for Arrange to choose from."""

from collections.abc import Iterator
from itertools import combinations, groupby
from typing import NamedTuple

from game.engine.cards import ACE, HIGH_ACE, KING, Cards, Wild
from game.engine.groups import FULL_SET, SMALLEST_GROUP, Kind
from game.engine.rules import Rules


class Candidate(NamedTuple):
    cards: Cards
    """The cards that stand for themselves. A wild card is one only in its own place in a run."""
    kind: Kind
    """What the cards make with their stand-ins. It is LOOSE for a near-group."""
    stand_ins: int = 0
    """How many jokers the group needs to stand for other cards."""

    @property
    def is_run(self) -> bool:
        """Whether the cards are, or may become, a sequence. A tanala is one."""
        return self.cards[0].suit == self.cards[-1].suit


def candidates_in(cards: Cards, wild: Wild, rules: Rules) -> Iterator[Candidate]:
    jokers = sum(card.is_joker(wild) for card in cards)
    naturals = tuple(card for card in sorted(cards) if not card.is_joker(wild))
    in_runs = tuple(card for card in sorted(cards) if card.rank) if rules.wild_in_pure else naturals
    for run, missing in _runs(in_runs, max(jokers, 1)):
        has_wild = any(card.rank == wild for card in run)
        if not missing:
            yield Candidate(run, Kind.PURE)
        elif missing <= jokers and not has_wild:
            yield Candidate(run, Kind.IMPURE, missing)
        if missing == 1 and (len(run) == 2 or not has_wild):
            yield Candidate(run, Kind.LOOSE)
    for same_rank in _of_one_rank(naturals):
        if len(same_rank) < SMALLEST_GROUP:
            yield Candidate(same_rank, Kind.LOOSE)
        if len(same_rank) + jokers >= SMALLEST_GROUP:
            yield Candidate(same_rank, Kind.SET, max(SMALLEST_GROUP - len(same_rank), 0))
    for _, same_face in groupby(in_runs if rules.tanala else (), key=lambda card: card.face):
        copies = tuple(same_face)
        if len(copies) == SMALLEST_GROUP:
            yield Candidate(copies, Kind.PURE)
        elif len(copies) == 2 and rules.has_tanalas:
            yield Candidate(copies, Kind.LOOSE)


def _runs(by_suit: Cards, most_gaps: int) -> Iterator[tuple[Cards, int]]:
    """Each choice of cards of one suit, low to high, with how many it lacks to be a sequence."""
    for _, same_suit in groupby(by_suit, key=lambda card: card.suit):
        line = [(card.rank, card) for card in same_suit]
        line += [(HIGH_ACE, card) for rank, card in line if rank == ACE]
        growing: list[tuple[int, int, Cards]] = [(rank, rank, (card,)) for rank, card in line]
        while growing:
            start, end, run = growing.pop()
            yield run, max(end - start + 1, SMALLEST_GROUP) - len(run)
            highest = min(start + len(run) + most_gaps, start + KING - 1)
            growing += [(start, rank, (*run, card)) for rank, card in line if end < rank <= highest]


def _of_one_rank(naturals: Cards) -> Iterator[Cards]:
    """Each choice of two to four cards of one rank, with no suit twice."""
    by_rank = sorted(naturals, key=lambda card: card.rank)
    for _, same_rank in groupby(by_rank, key=lambda card: card.rank):
        cards = tuple(same_rank)
        for size in range(2, FULL_SET + 1):
            for chosen in combinations(cards, size):
                if len({card.suit for card in chosen}) == size:
                    yield chosen
