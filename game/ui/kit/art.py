"""Surfaces drawn at the size shown. Sizes here are in pixels."""

from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from importlib.resources import files

import pygame
from pygame import SRCALPHA, Surface, transform

from game.ui.kit.cache import cached, cached_separately
from game.ui.kit.shapes import from_svg, markup, paint
from game.ui.kit.theme import Colour

CARD_ASPECT = 1.4
CARD_CORNER = 16 / 250
SHADOW_MARGIN = 0.09

_illustrator = ThreadPoolExecutor(1, "illustrator")
_drawn_ahead: dict[tuple[str, int], Future[Surface]] = {}


def draw_cards_ahead(cards: Iterable[tuple[str, int]]) -> None:
    """A court card takes a whole frame to draw, so another thread does it before it is needed.

    The SVG loader lets go of the interpreter. Whatever an earlier call left is forgotten.
    """
    for drawing in _drawn_ahead.values():
        drawing.cancel()
    wait([drawing for drawing in _drawn_ahead.values() if not drawing.cancelled()])
    _drawn_ahead.clear()
    for name, width in cards:
        _drawn_ahead[name, width] = _illustrator.submit(_on_shadow, name, width, _shadow(width))


def draw_pictures_ahead(pictures: Iterable[tuple[str, int]]) -> None:
    for path, side in pictures:
        _drawn_ahead[path, side] = _illustrator.submit(_asset, path, (side, side))


def draw_logo_ahead(size: tuple[int, int]) -> None:
    _drawn_ahead["logo", size[0]] = _illustrator.submit(_asset, "logo", size)


def _taken(name: str, size: int) -> Surface | None:
    """What has been drawn ahead, or is being."""
    drawing = _drawn_ahead.pop((name, size), None)
    return drawing.result() if drawing and not drawing.cancel() else None


def _on_shadow(name: str, width: int, shadow: Surface) -> Surface:
    surface, face = shadow.copy(), _asset(f"cards/{name}", (width, round(width * CARD_ASPECT)))
    surface.blit(face, face.get_rect(center=surface.get_rect().center))
    return surface


def _asset(path: str, size: tuple[int, int]) -> Surface:
    return from_svg((files("assets") / f"{path}.svg").read_bytes(), size)


@cached
def picture(path: str, side: int, tint: Colour | None = None, aspect: float = 1) -> Surface:
    """An icon, a portrait or a place. `aspect` is its height over its side."""
    surface = _taken(path, side) or _asset(path, (side, round(side * aspect)))
    if tint:
        surface.fill(tint, special_flags=pygame.BLEND_RGBA_MULT)
    return surface


@cached
def logo(size: tuple[int, int]) -> Surface:
    return _taken("logo", size[0]) or _asset("logo", size)


@cached
def card(name: str, width: int, angle: int = 0) -> Surface:
    """A card in the middle of its shadow."""
    if angle:
        return transform.rotozoom(card(name, width, 0), angle, 1)
    return _taken(name, width) or _on_shadow(name, width, _shadow(width))


@cached_separately(40)
def zoomed(surface: Surface, zoom: float) -> Surface:
    return transform.smoothscale_by(surface, zoom)


@cached_separately(40)
def left_part(card: Surface) -> Surface:
    """To just past the middle, where the next card's corner is round."""
    return card.subsurface(0, 0, round(card.width * (0.5 + CARD_CORNER)), card.height)


@cached_separately(24)
def solid_part(card: Surface, width: int) -> tuple[Surface, tuple[int, int]]:
    """An upright card between its round corners, without alpha, and its place in the whole."""
    face = pygame.Rect(0, 0, width, round(width * CARD_ASPECT))
    face.center = card.get_rect().center
    inner = face.inflate(-4, -4 - 2 * round(width * CARD_CORNER))
    return card.subsurface(inner).convert(), inner.topleft


@cached
def _shadow(width: int) -> Surface:
    margin, height = round(width * SHADOW_MARGIN), round(width * CARD_ASPECT)
    surface = Surface((width + 2 * margin, height + 2 * margin), SRCALPHA)
    body = (margin * 0.85, margin * 1.2, width, height)
    pygame.draw.rect(surface, (0, 0, 0, 120), body, border_radius=round(width * CARD_CORNER))
    return transform.box_blur(transform.box_blur(surface, margin // 3), margin // 3)


@cached
def polyline(
    size: tuple[int, int], points: tuple[tuple[int, int], ...], colour: Colour, line: int
) -> Surface:
    path = " ".join(f"{x},{y}" for x, y in points)
    return markup(
        size,
        f'<polyline points="{path}" fill="none" {paint("stroke", colour)} stroke-width="{line}" '
        'stroke-linejoin="round" stroke-linecap="round"/>',
    )
