"""Panels, halos and ornaments, drawn at the size shown. Sizes here are in pixels."""

from io import BytesIO

import pygame
from pygame import SRCALPHA, Surface, transform

from game.ui.kit.cache import cached, cached_separately
from game.ui.kit.theme import Colour

TILE_WIDTH = 256
GLOW_SPREAD = 8
"""The width in pixels of a halo in the small image that is blurred and then scaled up."""


def from_svg(source: bytes, size: tuple[int, int]) -> Surface:
    drawn = pygame.image.load_sized_svg(BytesIO(source), size).convert_alpha()
    # The SVG loader's result can be a pixel off the size that was asked for.
    return drawn if drawn.size == size else transform.smoothscale(drawn, size)


def opaque_surface(size: tuple[int, int]) -> Surface:
    """A surface without alpha, whose rows lie an odd number of pixels apart in memory.

    SDL copies evenly spaced rows past the CPU's cache, which is slow for a narrow patch.
    """
    return Surface((size[0] | 1, size[1])).subsurface((0, 0), size)


def opaque_copy(surface: Surface) -> Surface:
    copy = opaque_surface(surface.size)
    copy.blit(surface.convert())
    return copy


def from_svg_elements(size: tuple[int, int], body: str) -> Surface:
    svg = f'<svg width="{size[0]}" height="{size[1]}">{body}</svg>'
    return from_svg(svg.encode(), size)


def paint(part: str, colour: Colour | None) -> str:
    if colour is None:
        return f'{part}="none"'
    red, green, blue, alpha = pygame.Color(colour)
    return f'{part}="rgb({red},{green},{blue})" {part}-opacity="{alpha / 255:.3f}"'


@cached
def panel(
    size: tuple[int, int],
    radius: int,
    fill: Colour | None,
    edge: Colour | None,
    line: int,
    fade_to: Colour | None = None,
) -> Surface:
    if fill is None or fade_to is None:
        return _rounded_rect(size, radius, fill, edge, line)
    end = min(max(radius, line), (size[0] - 1) // 2)
    narrow = _narrow_faded_panel((2 * end + 1, size[1]), radius, fill, edge, line, fade_to)
    surface = Surface(size, SRCALPHA)
    for left, source_left, width, source_width in _stretch_slices(size[0], end):
        part = narrow.subsurface(source_left, 0, source_width, size[1])
        transform.scale(part, (width, size[1]), surface.subsurface(left, 0, width, size[1]))
    return surface


@cached_separately(40)
def _narrow_faded_panel(
    size: tuple[int, int],
    radius: int,
    fill: Colour,
    edge: Colour | None,
    line: int,
    fade_to: Colour,
) -> Surface:
    """Panels of all widths share this, which is the slow part of drawing one."""
    narrow = _rounded_rect(size, radius, (255, 255, 255), None, 0)
    fade = Surface((1, 2), SRCALPHA)
    for y, colour in enumerate((fill, fade_to)):
        fade.set_at((0, y), colour)
    column = transform.smoothscale(fade, (1, size[1]))
    narrow.blit(transform.scale(column, narrow.size), special_flags=pygame.BLEND_RGBA_MULT)
    if edge:
        narrow.blit(_rounded_rect(narrow.size, radius, None, edge, line))
    return narrow


@cached
def glow(size: tuple[int, int], radius: int, colour: Colour, spread: int) -> Surface:
    """A halo that reaches `spread` beyond a rounded rectangle. It is blurred small, then grown."""
    shrink = GLOW_SPREAD / spread
    body = pygame.Rect(GLOW_SPREAD, GLOW_SPREAD, round(size[0] * shrink), round(size[1] * shrink))
    small = Surface(body.inflate(2 * GLOW_SPREAD, 2 * GLOW_SPREAD).size, SRCALPHA)
    small.fill((*colour[:3], 0))
    pygame.draw.rect(small, colour, body, border_radius=round(radius * shrink))
    blurred = transform.box_blur(transform.box_blur(small, GLOW_SPREAD // 2), GLOW_SPREAD // 2)
    return transform.smoothscale(blurred, (size[0] + 2 * spread, size[1] + 2 * spread))


@cached
def corner_ornament(side: int, colour: Colour, right: bool, bottom: bool) -> Surface:
    """A corner ornament: a fan of petals, like those on a card's back."""
    petals = "".join(
        f'<path transform="rotate({angle}) scale({length})" d="M9 0Q19 -6 31 0Q19 6 9 0Z"/>'
        for angle, length in ((12, 0.74), (45, 1), (78, 0.74))
    )
    beads = "".join(
        f'<circle transform="rotate({angle})" cx="29" r="1.3"/>' for angle in (7, 26, 64, 83)
    )
    body = f'<circle cx="2.5" cy="2.5" r="2.2"/>{petals}{beads}'
    fan = f'<g transform="scale({side / 32})" {paint("fill", colour)}>{body}</g>'
    return transform.flip(from_svg_elements((side, side), fan), right, bottom)


def _rounded_rect(
    size: tuple[int, int], radius: int, fill: Colour | None, edge: Colour | None, line: int
) -> Surface:
    """A smooth rounded rectangle: a small one from SVG, stretched through its middle."""
    radius = min(radius, (min(size) - 1) // 2)
    small, surface = _four_corners(radius, fill, edge, line), Surface(size, SRCALPHA)
    for left, source_left, width, source_width in _stretch_slices(size[0], radius):
        for top, source_top, height, source_height in _stretch_slices(size[1], radius):
            part = small.subsurface(source_left, source_top, source_width, source_height)
            transform.scale(part, (width, height), surface.subsurface(left, top, width, height))
    return surface


@cached_separately(96)
def _four_corners(radius: int, fill: Colour | None, edge: Colour | None, line: int) -> Surface:
    side = 2 * radius + 1
    inset = line / 2 if edge else 0
    return from_svg_elements(
        (side, side),
        f'<rect x="{inset}" y="{inset}" width="{side - 2 * inset}" height="{side - 2 * inset}" '
        f'rx="{max(radius - inset, 0)}" {paint("fill", fill)} {paint("stroke", edge)} '
        f'stroke-width="{line}"/>',
    )


@cached_separately(64)
def widened_panel(narrow: Surface, width: int) -> list[tuple[Surface, int]]:
    """Widen a panel whose middle is TILE_WIDTH wide. Returns the pieces as (surface, x)."""
    end = (narrow.width - TILE_WIDTH) // 2
    middle, left_end, right_end = _middle_and_ends(narrow)
    tiles = [
        (middle.subsurface(0, 0, min(TILE_WIDTH, width - end - left), middle.height), left)
        for left in range(end, width - end, TILE_WIDTH)
    ]
    return [(left_end, 0), *tiles, (right_end, width - end)]


@cached_separately(24)
def _middle_and_ends(narrow: Surface) -> tuple[Surface, Surface, Surface]:
    """Split a panel into its middle and ends. An opaque middle drops its alpha, to paint faster."""
    end = (narrow.width - TILE_WIDTH) // 2
    middle = narrow.subsurface(end, 0, TILE_WIDTH, narrow.height)
    column = middle.subsurface(0, 0, 1, middle.height)
    if pygame.mask.from_surface(column, 250).count() == middle.height:
        middle = opaque_copy(middle)
    ends = (narrow.subsurface(left, 0, end, narrow.height) for left in (0, end + TILE_WIDTH))
    return middle, next(ends).copy(), next(ends).copy()


def _stretch_slices(length: int, radius: int) -> list[tuple[int, int, int, int]]:
    """The slices that stretch a shape, each as (start, source start, length, source length)."""
    ends = [(0, 0, radius, radius), (length - radius, radius + 1, radius, radius)]
    return [(radius, radius, length - 2 * radius, 1), *(ends if radius else ())]
