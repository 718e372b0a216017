"""Text as surfaces. Sizes here are in pixels. The font has no suit symbols, so those are drawn."""

import re
from functools import lru_cache
from importlib.resources import files

from pygame import SRCALPHA, Font, Surface

from game.engine.cards import SUITS
from game.play.wording.cards import SUIT_SYMBOLS
from game.ui.kit import art
from game.ui.kit.cache import cached
from game.ui.kit.theme import Colour

LONGEST_LINE = 300
_SYMBOL, _SYMBOL_ROOM = 0.8, 0.94
"""A suit symbol's side and the room it takes, as shares of the text's size."""


@lru_cache(maxsize=48)
def _font(size: int, weight: str) -> Font:
    return Font(str(files("fontpkg_poppins") / "files" / f"Poppins-{weight}.ttf"), max(size, 1))


def forget_fonts() -> None:
    _font.cache_clear()


def _pieces(text: str) -> list[str]:
    printable = "".join(char if char.isprintable() else " " for char in text[:LONGEST_LINE])
    return [piece for piece in re.split(f"([{SUIT_SYMBOLS}])", printable) if piece]


@lru_cache(maxsize=4096)
def width_of(text: str, size: int, weight: str) -> int:
    font = _font(size, weight)
    return sum(
        round(size * _SYMBOL_ROOM) if piece in SUIT_SYMBOLS else font.size(piece)[0]
        for piece in _pieces(text)
    )


@cached
def line(text: str, size: int, weight: str, colour: Colour) -> Surface:
    font = _font(size, weight)
    surface = Surface((width_of(text, size, weight) + 1, font.get_height()), SRCALPHA)
    left = 0
    for piece in _pieces(text):
        width = width_of(piece, size, weight)
        if piece in SUIT_SYMBOLS:
            side = round(size * _SYMBOL)
            pip = art.picture(f"icons/{SUITS[SUIT_SYMBOLS.index(piece)]}", side, colour)
            surface.blit(pip, (left + (width - side) / 2, font.get_ascent() - side * 0.9))
        elif width:
            surface.blit(font.render(piece, True, colour), (left, 0))
        left += width
    return surface


@lru_cache(maxsize=1024)
def fitted(text: str, size: int, weight: str, room: int) -> tuple[str, int]:
    """The text and a size that fit the room: a little smaller first, then cut short."""
    smallest = round(size * 0.8)
    while size > smallest and width_of(text, size, weight) > room:
        size -= 1
    text = text[:LONGEST_LINE]
    while len(text) > 1 and width_of(text, size, weight) > room:
        text = text[:-2] + "…"
    return text, size


@lru_cache(maxsize=256)
def wrapped(text: str, size: int, weight: str, room: int) -> tuple[str, ...]:
    lines: list[str] = []
    for paragraph in text.split("\n"):
        lines.append("")
        for word in paragraph.split():
            joined = f"{lines[-1]} {word}".lstrip()
            if width_of(joined, size, weight) <= room:
                lines[-1] = joined
                continue
            if lines[-1]:
                lines.append("")
            for char in word:  # one too long for any line, such as a path, is broken
                if lines[-1] and width_of(lines[-1] + char, size, weight) > room:
                    lines.append("")
                lines[-1] += char
    return tuple(lines)
