"""The table as it is being set up: who sits where, and which seats are still free."""

from pygame import FRect, Vector2

from game.play.seating import chosen_opponents
from game.storage.settings import Setup
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, own_portrait
from game.ui.parts.decorations import cameo, little_table, mount
from game.words.rules import format_name, rules_name

SEAT = 58
ANGLES = {
    2: (270,),
    3: (228, 312),
    4: (180, 270, 360),
    5: (180, 243, 297, 360),
    6: (160, 222, 270, 318, 380),
}
"""Where the rivals sit, by the number of players: degrees clockwise from the right."""


def draw_seating_plan(ui: Canvas, rect: FRect, setup: Setup) -> None:
    table = rect.inflate(-SEAT + 10, -SEAT + 4)
    little_table(ui, table)
    x, y = table.center
    ui.text(format_name(setup.format), (x, y - 16), theme.DISPLAY, room=table.w - 120)
    ui.text(rules_name(setup.rules), (x, y + 20), theme.SMALL, theme.MUTED, room=table.w - 140)
    cameo(ui, own_portrait(ui.settings.portrait), _on_the_rim(table, 90), SEAT)
    chosen = chosen_opponents(setup)
    for place, angle in enumerate(ANGLES[setup.players]):
        at = _on_the_rim(table, angle)
        if place < len(chosen):
            cameo(ui, chosen[place], at, SEAT, theme.CHOSEN_EDGE)
        else:
            mount(ui, at, SEAT)
            ui.text("?", at, theme.DISPLAY, theme.MUTED)


def _on_the_rim(table: FRect, angle: float) -> Vector2:
    return table.center + Vector2(0.5, 0).rotate(angle).elementwise() * Vector2(table.size)
