"""Cards and pictures, rendered from SVG at the size shown. Sizes here are in pixels."""

from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from importlib.resources import files

import pygame
from pygame import SRCALPHA, Surface, transform

from game.ui.kit.cache import cached, cached_picture, cached_separately
from game.ui.kit.shapes import from_svg, from_svg_elements, opaque_copy, paint
from game.ui.kit.theme import Colour

CARD_ASPECT = 1.4
CARD_WIDTH = 106
"""The usual width of a card on the table, in canvas units."""
CARD_CORNER = 16 / 250
SHADOW_MARGIN = 0.09

_renderer = ThreadPoolExecutor(1, "illustrator")
_drawn_ahead: dict[tuple[str, int], Future[Surface]] = {}


def draw_cards_ahead(cards: Iterable[tuple[str, int]]) -> None:
    """Start rendering each (name, width) on another thread, since a court card takes a frame.

    The SVG loader releases the GIL. Any picture rendered ahead and not yet used is dropped.
    """
    already_started = [drawing for drawing in _drawn_ahead.values() if not drawing.cancel()]
    wait(already_started)
    _drawn_ahead.clear()
    for name, width in cards:
        if not cached_picture.holds(card, name, width, 0):
            _drawn_ahead[name, width] = _renderer.submit(_with_shadow, name, width, _shadow(width))


def draw_pictures_ahead(pictures: Iterable[tuple[str, int]]) -> None:
    for path, side in pictures:
        if not cached_picture.holds(picture, path, side):
            _drawn_ahead[path, side] = _renderer.submit(_load_svg, path, (side, side))


def draw_logo_ahead(size: tuple[int, int]) -> None:
    _drawn_ahead["logo", size[0]] = _renderer.submit(_load_svg, "logo", size)


def _take_drawn_ahead(name: str, size: int) -> Surface | None:
    """Take the picture that was rendered ahead, waiting if need be. None if it was never begun."""
    drawing = _drawn_ahead.pop((name, size), None)
    return drawing.result() if drawing and not drawing.cancel() else None


def _with_shadow(name: str, width: int, shadow: Surface) -> Surface:
    surface, face = shadow.copy(), _load_svg(f"cards/{name}", (width, round(width * CARD_ASPECT)))
    surface.blit(face, face.get_rect(center=surface.get_rect().center))
    return surface


def _load_svg(path: str, size: tuple[int, int]) -> Surface:
    return from_svg((files("assets") / f"{path}.svg").read_bytes(), size)


@cached_picture
def picture(path: str, side: int, tint: Colour | None = None, aspect: float = 1) -> Surface:
    """The SVG asset at `path`, `side` pixels wide. `aspect` is its height over its width."""
    surface = _take_drawn_ahead(path, side) or _load_svg(path, (side, round(side * aspect)))
    if tint:
        surface.fill(tint, special_flags=pygame.BLEND_RGBA_MULT)
    return surface


@cached_picture
def logo(size: tuple[int, int]) -> Surface:
    return _take_drawn_ahead("logo", size[0]) or _load_svg("logo", size)


@cached_picture
def card(name: str, width: int, angle: int = 0) -> Surface:
    """A card's picture, centred on its drop shadow and rotated by `angle` degrees."""
    if angle:
        return transform.rotozoom(card(name, width, 0), angle, 1)
    return _take_drawn_ahead(name, width) or _with_shadow(name, width, _shadow(width))


@cached_picture
def zoomed_back(back: Surface, zoom: float) -> Surface:
    """Backs fly in every turn, so the faces that pass through `zoomed` must not push them out."""
    return transform.scale_by(back, zoom)


@cached_separately(28)
def zoomed(surface: Surface, zoom: float, is_still: bool) -> Surface:
    """Smooth scaling takes several times as long, and is wasted on a picture in flight."""
    return (transform.smoothscale_by if is_still else transform.scale_by)(surface, zoom)


@cached_separately(24)
def card_left_half(card: Surface) -> Surface:
    """A card's left half, plus the strip that shows behind the next card's rounded corners.

    It is a copy, since rows that lie next to each other in memory are a quarter faster to paint.
    """
    return card.subsurface(0, 0, round(card.width * (0.5 + CARD_CORNER)), card.height).copy()


@cached_separately(32)
def card_opaque_middle(card: Surface, width: int) -> tuple[Surface, tuple[int, int]]:
    """The opaque middle of an upright card, without alpha, and its offset in the card's surface."""
    face = pygame.Rect(0, 0, width, round(width * CARD_ASPECT))
    face.center = card.get_rect().center
    inner = face.inflate(-4, -4 - 2 * round(width * CARD_CORNER))
    return opaque_copy(card.subsurface(inner)), inner.topleft


@cached_picture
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
    return from_svg_elements(
        size,
        f'<polyline points="{path}" fill="none" {paint("stroke", colour)} stroke-width="{line}" '
        'stroke-linejoin="round" stroke-linecap="round"/>',
    )
