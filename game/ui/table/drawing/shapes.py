"""Draws small shapes that only the table uses: score rings, tags and cards that turn over."""

from math import cos, pi, sin, tau

from pygame import Surface
from pygame.typing import Point

from game.engine.cards import Card
from game.ui.kit import theme
from game.ui.kit.cache import cached
from game.ui.kit.canvas import Canvas, box
from game.ui.kit.shapes import from_svg_elements, paint
from game.ui.kit.theme import Colour

RING_STEPS = 48


def draw_score_ring(ui: Canvas, centre: Point, side: float, filled: float, colour: Colour) -> None:
    """Draw the disc behind a portrait, with the share `filled` of its edge coloured clockwise."""
    ui.put(_ring_picture(ui.px(side), round(min(filled, 1) * RING_STEPS), colour), centre)


@cached
def _ring_picture(side: int, steps: int, colour: Colour) -> Surface:
    middle, line = side / 2, side * 0.055
    radius = middle - line
    # The name plate hides the bottom of the ring, so the arc leaves that part out.
    angles = (pi * 0.7 + tau * 0.8 * step / RING_STEPS for step in range(steps + 1))
    points = " ".join(f"{middle + radius * cos(t)},{middle + radius * sin(t)}" for t in angles)
    arc = f'<polyline points="{points}" fill="none" {paint("stroke", colour)} '
    arc += f'stroke-width="{line}" stroke-linecap="round" stroke-linejoin="round"/>'
    return from_svg_elements(
        (side, side),
        f'<circle cx="{middle}" cy="{middle}" r="{middle - 0.5}" fill="rgb(28,16,12)"/>'
        f'<circle cx="{middle}" cy="{middle}" r="{radius}" fill="none" stroke="rgb(84,60,46)" '
        f'stroke-width="{line}"/>{arc if steps else ""}',
    )


def draw_turning_card(
    ui: Canvas, card: Card | None, centre: Point, width: float, turned: float
) -> None:
    """Draw a card that is turning over: `turned` is 0 for its back and 1 for its face."""
    face = card if turned > 0.5 else None
    if card and 0 < turned < 1:
        ui.resized_card(face, centre, width, 1)
        ui.turn_last(turned)
    else:
        ui.card(face, centre, width)


def draw_tag(ui: Canvas, centre: Point, text: str, fill: Colour = theme.GOLD) -> None:
    style = theme.Style(14, "SemiBold")
    rect = box(centre, ui.width_of(text, style) + 16, 1.5 * ui.size_of(style)).clamp(ui.area)
    ui.panel(rect, fill, rect.h / 2)
    ui.text(text, rect.center, style, theme.DARK)
