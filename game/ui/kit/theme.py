"""Colours and text styles. A test checks that CREAM to CORAL have 4.5:1 contrast on every felt."""

from typing import NamedTuple

from game.engine.groups import Kind

Colour = tuple[int, int, int] | tuple[int, int, int, int]

CREAM = (253, 248, 233)
MUTED = (228, 215, 192)
GOLD = (250, 210, 112)
GREEN = (134, 240, 178)
BLUE = (178, 222, 255)
VIOLET = (226, 208, 255)
CORAL = (255, 203, 186)
KIND_INKS = {Kind.PURE: GREEN, Kind.IMPURE: BLUE, Kind.SET: VIOLET, Kind.LOOSE: CORAL}
TRAYS = {
    Kind.PURE: ((26, 150, 100), (10, 84, 56)),
    Kind.IMPURE: ((46, 114, 194), (24, 62, 118)),
    Kind.SET: ((130, 88, 196), (72, 44, 118)),
}
PLAIN_TRAY = ((30, 32, 30), (12, 14, 13))

DARK = (30, 20, 14)
PANEL = (28, 16, 13, 228)
SOLID_PANEL = (36, 22, 17)
SHEET = ((50, 30, 22), (27, 16, 13))
"""A pair of colours, here and below, is a gradient from top to bottom."""
WELL = (0, 0, 0, 72)
TROUGH = (14, 8, 6, 200)
BAR = (0, 0, 0, 125)
DIM = (10, 4, 4, 170)
SHADOW = (0, 0, 0, 150)
FAINT = (255, 226, 180, 14)
BUTTON = (255, 226, 180, 30)
BRASS = (172, 132, 66)
BRASS_LIGHT = (218, 188, 136)
EDGE = (200, 156, 84, 96)
GOLD_HOVER = (255, 226, 150)
GOLD_WASH = (250, 210, 112, 34)
GOLD_GLOW = (255, 196, 80, 150)
NAMED = (0, 176, 255)
FAINT_GOLD_GLOW = (250, 210, 112, 70)
COST_BAR = ((255, 168, 140), (190, 76, 64))
RED = (255, 106, 92)
ALERT = (110, 28, 32)

WOOD = ((54, 33, 23), (29, 17, 13))
WOOD_HOVER = ((82, 52, 33), (46, 28, 19))
WOOD_HELD = ((18, 10, 8), (38, 23, 17))
WOOD_DIMMED = ((33, 22, 18), (33, 22, 18))
DIMMED_INK = (156, 138, 120)
DIMMED_EDGE = (72, 54, 38)
PRIMARY = ((255, 226, 140), (232, 172, 60))
PRIMARY_HOVER = ((255, 238, 176), (246, 192, 84))
PRIMARY_HELD = ((214, 154, 48), (238, 190, 88))
CHOSEN = ((20, 118, 100), (10, 76, 66))
"""Blue-green marks what is chosen or switched on, because gold marks what to do next."""
CHOSEN_TILE = ((14, 80, 68), (10, 44, 40))
CHOSEN_EDGE = (104, 208, 178)

SUIT_INKS = (DARK, (176, 20, 36), DARK, (176, 20, 36), (96, 44, 160))
FOUR_COLOUR_INKS = (DARK, (176, 20, 36), (8, 100, 50), (20, 84, 190), (96, 44, 160))
LIGHT_SUIT_INKS = (CREAM, (255, 150, 150), CREAM, (255, 150, 150))
LIGHT_FOUR_COLOUR_INKS = (CREAM, (255, 150, 150), GREEN, (150, 200, 255))
"""The suits' signs in light text."""


class Style(NamedTuple):
    size: float
    weight: str = "Regular"


SERIF = "Serif"
"""Used as a `Style.weight`, this selects the serif font, Marcellus."""
LARGE_PRINT = "Large print"
"""Used as a `Style.weight`, this is Medium with suit signs that are larger than its letters."""
TEXT_SCALES = {"small": 1.0, "medium": 1.1, "large": 1.2}
LEAST_TEXT, LEAST_LARGE_TEXT = 14, 22

BANNER = Style(72, SERIF)
DISPLAY = Style(32, SERIF)
DIALOG_TITLE = Style(30, SERIF)
SUBHEAD = Style(24, SERIF)
HUGE = Style(64, "Bold")
TITLE = Style(30, "SemiBold")
HEADING = Style(21, "SemiBold")
LABEL = Style(17, "SemiBold")
BUTTON_LABEL = Style(17, "Medium")
BODY = Style(17)
SMALL_LABEL = Style(15, "SemiBold")
SMALL = Style(15)
TINY = Style(14, "Medium")
