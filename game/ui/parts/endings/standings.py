"""The sheet with a match's standings, which arrive last place first, and the change in rating."""

from functools import partial

from pygame import FRect

from game.engine.scoreboard import people_among
from game.play.live_seat import LiveSeat
from game.progress.statistics import load_rating_change
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, Mood, box
from game.ui.kit.easing import progress_in
from game.ui.kit.widgets import caption, divider, sheet
from game.ui.parts.endings.ending import Ending
from game.ui.parts.list_row import draw_list_row
from game.ui.parts.medal import draw_place
from game.ui.parts.stored_matches import HistoryQuery
from game.words.catalogue import say, say_count, sentences
from game.words.results.outcomes import rating_note
from game.words.results.scores import score_text, score_unit, score_with_unit
from game.words.rules import format_name
from game.words.table.status import seat_names

SHEET_WIDTH, ROW_PITCH, RATING_HEIGHT = 520, 62, 130
ROWS_SECONDS, RATING_SECONDS = 1.0, 0.8
STANDINGS_SECONDS = ROWS_SECONDS + RATING_SECONDS


class Standings:
    def __init__(self, scene: Ending, live: LiveSeat, match_id: str, number: int | None) -> None:
        self._scene, self.number = scene, number
        self.players, self.board = live.players, live.scoreboard
        self.names = seat_names(live.players, live.seat)
        self.order, self.leader = self.board.standings, self.board.sole_leader
        self.rating = HistoryQuery(scene, partial(load_rating_change, match_id=match_id))

    def draw(self, ui: Canvas, right: float, centre_y: float) -> None:
        height = 108 + len(self.order) * ROW_PITCH + RATING_HEIGHT
        self._draw_sheet(ui, box((right - SHEET_WIDTH / 2, centre_y), SHEET_WIDTH, height))

    def _draw_sheet(self, ui: Canvas, rect: FRect) -> None:
        sheet(ui, rect)
        room, board = rect.inflate(-60, -48), self.board
        title = say("Standings") if board.winner is None else say("Final standings")
        ui.text(title, (room.centerx, room.y + 16), theme.SUBHEAD)
        about = [format_name(board.format)]
        if board.deals_scored != board.format.deals:
            about.append(say_count("{count} deal", "{count} deals", board.deals_scored))
        if self.number is not None:
            about.append(say("Match number {number}", number=self.number))
        at = room.centerx, room.y + 48
        with ui.told_as(about[0]):  # The score sheet has the match's long number.
            ui.text(" · ".join(about), at, theme.SMALL, theme.MUTED, room=room.w)
        for line, seat in enumerate(self.order):
            if self._scene.seconds_shown >= ROWS_SECONDS * (1 - line / len(self.order)):
                row = FRect(room.x, room.y + 74 + line * ROW_PITCH, room.w, ROW_PITCH - 4)
                with ui.told_as(self._standing_in_words(seat)):
                    self._draw_standing(ui, row, seat)
        top = rect.bottom - RATING_HEIGHT
        divider(ui, room.x, room.right, top)
        self._draw_rating(ui, FRect(room.x + 8, top + 10, room.w - 16, RATING_HEIGHT - 34))

    def _standing_in_words(self, seat: int) -> str:
        score = score_with_unit(self.board.scores[seat], self.board.format)
        words = ", ".join(filter(None, (score, self._exit_note(seat))))
        return f"{self.board.place_of(seat)}. {self.names[seat]}: {words}"

    def _draw_standing(self, ui: Canvas, row: FRect, seat: int) -> None:
        y, format, won = row.centery, self.board.format, seat == self.leader
        draw_list_row(ui, row, lit=won)
        mood: Mood | None = "pleased" if won else None
        draw_place(ui, (row.x + 27, y), 36, self.board.place_of(seat))
        ui.player(self.players[seat], (row.x + 75, y), 46, mood)
        caption(ui, row.move(96, 0), self.names[seat], self._exit_note(seat), 210)
        score = score_text(self.board.scores[seat], format)
        ui.text(score, (row.right - 80, y), theme.HEADING, anchor="midright")
        unit = score_unit(format)
        ui.text(unit, (row.right - 72, y + 2), theme.SMALL, theme.MUTED, "midleft", 64)

    def _exit_note(self, seat: int) -> str:
        """Say when a seat went out, since that and not the score decides its place."""
        format = self.board.format
        if self.board.still_in[seat]:
            return ""
        last = next(each for each in reversed(self.board.results) if each.deal.outcomes[seat])
        if not format.limit:
            return say("Lost the tie-break") if last.deal.number > format.deals else ""
        return say("Out in deal {number}", number=last.deal.number)

    def _draw_rating(self, ui: Canvas, room: FRect) -> None:
        rating, y = self.rating.answer_if_complete, room.y + 28
        if len(people_among(self.players)) > 1:
            keeper = self.names[people_among(self.players)[0]]
            note = sentences(
                say("A match between people counts for no rating, star or trophy."),
                say("It is kept in {name}'s History.", name=keeper),
            )
            ui.centred_lines(note, room.center, room.w, theme.SMALL, theme.MUTED)
            return
        title = say("Your rating")
        with ui.told_as():
            ui.text(title, (room.x, y), theme.SUBHEAD, anchor="midleft")
        if rating is None:
            return
        before = round(rating.rating - rating.change)
        share = progress_in(self._scene.seconds_shown, ROWS_SECONDS, ROWS_SECONDS + RATING_SECONDS)
        moved = round((round(rating.rating) - before) * share)
        right = room.right
        if rating.rated:
            ink = theme.GREEN if moved > 0 else theme.CORAL if moved else theme.MUTED
            with ui.told_as():
                ui.text(f"{moved:+}", (right, y + 2), theme.HEADING, ink, "midright")
            right -= 70
        with ui.told_as(f"{title}: {before + moved}" + f" ({moved:+})" * bool(rating.rated)):
            ui.text(str(before + moved), (right, y), theme.TITLE, anchor="midright")
        ui.paragraph(rating_note(rating), (room.x, y + 26), room.w, theme.SMALL, theme.MUTED)
