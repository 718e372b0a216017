"""Text as surfaces. Sizes here are in pixels. The font has no suit symbols, so those are drawn."""

import re
from collections.abc import Iterator
from functools import lru_cache
from string import digits

from pygame import SRCALPHA, Font, Surface

from game.engine.cards import SUITS
from game.engine.notation import SUIT_SYMBOLS
from game.ui.kit import art, theme
from game.ui.kit.cache import cached_text
from game.ui.kit.text import scripts
from game.ui.kit.text.fonts import DIGITS, RARE_LETTERS, font, has_letters
from game.ui.kit.theme import LARGE_PRINT, SERIF, Colour

LONGEST_LINE = 300
DANDA = "\N{DEVANAGARI DANDA}"
_SYMBOL_SIDE, _SYMBOL_ROOM = 0.8, 0.94
"""A suit symbol's size, and the width that it takes in a line, as fractions of the font size."""


def _runs(text: str, weight: str) -> Iterator[tuple[str, str]]:
    for run, script in scripts.script_runs(scripts.truncated(text, LONGEST_LINE)):
        if run.startswith(DANDA):  # Right after a digit or a card, it would be read as a 1.
            yield " ", scripts.LATIN
        if script != scripts.LATIN:
            yield run, script
        elif has_letters(run, weight):
            yield from _latin_runs(run, weight)
        else:  # The whole word changes font, since one odd letter in it would stand out.
            for word in re.findall(" +|[^ ]+", run):
                is_supported = has_letters(word, weight)
                yield from _latin_runs(word, weight) if is_supported else [(word, RARE_LETTERS)]


def _latin_runs(text: str, weight: str) -> Iterator[tuple[str, str]]:
    for part in re.findall("[0-9]+|[^0-9]+", text) if weight == SERIF else [text]:
        yield part, DIGITS if weight == SERIF and part.isdecimal() else scripts.LATIN


def _symbol_scale(weight: str) -> float:
    return 1.45 if weight == LARGE_PRINT else 1


def _run_width(run: str, script: str, size: int, weight: str) -> int:
    if script == scripts.SUIT:
        return round(size * _SYMBOL_ROOM * _symbol_scale(weight))
    return font(size, weight, script).size(run)[0]


@lru_cache(maxsize=4096)
def width_of(text: str, size: int, weight: str) -> int:
    return sum(_run_width(run, script, size, weight) for run, script in _runs(text, weight))


def _ascent(face: Font, run: str) -> int:
    """The baseline's y in the rendered run. SDL lowers it if marks rise above the font's ascent."""
    if face.size(run)[1] <= face.get_height():
        return face.get_ascent()
    return face.get_ascent() + _full_stop_bottom(face, run) - _full_stop_bottom(face, "")


def _full_stop_bottom(face: Font, after: str) -> int:
    probe, width = face.render(f"{after}  .", True, "white"), face.size(".")[0]
    return probe.subsurface(probe.width - width, 0, width, probe.height).get_bounding_rect().bottom


def _suit_ink(suit: int, text_colour: Colour, is_four_colour: bool) -> Colour:
    """Plain text has its suits in the deck's colours. Text of another colour keeps that colour."""
    if text_colour == theme.DARK:
        return (theme.FOUR_COLOUR_INKS if is_four_colour else theme.SUIT_INKS)[suit]
    if text_colour == theme.CREAM:
        return (theme.LIGHT_FOUR_COLOUR_INKS if is_four_colour else theme.LIGHT_SUIT_INKS)[suit]
    return text_colour


@cached_text
def render_line(
    text: str, size: int, weight: str, colour: Colour, is_four_colour: bool = False
) -> Surface:
    latin = font(size, "Regular" if weight == SERIF else weight, scripts.LATIN)
    pieces: list[tuple[Surface, float, float]] = []
    left, baseline = 0, latin.get_ascent()
    for run, script in _runs(text, weight):
        width = _run_width(run, script, size, weight)
        if script == scripts.SUIT:
            side = round(size * _SYMBOL_SIDE * _symbol_scale(weight))
            suit = SUIT_SYMBOLS.index(run)
            ink = _suit_ink(suit, colour, is_four_colour)
            pip = art.picture(f"icons/{SUITS[suit]}", side, ink)
            pieces.append((pip, left + (width - side) / 2, baseline - size * 0.32 - side / 2))
        elif width:
            face = font(size, weight, script)
            pieces.append((face.render(run, True, colour), left, baseline - _ascent(face, run)))
        left += width
    # Vowel marks can overflow the Latin line. Equal margins keep centred texts on one baseline.
    above = max((-int(top) for _, _, top in pieces), default=0)
    bottom = max((int(top) + piece.height for piece, _, top in pieces), default=0)
    margin = max(above, bottom - latin.get_height(), 0)
    surface = Surface((left + 1, latin.get_height() + 2 * margin), SRCALPHA)
    for piece, x, y in pieces:
        surface.blit(piece, (x, y + margin))
    return surface


def load_letters(size: int, weight: str, language: str) -> None:
    """Have the fonts draw their usual letters once, since a line of new ones takes half a frame."""
    for run, script in _runs(f"{digits}+-·.,:{scripts.alphabet_of(language)}", weight):
        font(size, weight, script).render(run, True, "white")


@lru_cache(maxsize=1024)
def fitted_to_width(text: str, size: int, weight: str, room: int, smallest: int) -> tuple[str, int]:
    """The text and font size that fit in `room`. It shrinks to `smallest`, then is cut short."""
    while size > smallest and width_of(text, size, weight) > room:
        size -= 1
    text = scripts.truncated(text, LONGEST_LINE)
    if width_of(text, size, weight) > room:
        kept = scripts.grapheme_clusters(text)
        while len(kept) > 1 and width_of(text, size, weight) > room:
            kept.pop()
            text = "".join(kept) + "…"
    return text, size


@lru_cache(maxsize=512)
def wrapped(text: str, size: int, weight: str, room: int) -> tuple[str, ...]:
    lines: list[str] = []
    for paragraph in text.split("\n"):
        lines.append("")
        for word in paragraph.split():
            joined = f"{lines[-1]} {word}".lstrip()
            # Measuring a whole line is slow, and needless while its words come to well under it.
            roughly = sum(width_of(f"{each} ", size, weight) for each in joined.split())
            if roughly < 0.9 * room or width_of(joined, size, weight) <= room:
                lines[-1] = joined
                continue
            if lines[-1]:
                lines.append("")
            # A word too long for any line, such as a path, is broken.
            for part in (
                [word] if width_of(word, size, weight) <= room else scripts.grapheme_clusters(word)
            ):
                if lines[-1] and width_of(lines[-1] + part, size, weight) > room:
                    lines.append("")
                lines[-1] += part
    return tuple(lines)
