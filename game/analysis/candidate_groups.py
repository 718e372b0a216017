"""Every complete run and set that a hand can aim for, each as its faces (ranks and suits)."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations

from game.engine.cards import ACE, HIGH_ACE, RANKS, SUITS, Card, Cards, Wild
from game.engine.groups import SMALLEST_GROUP
from game.engine.rules import Rules

SIZES = (3, 4, 5)
SHAPES = ((3, 3, 3, 4), (5, 5, 3), (4, 4, 5))
"""The group sizes of any valid hand, once runs of six or more are split into shorter ones."""

_SUITS = range(len(SUITS))

RUNS: dict[int, list[Cards]] = {
    size: [
        tuple(Card.of(ACE if rank == HIGH_ACE else rank, suit) for rank in range(low, low + size))
        for suit in _SUITS
        for low in range(ACE, HIGH_ACE - size + 2)
    ]
    for size in SIZES
}
SETS: dict[int, list[Cards]] = {
    size: [
        tuple(Card.of(rank, suit) for suit in suits)
        for rank in RANKS
        for suits in combinations(_SUITS, size)
    ]
    for size in SIZES
}

SLOTS = 64


def face_slot(card: int) -> int:
    """A face's index in a mask or an array: 16 * suit + rank, and 0 for the printed joker."""
    # The low three bits of a card only tell its copies apart.
    return card >> 3 & SLOTS - 1


def possible_tanalas(cards: Sequence[Card], wild: Wild, rules: Rules) -> dict[Card, int]:
    """The faces held that are a tanala or could become one, with the copies of each."""
    return {
        face: copies
        for face, copies in Counter(card.face for card in cards).items()
        if SMALLEST_GROUP in (copies, rules.decks)
        and not face.is_joker(None if rules.wild_in_pure else wild)
    }
