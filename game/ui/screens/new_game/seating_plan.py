"""The table as it is being set up: who sits where, and which seats are still free."""

from collections.abc import Callable
from functools import partial

from pygame import FRect, Vector2

from game.bots.cast import CHARACTERS
from game.play.seating import chosen_opponents, seated_people, seats_for_bots
from game.storage.settings import Setup
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, box, own_portrait
from game.ui.kit.controls import Control
from game.ui.kit.widgets import add_control
from game.ui.parts.decorations import framed_portrait, little_table, portrait_ring
from game.words.catalogue import say
from game.words.characters import name_of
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


def draw_seating_plan(ui: Canvas, rect: FRect, setup: Setup, choose: Callable[[int], None]) -> None:
    """A click on a seat calls `choose` with its number."""
    table = rect.inflate(-SEAT_SIZE + 10, -SEAT_SIZE + 4)
    little_table(ui, table)
    x, y = table.center
    ui.text(format_name(setup.format), (x, y - 16), theme.DISPLAY, room=table.w - 120)
    ui.text(rules_name(setup.rules), (x, y + 20), theme.SMALL, theme.MUTED, room=table.w - 140)
    framed_portrait(ui, own_portrait(ui.settings.portrait), _on_the_rim(table, 90), SEAT_SIZE)
    bots = dict(zip(seats_for_bots(setup), chosen_opponents(setup), strict=False))
    people = seated_people(setup)
    for seat, angle in enumerate(ANGLES[setup.players], start=1):
        at, name = _on_the_rim(table, angle), ""
        if person := people.get(seat):
            framed_portrait(ui, own_portrait(person.portrait), at, SEAT_SIZE, theme.GOLD)
            name = person.name
            _draw_name(ui, name, at)
        elif bot := bots.get(seat):
            framed_portrait(ui, bot, at, SEAT_SIZE, theme.CHOSEN_EDGE)
            name = name_of(CHARACTERS[bot])
        else:
            portrait_ring(ui, at, SEAT_SIZE)
            ui.text("?", at, theme.DISPLAY, theme.MUTED)
        ring, label = box(at, SEAT_SIZE + 8, SEAT_SIZE + 8), say("Seat {number}", number=seat + 1)
        control = Control(f"seat-{seat + 1}", ring, partial(choose, seat), label=label)
        control.value = name or say("A computer rival")
        if add_control(ui, control, ring.w / 2):
            ui.panel(ring, None, ring.w / 2, theme.CREAM, 3)


def _draw_name(ui: Canvas, name: str, face: Vector2) -> None:
    width = min(ui.width_of(name, theme.TINY) + 12, SEAT_SIZE + 14)
    plate = box(face + Vector2(0, SEAT_SIZE / 2), width, 22)
    ui.panel(plate, theme.SOLID_PANEL, 7, theme.GOLD, 1)
    ui.text(name, plate.center, theme.TINY, room=width - 6)


def _on_the_rim(table: FRect, angle: float) -> Vector2:
    return table.center + Vector2(0.5, 0).rotate(angle).elementwise() * Vector2(table.size)
