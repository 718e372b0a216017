"""What some grouping of a hand can have, found by trying them all. It uses no solver."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations

from game.engine.cards import HAND_SIZE, Cards, Grouping, Wild, without
from game.engine.groups import Kind, judge, kind_of, stand_ins
from game.engine.rules import Rules


class BruteForce:
    def __init__(self, cards: Cards, wild: Wild, rules: Rules) -> None:
        self.cards, self.wild, self.rules = tuple(sorted(cards)), wild, rules
        self._groups_from = cache(self._groups_with_first)

    def kind(self, cards: Cards) -> Kind:
        return kind_of(cards, self.wild, self.rules)

    def pure_sequences(self) -> list[Cards]:
        return [three for three in combinations(self.cards, 3) if self.kind(three) is Kind.PURE]

    def has_two_sequences(self) -> bool:
        return any(
            self.kind(three).is_sequence
            for pure in self.pure_sequences()
            for three in combinations(_less(self.cards, pure), 3)
        )

    def wins(self) -> Iterator[Grouping]:
        """Every valid grouping of thirteen cards, or of thirteen out of fourteen."""
        hands = [self.cards]
        if len(self.cards) > HAND_SIZE:
            hands = [without(self.cards, card) for card in self.cards]
        for hand in hands if self.has_two_sequences() else ():
            yield from (g for g in self._groupings(hand) if judge(g, self.wild, self.rules).valid)

    def can_win(self) -> bool:
        return next(self.wins(), None) is not None

    def keeps(self, grouping: Grouping, finished: Grouping) -> bool:
        """Whether each finished group lies within a group, though its stand-ins may change."""
        cores = ({*group} - {*stand_ins(group, self.wild, self.rules)} for group in finished)
        return all(any(core <= {*group} for group in grouping) for core in cores)

    def _groupings(self, cards: Cards) -> Iterator[Grouping]:
        if not cards:
            yield ()
            return
        for group in self._groups_from(self.cards.index(cards[0])):
            if {*group} <= {*cards}:
                yield from ((group, *rest) for rest in self._groupings(_less(cards, group)))

    def _groups_with_first(self, index: int) -> list[Cards]:
        first, later = self.cards[index], self.cards[index + 1 :]
        if not first.is_joker(self.wild):
            later = tuple(
                card
                for card in later
                if card.is_joker(self.wild) or card.suit == first.suit or card.rank == first.rank
            )
        chosen = (each for size in range(2, len(later) + 1) for each in combinations(later, size))
        return [(first, *each) for each in chosen if self.kind((first, *each)) is not Kind.LOOSE]


def _less(cards: Cards, gone: Cards) -> Cards:
    return tuple(card for card in cards if card not in gone)
