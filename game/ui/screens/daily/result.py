"""A daily deal's result: the player among the ten characters, who all had the same cards."""

from datetime import date
from functools import partial
from math import inf

from msgspec.structs import replace
from pygame import FRect

from game.bots.cast import CHARACTERS
from game.coach.worker_tasks import daily_rivals_for
from game.engine.scoreboard import place_among
from game.play.seating import player_for
from game.progress.daily import DEALS, daily_place, is_in_the_streak, streak_to
from game.progress.overview import load_progress
from game.storage.saved_match import DailyRivals, Entrant, OpenMatch
from game.storage.summary import summarise
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, box
from game.ui.kit.confetti import draw_confetti
from game.ui.kit.text import clipboard
from game.ui.kit.widgets import Press, button, sheet
from game.ui.parts.endings.ending import Ending
from game.ui.parts.endings.new_trophies import NewTrophies
from game.ui.parts.list_row import draw_list_row
from game.ui.parts.medal import draw_place
from game.ui.parts.page import Page
from game.ui.parts.stored_matches import HistoryQuery
from game.ui.scene import Host
from game.ui.screens.daily.side_by_side import SideBySide
from game.ui.screens.review.review import Review
from game.words.catalogue import say, sentences
from game.words.characters import name_of
from game.words.dates import day_text
from game.words.progress.daily import place_text, result_line

TABLE_WIDTH, ROW_PITCH, FIGURE_PITCH = 760, 53, 100
ROWS_SECONDS = 1.4
"""How long the places take to arrive, from the last to the first."""


class DailyResult(Page, Ending):
    def __init__(self, app: Host, day: date, played: OpenMatch, back: Press) -> None:
        super().__init__(app)
        self.day, self.played, self.summary, self._back = day, played, summarise(played), back
        self.progress = HistoryQuery(self, load_progress)
        self.trophies: NewTrophies | None = None
        self.began = -inf
        self._is_copied = False
        if played.saved.daily_field is None:
            job = app.worker.run_long(daily_rivals_for, played.saved.record, DEALS)
            self.when_done(job, self._store_rivals)

    def _store_rivals(self, rivals: DailyRivals) -> None:
        self.played = self.played._replace(saved=replace(self.played.saved, daily_field=rivals))
        self.summary, self.began = summarise(self.played), self.app.now
        self.app.store.amend(self.played)
        self.trophies = NewTrophies(self, self.summary.id, ROWS_SECONDS + 0.3)
        self.app.sound("match_won" if daily_place(self.summary) == 1 else "group")

    def back(self) -> None:
        self._back()

    def arrival_times(self) -> list[float]:
        return self.trophies.arrival_times() if self.trophies else []

    @property
    def length(self) -> float:
        return max(ROWS_SECONDS, self.trophies.length if self.trophies else 0)

    def draw(self, ui: Canvas) -> None:
        room, rivals = self.frame(ui, day_text(self.day)), self.played.saved.daily_field
        self._draw_table(ui, room.move_to(w=TABLE_WIDTH), rivals)
        side = room.move_to(w=room.w - TABLE_WIDTH - 16, right=room.right)
        sheet(ui, side)
        inside = side.inflate(-64, -60)
        is_ranked = self.seconds_shown >= ROWS_SECONDS
        self._draw_side(ui, inside, rivals if is_ranked else None)
        if self.trophies:
            self.trophies.draw(ui, FRect(inside.x, inside.y + 308, inside.w, 120))
        if daily_place(self.summary) == 1:
            draw_confetti(ui, self.began + ROWS_SECONDS)

    def _draw_table(self, ui: Canvas, board: FRect, rivals: DailyRivals | None) -> None:
        """Until the rivals have played, the player's row stands above their thinking faces."""
        sheet(ui, board, ornate=False)
        room, (saved, match) = board.inflate(-32, -24), self.played
        own = Entrant(saved.record.players[0], match.changes_for(0))
        entrants = [own, *(Entrant(player_for(bot), ()) for bot in CHARACTERS)]
        if rivals:
            entrants = sorted((own, *rivals.entrants), key=lambda each: -sum(each.nets))
        heads = [*(say("Deal {number}", number=deal + 1) for deal in range(DEALS)), say("Total")]
        columns = [room.right - 24 - index * FIGURE_PITCH for index in range(DEALS, -1, -1)]
        for x, head in zip(columns, heads, strict=True):
            ui.text(head, (x, room.y + 22), theme.SMALL, theme.MUTED, "midright", FIGURE_PITCH - 8)
        for line, each in enumerate(entrants):
            row = FRect(room.x, room.y + 48 + line * ROW_PITCH, room.w, ROW_PITCH - 4)
            if self.seconds_shown < ROWS_SECONDS * (1 - line / len(entrants)):
                continue
            draw_list_row(ui, row, lit=each is own)
            place, y = place_among(sum(each.nets), (sum(e.nets) for e in entrants)), row.centery
            draw_place(ui, (row.x + 28, y), 36, place if rivals else None)
            ui.player(each.player, (row.x + 76, y), 40, None if each.nets else "thinking")
            name = say("You") if each is own else name_of(each.player)
            ui.text(name, (row.x + 108, y), theme.LABEL, anchor="midleft", room=200)
            for x, net in zip(columns, each.nets[:DEALS], strict=False):
                ink = theme.GREEN if net > 0 else theme.CORAL
                ui.text(f"{net:+}", (x, y), theme.BODY, ink, "midright")
            if each.nets:
                ui.text(f"{sum(each.nets):+}", (columns[-1], y), theme.HEADING, anchor="midright")
            else:
                at = columns[-1], y
                ui.text(say("Playing your cards…"), at, theme.SMALL, theme.MUTED, "midright")

    def _draw_side(self, ui: Canvas, room: FRect, rivals: DailyRivals | None) -> None:
        app, (saved, match), x = self.app, self.played, room.centerx
        ui.player(saved.record.players[0], (x, room.y + 56), 110, "pleased")
        headline = place_text(self.summary) if rivals else f"{self.summary.net:+}"
        ui.text(headline, (x, room.y + 146), theme.DISPLAY, theme.GOLD, room=room.w)
        rival, net = name_of(saved.record.players[1]), f"{self.summary.net:+}"
        about = sentences(
            say("You played {name}, and ended on {net}.", name=rival, net=net),
            say("All ten rivals, even {name}, get your cards and your seat.", name=rival),
        )
        ui.paragraph(about, (room.x, room.y + 178), room.w, theme.SMALL, theme.MUTED)
        if rivals is None:
            return
        best = rivals.best_play
        compare = say("See how {name} played", name=name_of(best.players[0]))
        replay = partial(Review, app, saved.record, match.scoreboard)
        actions: tuple[tuple[str, str, Press], ...] = (
            ("compare", compare, lambda: app.open(SideBySide(app, saved.record, best))),
            ("review", say("Review your play"), lambda: app.open(replay())),
            ("copy", say("Copied") if self._is_copied else say("Copy the result"), self._copy),
        )
        for index, action in enumerate(actions):
            rect = box((x, room.bottom - 24 - (len(actions) - 1 - index) * 58), room.w, 46)
            button(ui, rect, *action, primary=index == 0)

    def _copy(self) -> None:
        days = self.progress.answer_if_complete.days if self.progress.answer_if_complete else {}
        streak = streak_to(self.day, days) * is_in_the_streak(self.summary)
        self._is_copied = clipboard.copy(result_line(self.day, self.summary, streak))
