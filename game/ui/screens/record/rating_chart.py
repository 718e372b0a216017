"""Draws the player's rating over time, against the levels of the bots."""

from collections.abc import Sequence

from pygame import FRect

from game.bots.cast import LEVEL_RATINGS
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, box
from game.ui.outline.left_out import left_out_of_the_outline
from game.ui.parts.decorations import fan_of_cards
from game.words.catalogue import say
from game.words.characters import LEVEL_NAMES

MARGIN_POINTS, LABEL_WIDTH = 12, 170


@left_out_of_the_outline
def draw_rating_chart(ui: Canvas, room: FRect, ratings: Sequence[float]) -> None:
    """`ratings` runs from the starting rating to the present one."""
    if len(ratings) < 2:
        fan_of_cards(ui, (None,) * 3, (room.centerx, room.centery - 24), 70)
        empty = say("Play a deal without help, and your rating starts here.")
        ui.text(empty, (room.centerx, room.bottom - 24), colour=theme.MUTED, room=room.w)
        return
    low = min(*ratings, *LEVEL_RATINGS.values()) - MARGIN_POINTS
    high = max(*ratings, *LEVEL_RATINGS.values()) + MARGIN_POINTS
    plot = FRect(room.x, room.y, room.w - LABEL_WIDTH, room.h - 24)

    def y_of(rating: float) -> float:
        return plot.bottom - plot.h * (rating - low) / (high - low)

    free_below = plot.bottom + 20
    for level, rating in LEVEL_RATINGS.items():
        ui.panel(FRect(plot.x, y_of(rating), plot.w, 1), theme.EDGE, 0)
        if y_of(rating) <= free_below - ui.pitch_of(theme.TINY):  # Crowded labels are left out.
            free_below, label = y_of(rating), f"{rating}  {say(LEVEL_NAMES[level])}"
            at = plot.right + 16, free_below
            ui.text(label, at, theme.TINY, theme.MUTED, "midleft", LABEL_WIDTH - 16)
    across = plot.w / (len(ratings) - 1)
    points = [(plot.x + across * index, y_of(rating)) for index, rating in enumerate(ratings)]
    ui.polyline(plot.inflate(12, 12), points, theme.GOLD, 3.5)
    ui.panel(box(points[-1], 14, 14), theme.CREAM, 7, theme.GOLD, 3)
    y = room.bottom - 8
    ui.text(say("First deal"), (plot.x, y), theme.TINY, theme.MUTED, "midleft")
    ui.text(say("Now"), (plot.right, y), theme.TINY, theme.MUTED, "midright")
