"""Draws the places of all who have played a contest."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.engine.record import Record
from game.engine.scoreboard import Player, place_among
from game.progress.contest import DEALS
from game.storage.saved_match import entrant_of
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.pane import BAR_ROOM
from game.ui.kit.scrolling import scrolling, visible_rows
from game.ui.kit.widgets import sheet, tile
from game.ui.parts.list_row import draw_list_row
from game.ui.parts.medal import draw_place
from game.words.catalogue import say

ROW_PITCH, FIGURE_PITCH, HEAD_HEIGHT = 53, 100, 48


class Row(NamedTuple):
    name: str
    player: Player
    nets: tuple[int, ...]
    """The result of each deal. It is empty while a character is still playing."""
    record: Record | None = None

    @property
    def net(self) -> int:
        return sum(self.nets)


def row_of(name: str, record: Record) -> Row:
    return Row(name, record.players[0], entrant_of(record).nets, record)


def place_of(row: Row, rows: Sequence[Row]) -> int:
    return place_among(row.net, (each.net for each in rows))


def draw_places(
    ui: Canvas,
    board: FRect,
    rows: Sequence[Row],
    lit: Sequence[Row],
    share_shown: float,
    choose: Callable[[Row], object] | None,
) -> None:
    """The rows arrive from the last to the first. With `choose`, they can be clicked."""
    sheet(ui, board, ornate=False)
    room = board.inflate(-32, -24)
    body = FRect(room.x, room.y + HEAD_HEIGHT, room.w, room.h - HEAD_HEIGHT)
    right = room.right - 24 - BAR_ROOM * (len(rows) * ROW_PITCH > body.h)
    columns = [right - index * FIGURE_PITCH for index in range(DEALS, -1, -1)]
    heads = [*(say("Deal {number}", number=deal + 1) for deal in range(DEALS)), say("Total")]
    for x, head in zip(columns, heads, strict=True):
        with ui.told_as():
            ui.text(head, (x, room.y + 22), theme.SMALL, theme.MUTED, "midright", FIGURE_PITCH - 8)
    is_ranked = len(rows) > 1 and all(row.nets for row in rows)
    with scrolling(ui, body, "places", len(rows) * ROW_PITCH) as lines:
        for index in visible_rows(ui, body, lines, ROW_PITCH, len(rows)):
            row = rows[index]
            rect = FRect(lines.x, lines.y + index * ROW_PITCH, lines.w, ROW_PITCH - 4)
            if share_shown < 1 - index / len(rows):
                continue
            place = place_of(row, rows) if is_ranked else None
            words = _row_in_words(row, place)
            if choose:
                tile(ui, rect, f"place-{index + 1}", words, partial(choose, row), lit=row in lit)
            else:
                draw_list_row(ui, rect, lit=row in lit)
            with ui.told_as("" if choose else words):
                if len(rows) > 1:
                    draw_place(ui, (rect.x + 28, rect.centery), 36, place)
                _draw_row(ui, rect, row, columns)


def _row_in_words(row: Row, place: int | None) -> str:
    if not row.nets:
        return ""
    deals = ", ".join(f"{net:+}" for net in row.nets[:DEALS])
    return f"{f'{place}. ' if place else ''}{row.name}: {row.net:+} ({deals})"


def _draw_row(ui: Canvas, rect: FRect, row: Row, columns: Sequence[float]) -> None:
    y = rect.centery
    ui.player(row.player, (rect.x + 76, y), 40, None if row.nets else "thinking")
    ui.text(row.name, (rect.x + 108, y), theme.LABEL, anchor="midleft", room=200)
    for x, net in zip(columns, row.nets[:DEALS], strict=False):
        ui.text(f"{net:+}", (x, y), theme.BODY, theme.GREEN if net > 0 else theme.CORAL, "midright")
    if row.nets:
        ui.text(f"{row.net:+}", (columns[-1], y), theme.HEADING, anchor="midright")
    else:
        ui.text(say("Playing your cards…"), (columns[-1], y), theme.SMALL, theme.MUTED, "midright")
