"""The list of past matches."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.engine.match import Match
from game.engine.rules import Format
from game.progress.daily import counted_attempts, daily_place, is_second_attempt
from game.storage.history import Entry, History, list_history
from game.storage.match_kinds import DailyDeal, FreePlay
from game.storage.saved_match import SavedMatch
from game.storage.summary import Summary
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, columns
from game.ui.kit.scrolling import scrolling, visible_rows
from game.ui.kit.widgets import button, caption
from game.ui.parts.list_row import draw_list_row
from game.ui.parts.page import Page
from game.ui.parts.stored_matches import HistoryQuery, open_stored
from game.ui.scene import Host
from game.ui.screens.navigation import ask_before_leaving, take_seat
from game.ui.screens.review.replay import Replay
from game.ui.table.dialogs.scores import Scores
from game.words.catalogue import say, say_count
from game.words.characters import name_of
from game.words.dates import date_text, in_local_time
from game.words.progress.daily import place_text
from game.words.progress.tour import match_title
from game.words.results.scores import score_with_unit
from game.words.rules import format_name, rules_name

ROW_PITCH = 78
Opener = Callable[[SavedMatch, Match], object]


class HistoryPage(Page):
    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self._reading = HistoryQuery(self, list_history)

    @property
    def history(self) -> History | None:
        return self._reading.so_far

    def draw(self, ui: Canvas) -> None:
        room, history = self.frame(ui, say("History")), self.history
        if history is None:
            return
        ui.text(_how_many(history), (room.right, room.y - 38), theme.BODY, theme.MUTED, "midright")
        entries = history.entries
        if not entries:
            for place in (-1, 0, 1):
                at = room.centerx + place * 56, room.centery - 110 + abs(place) * 10
                ui.card(None, at, 110, -14 * place)
            empty = say("Every match you play is kept here.")
            ui.text(empty, (room.centerx, room.centery + 30), theme.SUBHEAD)
        with scrolling(ui, room, "matches", len(entries) * ROW_PITCH) as rows:
            for place in visible_rows(room, rows, ROW_PITCH, len(entries)):
                row = FRect(rows.x, rows.y + place * ROW_PITCH, rows.w, ROW_PITCH - 8)
                self._draw_entry(ui, row, place, entries[place])

    def _draw_entry(self, ui: Canvas, row: FRect, place: int, entry: Entry) -> None:
        brief = entry.summary
        draw_list_row(ui, row, lit=bool(brief and _came_first(brief)))
        if brief:
            _draw_summary(ui, row, brief)
            self._draw_buttons(ui, row, place, entry, brief)
        else:
            why = say("Cannot be read: {cause}", cause=entry.problem)
            _two_lines(ui, row, 20, entry.file, why, row.w - 40)

    def _draw_buttons(
        self, ui: Canvas, row: FRect, place: int, entry: Entry, brief: Summary
    ) -> None:
        app = self.app
        offers: tuple[tuple[str, str, bool, Opener], ...] = (
            ("resume", say("Resume"), self._may_resume(brief), partial(self._resume, entry)),
            ("scores", say("Scores"), True, partial(self._show_scores, brief)),
            (
                "replay",
                say("Replay"),
                brief.deals_played > 0,
                lambda saved, match: app.open(Replay(app, saved.record, match.scoreboard)),
            ),
        )
        cells = columns(FRect(row.right - 336, row.centery - 20, 322, 40), len(offers), 8)
        for cell, (name, label, offered, then) in zip(cells, offers, strict=True):
            if offered:
                button(ui, cell, f"{name}-{place + 1}", label, partial(self._open, brief, then))

    def _may_resume(self, brief: Summary) -> bool:
        if not (brief.resumable and isinstance(brief.kind, DailyDeal) and self.history):
            return brief.resumable
        matches = filter(None, (entry.summary for entry in self.history.entries))
        alike = (match for match in matches if match.number == brief.number)
        return not is_second_attempt(brief, counted_attempts(alike))

    def _open(self, brief: Summary, then: Opener) -> None:
        self._reading.ask()
        open_stored(self, brief, lambda found: then(*found))

    def _show_scores(self, brief: Summary, saved: SavedMatch, match: Match) -> None:
        number = brief.number if brief.kind.shows_number or brief.is_over else None
        self.app.open(Scores(self.app, brief.players, match.scoreboard, brief.seat, number))

    def _resume(self, entry: Entry, saved: SavedMatch, match: Match) -> None:
        def resume() -> None:
            self.app.store.adopt(entry.file)
            take_seat(self.app, saved, match)

        if saved.kind == FreePlay():
            ask_before_leaving(self.app, resume, saved.id)
        else:
            resume()


def _how_many(history: History) -> str:
    count = history.total - history.unreadable
    if history.unread:
        return say_count(
            "{count} match, reading {unread} more…",
            "{count} matches, reading {unread} more…",
            count,
            unread=history.unread,
        )
    return say_count("{count} match", "{count} matches", count)


def _draw_summary(ui: Canvas, row: FRect, brief: Summary) -> None:
    when = date_text(in_local_time(brief.started))
    which = match_title(brief.kind) or say("Number {number}", number=brief.number)
    _two_lines(ui, row, 20, when, which, 210)
    _two_lines(ui, row, 246, format_name(brief.format), rules_name(brief.rules), 130)
    others = [player for seat, player in enumerate(brief.players) if seat != brief.seat]
    for place, player in enumerate(others):
        ui.player(player, (row.x + 408 + place * 42, row.centery), 46)
    if _came_first(brief):
        ui.icon("trophy", (row.x + 640, row.centery), 28, theme.BRASS_LIGHT)
    deals = say_count("{count} deal", "{count} deals", brief.deals_played)
    _two_lines(ui, row, 670, _outcome(brief), deals, 196)


def _came_first(brief: Summary) -> bool:
    """A daily deal is judged among all who played its cards, and not at its own table."""
    return daily_place(brief) == 1 if brief.rival_nets else brief.won


def _outcome(brief: Summary) -> str:
    if brief.rival_nets:
        return place_text(brief)
    is_settled = brief.is_over or (brief.format is Format.POINTS and brief.kind == FreePlay())
    if brief.winner is None and brief.knocked_out:
        return say("You are out")
    if brief.winner is None and is_settled and brief.seat is not None:
        return score_with_unit(brief.net, Format.POINTS)
    if brief.winner is None:
        return say("Left") if is_settled else say("Unfinished")
    if brief.winner == brief.seat:
        return say("You won")
    return say("{name} won", name=name_of(brief.players[brief.winner]))


def _two_lines(ui: Canvas, row: FRect, x: float, first: str, second: str, room: float) -> None:
    caption(ui, row.move(x - 10, 0), first, second, room)
