"""A finishing place, drawn as a medal."""

from pygame.typing import Point

from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, box

METALS = {
    1: theme.PRIMARY,
    2: ((238, 240, 244), (164, 172, 184)),
    3: ((236, 178, 128), (180, 112, 64)),
}


def draw_place(ui: Canvas, centre: Point, side: float, place: int | None) -> None:
    """The first three places have their metals. A place that is not settled is an empty ring."""
    disc, (top, bottom) = box(centre, side, side), METALS.get(place or 0, theme.WOOD_HELD)
    ui.panel(disc, top, side / 2, theme.BRASS, 1.5, bottom)
    ink = theme.DARK if place in METALS else theme.MUTED
    ui.text(str(place) if place else "\N{EN DASH}", centre, theme.HEADING, ink)
