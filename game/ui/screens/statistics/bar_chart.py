"""The frame of a chart with a bar for each recent deal."""

from collections.abc import Iterable

from pygame import FRect

from game.progress.statistics import RECENT_DEALS
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, columns


def draw_grid(ui: Canvas, plot: FRect, marks: Iterable[int], most: int) -> list[FRect]:
    """Draw a labelled grid line at each mark, and return a column for each deal's bar."""
    for mark in marks:
        y = plot.bottom - plot.h * mark / most
        ui.panel(FRect(plot.x, y, plot.w, 1), theme.BUTTON if mark else theme.EDGE, 0)
        ui.text(str(mark), (plot.x - 10, y), theme.TINY, theme.MUTED, "midright")
    return columns(plot, RECENT_DEALS, 5)
