"""Cards as people type and read them."""

import re
import unicodedata
from collections import Counter
from enum import StrEnum
from functools import lru_cache

from game.engine.cards import JOKER, RANK_NAMES, RANKS, SUITS, Card, Cards, wild_rank
from game.message import Message, later

SUIT_SYMBOLS = "♠♥♣♦"
MAX_COPIES = 3
MAX_PRINTED_JOKERS = 6

_RANKS = {RANK_NAMES[rank]: rank for rank in RANKS} | {"T": 10}
_JOKER_NAMES = ("JK", "JOKER", "🃏")
# Phones and chat programs add an invisible variation selector after a suit symbol.
_SYMBOLS = str.maketrans(SUIT_SYMBOLS + "♤♡♧♢❤", SUITS * 2 + "H", "\ufe0e\ufe0f\u200b\ufeff")
# Marks may stand between cards or groups, and a full stop after a hand copied from a sentence.
_MARK = re.compile(r"[,;|/·•.]")
_FACES = dict.fromkeys(_JOKER_NAMES, JOKER) | {
    spelling: Card.of(rank, suit)
    for name, rank in _RANKS.items()
    for suit, letter in enumerate(SUITS)
    for spelling in (name + letter, letter + name)
}


class Mistyped(StrEnum):
    UNKNOWN_CARD = "unknown_card"
    UNKNOWN_RANK = "unknown_rank"
    TOO_MANY_COPIES = "too_many_copies"
    TOO_MANY_JOKERS = "too_many_jokers"


class NotationError(ValueError):
    def __init__(self, reason: Mistyped, text: str) -> None:
        super().__init__(reason, text)
        self.reason = reason
        self.text = text


def card_name(card: Card) -> str | Message:
    return RANK_NAMES[card.rank] + SUIT_SYMBOLS[card.suit] if card.rank else later("Joker")


def parse_cards(text: str) -> Cards:
    """Read cards such as `AS, th 10♥ | joker`. A repeated card becomes its next copy."""
    return as_copies(parse_faces(text))


def parse_faces(text: str) -> Cards:
    """Read and check cards without telling their copies apart, which is much quicker."""
    faces = tuple(map(_face, _MARK.sub(" ", text).split()))
    if len(faces) - len(set(faces)) >= MAX_COPIES:  # else no face has enough repeats
        for face, copies in Counter(faces).items():
            if face == JOKER and copies > MAX_PRINTED_JOKERS:
                raise NotationError(Mistyped.TOO_MANY_JOKERS, str(face))
            if face != JOKER and copies > MAX_COPIES:
                raise NotationError(Mistyped.TOO_MANY_COPIES, str(face))
    return faces


def as_copies(faces: Cards) -> Cards:
    return tuple(Card(face + faces[:place].count(face)) for place, face in enumerate(faces))


@lru_cache
def parse_wild(text: str) -> int:
    """Read a wild rank, or the turned card that makes it."""
    word = _plain(text).strip()
    if word in _FACES:
        return wild_rank(_FACES[word])
    if word not in _RANKS:
        raise NotationError(Mistyped.UNKNOWN_RANK, text.strip())
    return _RANKS[word]


@lru_cache(maxsize=1024)
def _face(word: str) -> Card:
    face = _FACES.get(_plain(word))
    if face is None:
        raise NotationError(Mistyped.UNKNOWN_CARD, word)
    return face


def _plain(word: str) -> str:
    return unicodedata.normalize("NFKC", word).upper().translate(_SYMBOLS)
