"""The end of a match: the winner, the standings and the change in rating."""

from collections.abc import Sequence
from functools import partial
from math import inf

from pygame import FRect, Vector2

from game.play.live_seat import LiveSeat
from game.progress.statistics import load_rating_change
from game.ui.dialog import Answer, draw_answers
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, Mood, box, columns
from game.ui.kit.confetti import draw_confetti, draw_rays
from game.ui.kit.easing import progress_in
from game.ui.kit.scenery import draw_backdrop
from game.ui.kit.widgets import caption, divider, sheet
from game.ui.parts.list_row import draw_list_row
from game.ui.parts.page import page_frame
from game.ui.parts.stored_matches import HistoryQuery
from game.ui.scene import Host, Scene
from game.ui.screens.trophies import STRIP_BOTTOM, NewTrophies
from game.words.catalogue import say, say_count
from game.words.results.outcomes import match_headline, placing_text, rating_note
from game.words.results.scores import score_text, score_unit
from game.words.rules import format_name
from game.words.table.status import seat_names

SHEET_WIDTH, ROW_PITCH, RATING_HEIGHT = 520, 62, 130
PORTRAIT = 240
HEADLINE = theme.Style(54, theme.SERIF)
ROWS_SECONDS, RATING_SECONDS = 1.0, 0.8
"""How long the standings take to appear, last place first, and then the rating to change."""


class MatchEnd(Scene):
    def __init__(
        self, app: Host, live: LiveSeat, match_id: str, number: int, buttons: Sequence[Answer]
    ) -> None:
        super().__init__(app)
        self.players, self.board, self.seat = live.players, live.scoreboard, live.seat
        self.number, self.buttons = number, buttons
        self.names = seat_names(live.players, live.seat)
        self.order, self.leader = self.board.standings, self.board.sole_leader
        self.won = self.leader == live.seat
        self.began = app.now
        self.rating = HistoryQuery(self, partial(load_rating_change, match_id=match_id))
        self.trophies = NewTrophies(self, match_id)
        app.sound("match_won" if self.won else "lose")

    @property
    def seconds_shown(self) -> float:
        return self.app.settings.animated(self.app.now - self.began)

    @property
    def is_animating(self) -> bool:
        return self.seconds_shown < ROWS_SECONDS + RATING_SECONDS

    def press(self, point: Vector2) -> None:
        self.began = -inf

    def key(self, key: int, mods: int) -> bool:
        """Skip the animation and swallow the key, so that Enter does not also start a match."""
        was_animating, self.began = self.is_animating, -inf
        return was_animating

    def back(self) -> None:
        self.app.go_home()

    def draw(self, ui: Canvas) -> None:
        draw_backdrop(ui)
        page = page_frame(ui).inflate(-40, -40)
        stage = FRect(page.topleft, (page.w - SHEET_WIDTH - 30, page.h - 70))
        self._draw_winner(ui, stage)
        height = 108 + len(self.order) * ROW_PITCH + RATING_HEIGHT
        panel = box((page.right - SHEET_WIDTH / 2, stage.centery), SHEET_WIDTH, height)
        panel.top = max(panel.top, STRIP_BOTTOM + 4)
        self._draw_sheet(ui, panel)
        row = box((page.centerx, page.bottom - 16), 230 * len(self.buttons), 50)
        draw_answers(ui, columns(row, len(self.buttons), 16), self.buttons)
        self.trophies.draw(ui)
        ui.moving |= self.is_animating
        if self.won:
            draw_confetti(ui, self.began)

    def _draw_winner(self, ui: Canvas, stage: FRect) -> None:
        champion, x, y = self.order[0], stage.centerx, stage.centery - 76
        ring = box((x, y), PORTRAIT + 18, PORTRAIT + 18)
        if self.won:
            draw_rays(ui, box((x, y), 620, 620))
        else:
            ui.glow(ring, theme.FAINT_GOLD_GLOW, ring.w / 2, 60)
        ui.panel(ring, theme.BRASS_LIGHT, ring.w / 2, theme.DARK, 1, theme.BRASS)
        ui.player(self.players[champion], (x, y), PORTRAIT, "pleased")
        if self.leader is not None:
            medal = box((x, ring.bottom - 6), 64, 64)
            ui.panel(medal, theme.WOOD[0], 32, theme.BRASS_LIGHT, 3, theme.WOOD[1])
            ui.icon("trophy", medal.center, 34, theme.BRASS_LIGHT)
        headline = match_headline(self.leader, self.names, self.seat, self.board.format)
        lines = ui.lines(headline, stage.w, HEADLINE)
        for row, line in enumerate(lines):
            ui.text(line, (x, y + 206 + row * 58), HEADLINE)
        place = self.board.place_of(self.seat)
        placing = placing_text(place) if self.won or place > 1 else ""
        at = x, y + 200 + len(lines) * 58
        ui.text(placing, at, theme.Style(19), theme.MUTED, room=stage.w)

    def _draw_sheet(self, ui: Canvas, rect: FRect) -> None:
        sheet(ui, rect)
        room, board = rect.inflate(-60, -48), self.board
        title = say("Standings") if board.winner is None else say("Final standings")
        ui.text(title, (room.centerx, room.y + 16), theme.SUBHEAD)
        about = [format_name(board.format)]
        if board.deals_scored != board.format.deals:
            about.append(say_count("{count} deal", "{count} deals", board.deals_scored))
        about.append(say("Match number {number}", number=self.number))
        at = room.centerx, room.y + 48
        ui.text(" · ".join(about), at, theme.SMALL, theme.MUTED, room=room.w)
        for line, seat in enumerate(self.order):
            if self.seconds_shown >= ROWS_SECONDS * (1 - line / len(self.order)):
                row = FRect(room.x, room.y + 74 + line * ROW_PITCH, room.w, ROW_PITCH - 4)
                self._draw_standing(ui, row, seat)
        top = rect.bottom - RATING_HEIGHT
        divider(ui, room.x, room.right, top)
        self._draw_rating(ui, FRect(room.x + 8, top + 10, room.w - 16, RATING_HEIGHT - 34))

    def _draw_standing(self, ui: Canvas, row: FRect, seat: int) -> None:
        y, format, won = row.centery, self.board.format, seat == self.leader
        draw_list_row(ui, row, lit=won)
        mood: Mood | None = "pleased" if won else None
        ui.text(str(self.board.place_of(seat)), (row.x + 26, y), theme.HEADING, theme.MUTED)
        ui.player(self.players[seat], (row.x + 72, y), 46, mood)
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
        ui.text(say("Your rating"), (room.x, y), theme.SUBHEAD, anchor="midleft")
        if rating is None:
            return
        before = round(rating.rating - rating.change)
        share = progress_in(self.seconds_shown, ROWS_SECONDS, ROWS_SECONDS + RATING_SECONDS)
        moved = round((round(rating.rating) - before) * share)
        right = room.right
        if rating.rated:
            ink = theme.GREEN if moved > 0 else theme.CORAL if moved else theme.MUTED
            ui.text(f"{moved:+}", (right, y + 2), theme.HEADING, ink, "midright")
            right -= 70
        ui.text(str(before + moved), (right, y), theme.TITLE, anchor="midright")
        ui.paragraph(rating_note(rating), (room.x, y + 26), room.w, theme.SMALL, theme.MUTED)
