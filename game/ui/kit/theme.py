"""Colours and text styles. Every ink keeps a contrast of 4.5:1 on every felt; a test checks."""

from typing import NamedTuple

from game.engine.groups import Kind

Colour = tuple[int, int, int] | tuple[int, int, int, int]

CREAM = (253, 248, 233)
MUTED = (206, 224, 215)
GOLD = (250, 210, 112)
GREEN = (134, 240, 178)
BLUE = (178, 222, 255)
VIOLET = (226, 208, 255)
CORAL = (255, 203, 186)
INKS = (CREAM, MUTED, GOLD, GREEN, BLUE, VIOLET, CORAL)
KIND_INKS = {Kind.PURE: GREEN, Kind.IMPURE: BLUE, Kind.SET: VIOLET, Kind.LOOSE: CORAL}

DARK = (22, 26, 30)
PANEL = (12, 20, 22, 215)
SOLID_PANEL = (20, 30, 33)
WELL = (0, 0, 0, 72)
BAR = (0, 0, 0, 125)
DIM = (0, 0, 0, 160)
FAINT = (255, 255, 255, 14)
BUTTON = (255, 255, 255, 30)
BUTTON_HOVER = (255, 255, 255, 46)
EDGE = (255, 255, 255, 52)
GOLD_HOVER = (255, 226, 150)
GOLD_WASH = (250, 210, 112, 34)
RAIL = (250, 210, 112, 70)
ALERT = (110, 28, 32)

FELTS = {  # centre, corner
    "green": ((18, 94, 66), (6, 42, 30)),
    "blue": ((26, 76, 122), (9, 28, 54)),
    "wine": ((116, 36, 56), (48, 12, 24)),
    "slate": ((68, 78, 90), (24, 29, 36)),
}
SUIT_INKS = (DARK, (176, 20, 36), DARK, (176, 20, 36), (96, 44, 160))
FOUR_COLOUR_INKS = (DARK, (176, 20, 36), (8, 100, 50), (20, 84, 190), (96, 44, 160))


class Style(NamedTuple):
    size: float
    weight: str = "Regular"


HUGE = Style(64, "Bold")
TITLE = Style(30, "SemiBold")
HEADING = Style(21, "SemiBold")
LABEL = Style(17, "SemiBold")
BODY = Style(17)
SMALL_LABEL = Style(15, "SemiBold")
SMALL = Style(15)
TINY = Style(14, "Medium")
