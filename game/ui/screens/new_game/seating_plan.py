"""The table as it is being set up: who sits where, and which seats are still free."""

from pygame import FRect, Vector2

from game.play.seating import chosen_opponents
from game.storage.settings import Setup
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, own_portrait
from game.ui.parts.decorations import framed_portrait, little_table, portrait_ring
from game.words.rules import format_name, rules_name

SEAT_SIZE = 58
ANGLES = {
    2: (270,),
    3: (228, 312),
    4: (180, 270, 360),
    5: (180, 243, 297, 360),
    6: (160, 222, 270, 318, 380),
}
"""The rivals' seats for each number of players, in degrees clockwise from 3 o'clock."""


def draw_seating_plan(ui: Canvas, rect: FRect, setup: Setup) -> None:
    table = rect.inflate(-SEAT_SIZE + 10, -SEAT_SIZE + 4)
    little_table(ui, table)
    x, y = table.center
    ui.text(format_name(setup.format), (x, y - 16), theme.DISPLAY, room=table.w - 120)
    ui.text(rules_name(setup.rules), (x, y + 20), theme.SMALL, theme.MUTED, room=table.w - 140)
    framed_portrait(ui, own_portrait(ui.settings.portrait), _on_the_rim(table, 90), SEAT_SIZE)
    chosen = chosen_opponents(setup)
    for index, angle in enumerate(ANGLES[setup.players]):
        at = _on_the_rim(table, angle)
        if index < len(chosen):
            framed_portrait(ui, chosen[index], at, SEAT_SIZE, theme.CHOSEN_EDGE)
        else:
            portrait_ring(ui, at, SEAT_SIZE)
            ui.text("?", at, theme.DISPLAY, theme.MUTED)


def _on_the_rim(table: FRect, angle: float) -> Vector2:
    return table.center + Vector2(0.5, 0).rotate(angle).elementwise() * Vector2(table.size)
