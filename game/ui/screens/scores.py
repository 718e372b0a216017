"""The score sheet, a line a deal."""

from functools import partial

from pygame import FRect

from game.engine.match import Match, Result
from game.engine.record import Record
from game.ui.dialog import Overlay
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, columns
from game.ui.kit.widgets import button
from game.ui.scene import Host
from game.ui.screens.page import Paged
from game.ui.screens.result import DealResult
from game.words.catalogue import say
from game.words.results import score_cell, total_label
from game.words.rules import FORMAT_NAMES
from game.words.table import score_text, seat_names

ROWS, ROW_HEIGHT = 9, 44


class Scores(Overlay, Paged):
    def __init__(self, app: Host, record: Record, match: Match, seat: int | None) -> None:
        super().__init__(app)
        self.record, self.match, self.seat = record, match, seat
        self.pages = max(-(-len(match.results) // ROWS), 1)
        self.page = self.pages - 1

    def draw(self, ui: Canvas) -> None:
        match, players = self.match, self.record.players
        rows = min(max(len(match.results), 1), ROWS)
        title = say("Scores · {format}", format=FORMAT_NAMES[match.format])
        room = self.sheet(ui, title, max(820, 260 + 150 * len(players)), 170 + rows * ROW_HEIGHT)
        self.close_button(ui, room)
        self.draw_pager(ui, (room.right - 270, room.y - 36))
        cells = columns(FRect(room.x + 140, room.y, room.w - 140, room.h), len(players), 0)
        for cell, player, name in zip(
            cells, players, seat_names(self.record, self.seat), strict=True
        ):
            ui.player(player, (cell.centerx, room.y + 28), 44)
            ui.text(name, (cell.centerx, room.y + 66), theme.LABEL, room=cell.w - 8)

        top = room.y + 86
        if not match.results:
            ui.text(say("No deal has finished yet"), (room.centerx, top + 22), colour=theme.MUTED)
        for place in range(self.page * ROWS, min((self.page + 1) * ROWS, len(match.results))):
            line = FRect(room.x, top + place % ROWS * ROW_HEIGHT, room.w, ROW_HEIGHT - 6)
            self._draw_deal(ui, line, cells, place, match.results[place])

        y = top + rows * ROW_HEIGHT + 24
        ui.text(total_label(match.format), (room.x + 8, y), theme.LABEL, anchor="midleft")
        for cell, score in zip(cells, match.scores, strict=True):
            ui.text(score_text(score, match.format), (cell.centerx, y), theme.HEADING, theme.GOLD)
        footer = say("Match number {number}", number=self.record.number)
        ui.text(footer, (room.x + 8, room.bottom - 8), theme.SMALL, theme.MUTED, "midleft")

    def _draw_deal(
        self, ui: Canvas, line: FRect, cells: list[FRect], place: int, result: Result
    ) -> None:
        ui.panel(line, theme.FAINT, line.h / 2)
        show = partial(self._show, result)
        label = say("Deal {number}", number=result.deal.number)
        button(ui, FRect(line.topleft, (120, line.h)), f"result-{place + 1}", label, show)
        for seat, cell in enumerate(cells):
            won = seat == result.deal.winner
            text = score_cell(result.deal, seat)
            ui.text(text, (cell.centerx, line.centery), colour=theme.GREEN if won else theme.CREAM)

    def _show(self, result: Result) -> None:
        self.app.open(DealResult(self.app, self.record, result, self.seat))
