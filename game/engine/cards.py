"""Playing cards, each with its own identity."""

from collections.abc import Iterable
from typing import Self

SUITS = "SHCD"
RANK_NAMES = ("", "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
ACE, JACK, KING, HIGH_ACE = 1, 11, 13, 14
RANKS = range(ACE, KING + 1)
HAND_SIZE = 13

Wild = int | None
"""The wild rank. It is None, and no rank is wild, for a player yet to see the closed joker."""


class Card(int):
    """One physical card: the two 4♥ of a pack share a `face` and differ in `copy`.

    It is an int so that hands hash and sort quickly: by suit, then rank, printed jokers last.
    """

    __slots__ = ()

    @classmethod
    def of(cls, rank: int, suit: int, copy: int = 0) -> Self:
        return cls(suit << 7 | rank << 3 | copy)

    @property
    def rank(self) -> int:
        """The rank, from 1 (ace) to 13 (king), or 0 for a printed joker."""
        return self >> 3 & 15

    @property
    def suit(self) -> int:
        """The suit as an index into SUITS. A printed joker's is one past the end."""
        return self >> 7

    @property
    def copy(self) -> int:
        return self & 7

    @property
    def face(self) -> "Card":
        """The first copy of this card, which stands for every card of its rank and suit."""
        return Card(self & ~7)

    def is_joker(self, wild: Wild) -> bool:
        """Whether this is a printed joker or a card of the wild rank."""
        return self.rank in (0, wild)

    def points(self, wild: Wild) -> int:
        rank = self.rank
        if rank in (0, wild):
            return 0
        return 10 if rank == ACE else min(rank, 10)

    def __str__(self) -> str:
        return RANK_NAMES[self.rank] + SUITS[self.suit] if self.rank else "JK"

    def __repr__(self) -> str:
        return f"{self}.{self.copy + 1}"


Cards = tuple[Card, ...]
Grouping = tuple[Cards, ...]

JOKER = Card.of(0, len(SUITS))
FACES = tuple(Card.of(rank, suit) for suit in range(len(SUITS)) for rank in RANKS)


def pack(decks: int, jokers_per_deck: int) -> Cards:
    """Every card in play, in sorted order."""
    naturals = [Card(face + copy) for face in FACES for copy in range(decks)]
    return (*naturals, *(Card(JOKER + copy) for copy in range(decks * jokers_per_deck)))


def wild_rank(turned: Card) -> int:
    """The rank made wild by the card turned up at the deal."""
    return turned.rank or ACE


def total_points(cards: Iterable[Card], wild: Wild) -> int:
    return sum(card.points(wild) for card in cards)


def without(cards: Cards, card: Card) -> Cards:
    index = cards.index(card)
    return cards[:index] + cards[index + 1 :]


def faces_of(cards: Iterable[Card]) -> set[Card]:
    return {card.face for card in cards}


def flatten(groups: Iterable[Cards]) -> Cards:
    return tuple(card for group in groups for card in group)
