"""The score sheet, with a row for each deal, and for going out and rejoining."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame
from pygame import FRect

from game.engine.scoreboard import Player, Scoreboard
from game.play.score_sheet import Row, RowKind, sheet_rows
from game.ui.dialog import Sheet
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, Mood, columns
from game.ui.kit.pane import BAR_ROOM
from game.ui.kit.scrolling import scrolling, visible_rows
from game.ui.kit.widgets import BUTTON_HEIGHT, button
from game.ui.scene import Host
from game.ui.table.dialogs.deal_result import DealResult
from game.words.catalogue import say
from game.words.results.score_sheet import cell_words, row_label, total_label
from game.words.results.scores import score_text, score_with_unit
from game.words.rules import format_name
from game.words.table.status import seat_names

MAX_VISIBLE_ROWS, ROW_PITCH = 9, 44
HEADER_HEIGHT, FOOTER_HEIGHT, LABEL_WIDTH = 92, 112, 150
ROW_INKS = {RowKind.OUT: theme.CORAL, RowKind.REJOIN: theme.BLUE}


class Scores(Sheet):
    def __init__(
        self,
        app: Host,
        players: Sequence[Player],
        board: Scoreboard,
        seat: int | None,
        match_number: int | None,
        review: Callable[[int], object] | None = None,
    ) -> None:
        """`review` opens the review of the deal with that index, where there is one."""
        super().__init__(app)
        self._review = review
        self.players, self.scoreboard = players, board
        self.seat, self.match_number = seat, match_number
        self.rows = sheet_rows(board)

    def draw(self, ui: Canvas) -> None:
        board, players = self.scoreboard, len(self.players)
        height = len(self.rows) * ROW_PITCH
        body_height = min(max(height, ROW_PITCH), MAX_VISIBLE_ROWS * ROW_PITCH)
        title = say("Scores · {format}", format=format_name(board.format))
        sheet_height = HEADER_HEIGHT + body_height + FOOTER_HEIGHT
        room = self.sheet(ui, title, max(680, 250 + 164 * players), sheet_height)
        width = room.w - LABEL_WIDTH - BAR_ROOM
        cells = columns(FRect(room.x + LABEL_WIDTH, room.y, width, room.h), players, 0)
        body = FRect(room.x, room.y + HEADER_HEIGHT, room.w, body_height)

        names = seat_names(self.players, self.seat)
        totals = zip(names, board.scores, strict=True)
        with ui.told_as(
            *(f"{name}: {score_with_unit(each, board.format)}" for name, each in totals)
        ):
            self._draw_players(ui, cells)
        if not self.rows:
            ui.text(say("No deal has finished yet"), body.center, colour=theme.MUTED)
        with scrolling(ui, body, "sheet", height, show=(height, height)) as lines:
            for index in visible_rows(ui, body, lines, ROW_PITCH, len(self.rows)):
                line = FRect(lines.x, lines.y + index * ROW_PITCH, lines.w, ROW_PITCH)
                self._draw_row(ui, line, cells, self.rows[index])
        with ui.told_as():
            self._draw_totals(ui, FRect(room.x, body.bottom + 6, room.w, 52), cells)

        close = FRect(room.right - 140, room.bottom - BUTTON_HEIGHT, 140, BUTTON_HEIGHT)
        button(ui, close, "close", say("Close"), self.close, preferred=True)
        if self.match_number is not None:
            footer = say("Match number {number}", number=self.match_number)
            ui.text(footer, (room.x + 8, close.centery), theme.SMALL, theme.MUTED, "midleft")

    def key(self, key: int, mods: int) -> bool:
        if key == pygame.K_b:
            self.close()
        return key == pygame.K_b

    def _draw_players(self, ui: Canvas, cells: list[FRect]) -> None:
        board, names = self.scoreboard, seat_names(self.players, self.seat)
        for seat, (cell, player) in enumerate(zip(cells, self.players, strict=True)):
            mood: Mood | None = "pleased" if seat == board.winner else None
            mood = "out" if board.format.puts_out(board.scores[seat]) else mood
            ui.player(player, (cell.centerx, cell.y + 26), 56, mood)
            ui.text(names[seat], (cell.centerx, cell.y + 72), theme.LABEL, room=cell.w - 8)

    def _draw_row(self, ui: Canvas, line: FRect, cells: list[FRect], row: Row) -> None:
        label, ink = row_label(row, self.scoreboard), ROW_INKS.get(row.kind, theme.CREAM)
        label_rect = FRect(line.x + 6, line.y + 5, LABEL_WIDTH - 16, line.h - 10)
        ui.panel(FRect(line.topleft, (line.w, 1)), theme.BUTTON, 0)
        winner = None
        if row.kind is RowKind.DEAL:
            show = partial(self._show, row.result_index)
            button(ui, label_rect, f"result-{row.result_index + 1}", label, show)
            winner = self.scoreboard.results[row.result_index].deal.winner
        else:
            ui.text(label, label_rect.center, theme.BODY, ink, room=label_rect.w)
        words = [cell_words(row, seat, self.scoreboard) for seat in range(len(cells))]
        named = zip(seat_names(self.players, self.seat), words, strict=True)
        with ui.told_as(
            "; ".join(
                f"{name}: {', '.join(filter(None, cell))}" for name, cell in named if any(cell)
            )
        ):
            self._draw_cells(ui, line, cells, words, winner, ink)

    def _draw_cells(
        self,
        ui: Canvas,
        line: FRect,
        cells: list[FRect],
        words: list[tuple[str, str]],
        winner: int | None,
        ink: theme.Colour,
    ) -> None:
        for seat, (cell, (figure, note)) in enumerate(zip(cells, words, strict=True)):
            colour = theme.GREEN if seat == winner else ink
            if not figure:
                ui.text(note, (cell.centerx, line.centery), theme.SMALL, colour, room=cell.w)
                continue
            edge = _right_edge_of_numbers(cell)
            ui.text(figure, (edge, line.centery), theme.LABEL, colour, "midright")
            colour = theme.MUTED if colour == theme.CREAM else colour
            at = edge + 8, line.centery + 1
            ui.text(note, at, theme.SMALL, colour, "midleft", cell.right + 6 - at[0])

    def _draw_totals(self, ui: Canvas, row: FRect, cells: list[FRect]) -> None:
        format = self.scoreboard.format
        for y in (row.y - 3, row.y):
            ui.panel(FRect(row.x, y, row.w, 1), theme.BRASS, 0)
        at = row.x + 8, row.centery
        ui.text(total_label(format), at, theme.LABEL, anchor="midleft", room=LABEL_WIDTH - 12)
        for cell, score in zip(cells, self.scoreboard.scores, strict=True):
            ink = theme.CORAL if format.puts_out(score) else theme.CREAM
            at = _right_edge_of_numbers(cell), row.centery
            ui.text(score_text(score, format), at, theme.HEADING, ink, "midright")

    def _show(self, index: int) -> None:
        result, review = self.scoreboard.results[index], self._review
        press = partial(review, index) if review else None
        self.app.open(DealResult(self.app, self.players, result, self.seat, review=press))


def _right_edge_of_numbers(cell: FRect) -> float:
    """Return the x at which a column's numbers end, since they are right-aligned."""
    return cell.centerx + 2
