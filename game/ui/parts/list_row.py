"""The background of a row in a list."""

from pygame import FRect

from game.ui.kit import theme
from game.ui.kit.canvas import Canvas

RADIUS = 16


def draw_list_row(ui: Canvas, rect: FRect, lit: bool = False) -> None:
    """Draw a row's background. `lit` highlights it, as for a winner."""
    top, bottom = theme.CHOSEN_TILE if lit else theme.SHEET
    ui.panel(rect, top, RADIUS, theme.BRASS_LIGHT if lit else theme.EDGE, 1.3, bottom)
