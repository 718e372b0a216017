"""Parsing and printing of cards, in the notations that people type."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from enum import StrEnum
from functools import lru_cache

from game.engine.cards import JACK, JOKER, RANK_NAMES, RANKS, SUITS, Card, Cards, wild_rank
from game.message import Message, later

SUIT_SYMBOLS = "♠♥♣♦"
MAX_COPIES = 3
MAX_PRINTED_JOKERS = 6

_RANKS = {RANK_NAMES[rank]: rank for rank in RANKS} | {"T": 10}
_RANK_WORDS = {"ACE": "A", "JACK": "J", "QUEEN": "Q", "KING": "K"}
_SUIT_WORDS = {
    name: word[0] for word in ("SPADE", "HEART", "CLUB", "DIAMOND") for name in (word, f"{word}S")
}
WORDS = _RANK_WORDS | _SUIT_WORDS | {"JOKER": "JK", "OF": ""}
# Unicode's playing cards have a row of 16 for each suit, with a knight after the jack.
_UNICODE_CARDS = {
    0x1F0A0 + 16 * row + rank + (rank > JACK): f" {RANK_NAMES[rank]}{suit} "
    for row, suit in enumerate("SHDC")
    for rank in RANKS
} | dict.fromkeys(map(ord, "🂿🃏🃟"), " JK ")
# Phones and chat programs add an invisible variation selector after a suit symbol.
_SYMBOLS = str.maketrans(SUIT_SYMBOLS + "♤♡♧♢❤", SUITS * 2 + "H", "\ufe0e\ufe0f\u200b\ufeff")
# These may separate cards or groups. A hand copied from a sentence may also end in a full stop.
_SEPARATOR = re.compile(r"[,;|/·•.]")
_FACES = {"JK": JOKER} | {
    spelling: Card.of(rank, suit)
    for name, rank in _RANKS.items()
    for suit, letter in enumerate(SUITS)
    for spelling in (name + letter, letter + name)
}
_RANK, _SUIT = "10|[2-9TJQKA]", f"[{SUITS}]"
_SUIT_LAST = re.compile(f"JK(?!{_SUIT})|(?:{_RANK})+{_SUIT}")
_SUIT_FIRST = re.compile(f"JK|{_SUIT}(?:{_RANK})+")
MAX_WORD_LENGTH = 64
"""A longer word cannot be a hand, so it is refused without being parsed."""


class Mistyped(StrEnum):
    UNKNOWN_CARD = "unknown_card"
    NO_SUIT = "no_suit"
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
    """Read cards such as `AS, th 10♥ | joker 456h`. A repeated card becomes its next copy."""
    return as_copies(parse_faces(text))


def parse_faces(text: str) -> Cards:
    """Parse cards, giving each as its first copy. This is much quicker than `parse_cards`."""
    faces = tuple(_faces_in(_SEPARATOR.sub(" ", text).split()))
    if len(faces) - len(set(faces)) >= MAX_COPIES:  # Fewer repeats cannot break a limit.
        for face, copies in Counter(faces).items():
            if face == JOKER and copies > MAX_PRINTED_JOKERS:
                raise NotationError(Mistyped.TOO_MANY_JOKERS, str(face))
            if face != JOKER and copies > MAX_COPIES:
                raise NotationError(Mistyped.TOO_MANY_COPIES, str(face))
    return faces


def as_copies(faces: Cards) -> Cards:
    """The same cards, with each repeat of a face turned into the next copy of that face."""
    return tuple(Card(face + faces[:index].count(face)) for index, face in enumerate(faces))


@lru_cache
def parse_wild(text: str) -> int:
    """Parse the wild rank, written either as a rank or as the card turned up at the deal."""
    word = _normalised(text.strip())
    if word in _FACES:
        return wild_rank(_FACES[word])
    if word not in _RANKS:
        raise NotationError(Mistyped.UNKNOWN_RANK, text.strip())
    return _RANKS[word]


def _faces_in(words: list[str]) -> Iterator[Card]:
    """The cards that the words name. Lone ranks take the next suit, as in `4 5 6 hearts`."""
    lone_ranks: list[str] = []
    for word in words:
        plain = _normalised(word)
        if plain in _FACES and not lone_ranks:
            yield _FACES[plain]
        elif plain == "JK":
            yield JOKER
        elif re.fullmatch(f"(?:{_RANK})*", plain):
            lone_ranks += re.findall(_RANK, plain)
        elif lone_ranks:
            # `4 5 6h` is a sequence, but `4 5h` is more likely a card with its suit left out.
            is_a_group = len(lone_ranks) > 1 and re.fullmatch(f"(?:{_RANK}){_SUIT}", plain)
            if not (is_a_group or plain in _SUIT_WORDS.values()):
                if _joined_cards(plain):
                    raise NotationError(Mistyped.NO_SUIT, " ".join(lone_ranks))
                raise NotationError(Mistyped.UNKNOWN_CARD, word)
            ranks, lone_ranks = [*lone_ranks, *re.findall(_RANK, plain)], []
            yield from (_FACES[rank + plain[-1]] for rank in ranks)
        elif faces := _joined_cards(plain):
            yield from faces
        else:
            raise NotationError(Mistyped.UNKNOWN_CARD, word)
    if lone_ranks:
        raise NotationError(Mistyped.NO_SUIT, " ".join(lone_ranks))


def _joined_cards(plain: str) -> list[Card]:
    """The cards in one word such as `456H`, `4H5H6H` or `H456`; empty for any other word."""
    for pattern in (_SUIT_LAST, _SUIT_FIRST) if len(plain) <= MAX_WORD_LENGTH else ():
        if not pattern.sub("", plain).strip():
            return [face for part in pattern.findall(plain) for face in _suited_cards(part)]
    return []


def _suited_cards(letters: str) -> list[Card]:
    suit = re.search(_SUIT, letters)
    return [_FACES[rank + suit[0]] for rank in re.findall(_RANK, letters)] if suit else [JOKER]


@lru_cache(maxsize=1024)
def _normalised(word: str) -> str:
    """The word in standard notation, with capitals and ASCII digits, as in `10H` and `JK`."""
    plain = unicodedata.normalize("NFKC", word).upper().translate(_SYMBOLS | _UNICODE_CARDS).strip()
    return WORDS.get(plain, re.sub(r"\d", lambda digit: str(int(digit[0])), plain))
