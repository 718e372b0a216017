"""Draws this computer's players as rows to choose from."""

from collections.abc import Sequence

from pygame import FRect

from game.storage.players import Member, distinct_names
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, own_portrait
from game.ui.kit.widgets import Press, tile
from game.ui.parts.decorations import framed_portrait
from game.words.table.status import unnamed_template

ROW_HEIGHT, ROW_PITCH, MOST_ROWS = 64, 72, 6


def member_names(members: Sequence[Member]) -> list[str]:
    return distinct_names(members, unnamed_template())


def list_height(rows: int) -> float:
    return min(rows, MOST_ROWS) * ROW_PITCH


def draw_member(
    ui: Canvas, row: FRect, index: int, name: str, portrait: int, press: Press, lit: bool
) -> None:
    tile(ui, row, f"player-{index + 1}", name, press, lit=lit, preferred=lit)
    framed_portrait(ui, own_portrait(portrait), (row.x + 40, row.centery), 46)
    ui.text(name, (row.x + 80, row.centery), theme.HEADING, anchor="midleft", room=row.w - 130)
    if lit:
        ui.icon("tick", (row.right - 28, row.centery), 20, theme.CHOSEN_EDGE)
