"""Finds text that is spoilt, by the pixels of its letters and not by the box of its line."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from pygame import Mask, Rect, Surface, mask

from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Role

INK_ALPHA, SOLID_ALPHA = 96, 200
LEAST_GAP_ACROSS = 4
"""Two texts on one line that are nearer than this, in canvas units, read as one."""
LARGEST_POINTER = 35
"""A lesson's pointer and the dots of its path are no larger, and may pass over words."""


class Line(NamedTuple):
    text: str
    rect: Rect
    """The box round its ink."""
    ink: Mask
    origin: tuple[int, int]
    layer: int


@lru_cache(maxsize=2048)
def _ink_of(surface: Surface) -> tuple[Mask, Rect]:
    return mask.from_surface(surface, INK_ALPHA), surface.get_bounding_rect(INK_ALPHA)


@lru_cache(maxsize=256)
def _solid_part(surface: Surface) -> Mask:
    return mask.from_surface(surface, SOLID_ALPHA)


def inked_lines(canvas: Canvas) -> list[Line]:
    layers = {(at, surface.size): layer for layer, (surface, at) in enumerate(canvas.items)}
    lines = []
    for text, rect in canvas.texts:
        if text.strip() and (layer := layers.get((rect.topleft, rect.size))) is not None:
            ink, bounds = _ink_of(canvas.items[layer][0])
            if bounds:
                lines.append(Line(text, bounds.move(rect.topleft), ink, rect.topleft, layer))
    return lines


def ink_faults(canvas: Canvas, lines: list[Line]) -> Iterator[str]:
    rects, gap = [line.rect for line in lines], max(canvas.px(LEAST_GAP_ACROSS), 2)
    for index, one in enumerate(lines):
        for other in (lines[at] for at in one.rect.inflate(2 * gap, 2).collidelistall(rects)):
            if lines.index(other) > index and _touch(one, other):
                yield f"overlap: {one.text} / {other.text}"
    yield from (f"partly covered: {line.text}" for line in _covered(canvas, lines))
    yield from (f"over its button's edge: {line.text}" for line in _overflowing(canvas, lines))


def _touch(one: Line, other: Line) -> bool:
    shared_height = min(one.rect.bottom, other.rect.bottom) - max(one.rect.top, other.rect.top)
    if shared_height > min(one.rect.h, other.rect.h) / 2:
        return True
    x, y = other.origin[0] - one.origin[0], other.origin[1] - one.origin[1]
    return any(one.ink.overlap(other.ink, (x, y + down)) for down in (-1, 0, 1))


def _covered(canvas: Canvas, lines: list[Line]) -> Iterator[Line]:
    """The lines of which something that is drawn later hides a part, but not the whole."""
    rects = [Rect(at, surface.size) for surface, at in canvas.items]
    text_layers = {line.layer for line in lines}
    for line in lines:
        left = line.ink.copy()
        for layer in line.rect.collidelistall(rects):
            is_pointer = max(rects[layer].size) <= canvas.px(LARGEST_POINTER)
            if layer > line.layer and not (layer in text_layers or is_pointer):
                surface, (x, y) = canvas.items[layer]
                left.erase(_solid_part(surface), (x - line.origin[0], y - line.origin[1]))
        if 0 < left.count() < line.ink.count():
            yield line


def _overflowing(canvas: Canvas, lines: list[Line]) -> Iterator[Line]:
    buttons = [
        each for each in canvas.controls.all.values() if each.role in (Role.BUTTON, Role.OPTION)
    ]
    rects = [Rect(*map(canvas.px, button.visible_rect)) for button in buttons]
    for line in lines:
        is_key = len(line.text) == 1 or line.text.isupper()  # A key's cap sits on the edge.
        touched = [rects[at].inflate(2, 2) for at in line.rect.collidelistall(rects)]
        if touched and not is_key and not any(rect.contains(line.rect) for rect in touched):
            yield line
