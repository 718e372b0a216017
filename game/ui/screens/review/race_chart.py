"""Draws how far each player was from winning, turn by turn."""

from collections.abc import Mapping, Sequence

from pygame import FRect

from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, box
from game.words.catalogue import say

LINE_INKS = (theme.BLUE, theme.CORAL, theme.GREEN, theme.VIOLET, theme.BRASS_LIGHT, theme.MUTED)


def draw_race(
    ui: Canvas, rect: FRect, distances: Mapping[int, list[int]], names: Sequence[str], me: int
) -> None:
    title = say("Cards from winning, by turn")
    ui.text(title, (rect.x, rect.y + 8), theme.SMALL_LABEL, anchor="midleft", room=rect.w)
    if not distances:
        return
    plot = FRect(rect.x + 22, rect.y + 34, rect.w - 100, rect.h - 46)
    highest = max(max(line) for line in distances.values()) or 1
    turns = max(max(map(len, distances.values())) - 1, 1)
    for distance in range(0, highest + 1, 1 + highest // 6):
        y = plot.bottom - plot.h * distance / highest
        ui.panel(FRect(plot.x, y, plot.w, 1), theme.BUTTON, 0)
        ui.text(str(distance), (plot.x - 14, y), theme.TINY, theme.MUTED)
    # The names are listed in the order in which the lines end, with a leader line to each.
    order = sorted(distances, key=lambda seat: -distances[seat][-1])
    for index, seat in enumerate(order):
        line, mine = distances[seat], seat == me
        nudge = (index - len(order) / 2) * 1.5
        points = [
            (plot.x + plot.w * turn / turns, plot.bottom - plot.h * distance / highest + nudge)
            for turn, distance in enumerate(line)
        ]
        name_at = (plot.right + 22, plot.y + plot.h * index / (len(order) - 1))
        ink = theme.CREAM if mine else LINE_INKS[seat]
        ui.polyline(rect, [points[-1], (name_at[0] - 4, name_at[1])], theme.EDGE, 1)
        ui.polyline(rect, points, ink, 3.5 if mine else 2)
        ui.panel(box(points[-1], 7, 7), ink, 3.5)
        ui.text(names[seat], name_at, theme.TINY, ink, "midleft", 62)
