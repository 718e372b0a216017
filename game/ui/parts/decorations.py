"""Decorations for the menu screens: felt, a little table, a fan of cards and a framed portrait."""

from collections.abc import Sequence

from pygame import FRect, Vector2
from pygame.typing import Point

from game.engine.cards import Card
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, box
from game.ui.kit.theme import Colour

RIM = 15
RIM_WOOD = ((146, 84, 42), (88, 44, 22))
CLOTHS = {
    "green": ((16, 94, 64), (6, 54, 36)),
    "blue": ((25, 81, 132), (10, 40, 74)),
    "wine": ((133, 36, 60), (68, 14, 30)),
    "slate": ((68, 79, 92), (32, 39, 49)),
    "verandah": ((62, 88, 26), (30, 48, 12)),
    "train": ((44, 66, 138), (18, 28, 76)),
    "houseboat": ((10, 88, 96), (4, 46, 54)),
    "club": ((132, 38, 88), (68, 14, 46)),
    "diwali": ((90, 48, 138), (44, 18, 76)),
    "palace": ((140, 30, 34), (72, 10, 16)),
}
FAN_ANGLE = 7


def felt_panel(ui: Canvas, rect: FRect, radius: float, colour: str = "") -> None:
    """Draw a felt panel in the named colour, or else in the table colour from the settings."""
    light, dark = CLOTHS[colour or ui.settings.table_colour]
    ui.panel(rect, light, radius, theme.BRASS, 1.5, dark)


def little_table(ui: Canvas, rect: FRect) -> None:
    radius = rect.h / 2
    ui.glow(rect.move(0, 6), theme.SHADOW, radius)
    ui.panel(rect, RIM_WOOD[0], radius, theme.DARK, 1, RIM_WOOD[1])
    felt_panel(ui, rect.inflate(-2 * RIM, -2 * RIM), radius - RIM)
    ui.panel(rect.inflate(-3.2 * RIM, -3.2 * RIM), None, radius - 1.6 * RIM, theme.BUTTON, 1)


def fan_of_cards(
    ui: Canvas, cards: Sequence[Card | None], centre: Point, width: float, step: float = 0.34
) -> None:
    """Draw cards in a fan, `step` card widths apart. None is drawn as a card's back."""
    oversample = 2 if ui.scale < 2 else 1  # Rotating a small picture would blur it.
    for index, card in enumerate(cards):
        offset = index - (len(cards) - 1) / 2
        at = Vector2(centre) + Vector2(offset * step, offset**2 * 0.02) * width
        ui.resized_card(card, at, width * oversample, 1 / oversample, round(-offset * FAN_ANGLE))


def portrait_ring(ui: Canvas, centre: Point, side: float, edge: Colour = theme.BRASS) -> None:
    """Draw the ring that frames a portrait `side` wide."""
    ui.panel(box(centre, side + 8, side + 8), theme.DARK, side / 2 + 4, edge, 2)


def framed_portrait(
    ui: Canvas, name: str, centre: Point, side: float, edge: Colour = theme.BRASS
) -> None:
    portrait_ring(ui, centre, side, edge)
    ui.portrait(name, centre, side)
