"""What is so in a position, worked out by trying everything. It uses none of the coach's code."""

from collections import Counter
from functools import cached_property, lru_cache
from itertools import combinations

from game.analysis.distance import distance
from game.engine.actions import Discard, Draw, Drop, Move, Pile
from game.engine.cards import FACES, JOKER, Card, Cards, Grouping, Wild, flatten, total_points
from game.engine.groups import Kind, kind_of
from game.engine.notation import as_copies
from game.engine.rules import Rules
from game.engine.solver import best_arrangement
from game.engine.view import Did, View
from tools.bots.ranked_moves import rank_moves


class TableFacts:
    """All cards are faces. `kept` is the hand that the advice leaves, and `groups` its groups."""

    def __init__(self, view: View, kept: Cards, groups: Grouping) -> None:
        self.view, self.wild, self.rules = view, view.wild, view.rules
        self.hand, self.kept = _faces(view.hand), _faces(kept)
        self.groups = [_faces(group) for group in groups]
        self.loose = less(self.kept, flatten(self.groups))
        self.offered = view.open_pile[-1].face if view.open_pile else None
        ranked = rank_moves(view)
        self._values = {_plain(entry.move): entry.value for entry in ranked}
        self._gifts = {entry.hand.thrown: entry.hand.gift for entry in ranked}

    def kind(self, *cards: Card) -> Kind:
        return kind_of(cards, self.wild, self.rules)

    def is_group(self, *cards: Card) -> bool:
        return self.kind(*cards) is not Kind.LOOSE

    def points(self, *cards: Card) -> int:
        return total_points(cards, self.wild)

    def away(self, cards: Cards) -> int:
        return distance(cards, self.wild, self.rules)

    def can_win(self, cards: Cards) -> bool:
        """Whether some thirteen of the fourteen are valid."""
        kept = (less(cards, (card,)) for card in set(cards))
        return any(_is_valid(tuple(sorted(each)), self.wild, self.rules) for each in kept)

    def wins_with_group(self, cards: Cards, group: Cards) -> bool:
        """Whether some thirteen of the fourteen are valid with `group` as one of their groups."""
        rest = less(cards, group)
        return within(group, cards) and any(
            self._completes(less(rest, (spare,)), [self.kind(*group)]) for spare in set(rest)
        )

    def _completes(self, cards: Cards, kinds: list[Kind]) -> bool:
        if not cards:
            return Kind.PURE in kinds and sum(kind.is_sequence for kind in kinds) > 1
        groups = (
            (cards[0], *others)
            for size in range(2, len(cards))
            for others in combinations(cards[1:], size)
        )
        return any(
            self._completes(less(cards, group), [*kinds, kind])
            for group in groups
            if (kind := self.kind(*group)) is not Kind.LOOSE
        )

    @property
    def count(self) -> int:
        """What the hand would pay if it were shown now."""
        return best_arrangement(self.view.hand, self.wild, self.rules).points

    def pure_sequences(self, cards: Cards) -> list[Cards]:
        return [trio for trio in combinations(cards, 3) if self.kind(*trio) is Kind.PURE]

    def has_two_sequences(self, cards: Cards) -> bool:
        return any(
            self.kind(*trio).is_sequence
            for pure in self.pure_sequences(cards)
            for trio in combinations(less(cards, pure), 3)
        )

    def completions(self, cards: Cards) -> set[Card]:
        """The faces that make them a group, with no card standing for another."""
        return {
            face for face in FACES if kind_of((*cards, face), None, self.rules) is not Kind.LOOSE
        }

    def mates(self, card: Card, cards: Cards) -> list[Card]:
        others = (other for other in cards if other != card and self.points(other))
        return [other for other in others if self.completions((card, other))]

    def left(self, face: Card) -> int:
        """The copies that are not in sight, nor known to be in a rival's hand."""
        view = self.view
        seen = [*filter(None, [view.turned]), *view.hand, *view.open_pile]
        for seat in set(range(len(view.statuses))) - {view.seat}:
            seen += self.holds(seat)
        return _faces(view.rules.pack).count(face) - _faces(tuple(seen)).count(face)

    def live(self, cards: Cards) -> set[Card]:
        return {face for face in self.completions(cards) if self.left(face) > 0}

    def chances(self, cards: Cards) -> int:
        return sum(map(self.left, self.live(cards)))

    @cached_property
    def winners(self) -> set[Card]:
        return self.winners_of(self.kept)

    def wins_of(self, cards: Cards) -> int:
        """How many unseen cards would win for these thirteen."""
        return sum(map(self.left, self.winners_of(cards))) if self.away(cards) == 1 else 0

    @property
    def throwable(self) -> set[Card]:
        return {card for card in self.hand if Discard(card) in self._values}

    def winners_of(self, cards: Cards) -> set[Card]:
        live = (face for face in (*FACES, JOKER) if self.left(face) > 0)
        return {face for face in live if self.can_win((*cards, face))}

    def holds(self, seat: int) -> list[Card]:
        """The faces that a rival took, less any that they have thrown since."""
        held: list[Card] = []
        for event in self.view.events:
            if event.seat == seat and event.card and event.did is Did.TOOK:
                held.append(event.card.face)
            elif event.seat == seat and event.card and event.card.face in held:
                held.remove(event.card.face)
        return held

    def makers_of_pure(self, cards: Cards) -> set[Card]:
        pairs = {pair for pair in combinations(sorted(cards), 2) if pair[0].suit == pair[1].suit}
        return {
            face
            for pair in pairs
            for face in self.live(pair)
            if self.kind(*pair, face) is Kind.PURE
        }

    def value(self, move: Move) -> float:
        return self._values[_plain(move)]

    def gift(self, card: Card) -> float:
        """The estimated cost of the next player's use of this discard."""
        return self._gifts[card]

    def throwing(self, card: Card) -> float:
        return self.value(Discard(card))

    @property
    def best_play(self) -> float:
        return max(value for move, value in self._values.items() if move != Drop())

    @property
    def lead_of_open(self) -> float:
        return self.value(Draw(Pile.OPEN)) - self.value(Draw(Pile.CLOSED))


@lru_cache(maxsize=20_000)
def _is_valid(cards: Cards, wild: Wild, rules: Rules) -> bool:
    return best_arrangement(as_copies(cards), wild, rules).valid


def within(some: Cards, cards: Cards) -> bool:
    return Counter(some) <= Counter(cards)


def less(cards: Cards, some: Cards) -> Cards:
    return tuple((Counter(cards) - Counter(some)).elements())


def _faces(cards: Cards) -> Cards:
    return tuple(card.face for card in cards)


def _plain(move: Move) -> object:
    return Discard(move.card.face) if isinstance(move, Discard) else move
