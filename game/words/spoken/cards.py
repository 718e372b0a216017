"""Cards, suits and other signs, in words that a voice can say."""

import re
from collections.abc import Iterable
from itertools import groupby

from game.engine.cards import RANK_NAMES, Card, Wild
from game.engine.notation import SUIT_SYMBOLS
from game.message import later
from game.words.cards import card_text
from game.words.catalogue import say

CARD = rf"(10|[2-9AJQK])([{SUIT_SYMBOLS}])"
_RANKS = {
    "A": later("ace"),
    "2": later("two"),
    "3": later("three"),
    "4": later("four"),
    "5": later("five"),
    "6": later("six"),
    "7": later("seven"),
    "8": later("eight"),
    "9": later("nine"),
    "10": later("ten"),
    "J": later("jack"),
    "Q": later("queen"),
    "K": later("king"),
}
_SUITS = {"♠": later("spades"), "♥": later("hearts"), "♣": later("clubs"), "♦": later("diamonds")}


def spoken_card(card: Card, wild: Wild) -> str:
    name = in_words(card_text(card))
    return say("{card}, wild", card=name) if card.rank == wild else name


def spoken_cards(cards: Iterable[Card], wild: Wild) -> str:
    """Three or more cards of a suit name it once. "Wild" comes first, or it sounds like a card."""
    parts: list[str] = []
    for suit, each in groupby(cards, key=lambda card: None if card.is_joker(wild) else card.suit):
        run = [*each]
        if suit is not None and len(run) > 2:
            ranks = ", ".join(say(_RANKS[RANK_NAMES[card.rank]]) for card in run)
            parts.append(say("{rank} of {suit}", rank=ranks, suit=_SUITS[SUIT_SYMBOLS[suit]]))
        else:
            names = ((card, in_words(card_text(card))) for card in run)
            parts += [
                say("wild {card}", card=name) if card.rank == wild else name for card, name in names
            ]
    return ", ".join(parts)


def in_words(text: str) -> str:
    """Text from the screen, with its cards and signs spelt out."""
    joker = "|".join(map(re.escape, (say("Joker"), say("joker"))))
    text = re.sub(rf"([{SUIT_SYMBOLS}]|{joker}) (?={CARD})", r"\1, ", text)
    text = re.sub(rf"([{SUIT_SYMBOLS}]) (?={joker})", r"\1, ", text)
    text = re.sub(CARD, _card_in_words, text)
    for sign, suit in _SUITS.items():
        # A sign that follows its suit's name, as in "Hearts ♥", adds nothing.
        text = re.sub(rf"(?i)({re.escape(say(suit))}) ?{sign}", r"\1", text)
        text = text.replace(sign, say(suit))
    text = re.sub(r"(\d+)\N{MULTIPLICATION SIGN}(\d+)", _size_in_words, text)
    return " ".join(text.replace(" · ", ", ").split())


def _card_in_words(card: re.Match[str]) -> str:
    return say("{rank} of {suit}", rank=_RANKS[card[1]], suit=_SUITS[card[2]])


def _size_in_words(size: re.Match[str]) -> str:
    return say("{width} by {height}", width=size[1], height=size[2])
