"""The list of past matches."""

from collections.abc import Callable
from datetime import datetime
from functools import partial

from pygame import FRect

from game.engine.match import Match
from game.message import later
from game.storage.files import Cause
from game.storage.history import Entry, History, list_history, open_match
from game.storage.match_file import OpenMatch, SavedMatch
from game.storage.summary import Summary
from game.ui.dialog import Notice
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, columns
from game.ui.kit.scrolling import scrolling, visible_rows
from game.ui.kit.widgets import button, caption
from game.ui.scene import Host
from game.ui.screens.board import draw_board
from game.ui.screens.match import ask_before_leaving, take_seat
from game.ui.screens.page import Page
from game.ui.screens.replay import Replay
from game.ui.screens.scores import Scores
from game.words.catalogue import say, say_count
from game.words.dates import date_text
from game.words.rules import format_name, rules_name

ROW_PITCH = 78
Opener = Callable[[SavedMatch, Match], object]


class HistoryPage(Page):
    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self.history: History | None = None
        self._load()

    def _load(self) -> None:
        store = self.app.store
        job = self.app.worker.run_long(list_history, store.folder, store.at_hand())
        self.when_done(job, self._loaded)

    def _loaded(self, history: History) -> None:
        self.history = history
        if history.unread:
            self._load()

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
        draw_board(ui, row, lit=bool(brief and _won(brief)))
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
            ("resume", say("Resume"), brief.resumable, partial(self._resume, entry)),
            (
                "scores",
                say("Scores"),
                True,
                lambda saved, match: app.open(Scores(app, saved.record, match, brief.seat)),
            ),
            (
                "replay",
                say("Replay"),
                brief.deals_played > 0,
                lambda saved, match: app.open(Replay(app, saved.record, match)),
            ),
        )
        cells = columns(FRect(row.right - 336, row.centery - 20, 322, 40), len(offers), 8)
        for cell, (name, label, offered, then) in zip(cells, offers, strict=True):
            if offered:
                button(ui, cell, f"{name}-{place + 1}", label, partial(self._open, brief, then))

    def _open(self, brief: Summary, then: Opener) -> None:
        app = self.app

        def opened(found: OpenMatch | Cause) -> None:
            self.jobs.clear()
            self._load()
            if isinstance(found, OpenMatch):
                then(*found)
            else:
                app.open(Notice(app, later("That match cannot be opened: {cause}.", cause=found)))

        wanted = brief.id, brief.progress
        if at_hand := [
            held for held in app.store.matches if (held.saved.id, held.progress) == wanted
        ]:
            opened(at_hand[0])
        else:
            self.when_done(app.worker.run_long(open_match, app.store.folder, brief.id), opened)

    def _resume(self, entry: Entry, saved: SavedMatch, match: Match) -> None:
        def resume() -> None:
            self.app.store.adopt(entry.file)
            take_seat(self.app, saved, match)

        ask_before_leaving(self.app, resume, saved.id)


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


def _in_local_time(when: datetime) -> datetime:
    try:
        return when.astimezone()
    except (OverflowError, OSError, ValueError):  # the system knows no zone for such a year
        return when


def _draw_summary(ui: Canvas, row: FRect, brief: Summary) -> None:
    when = date_text(_in_local_time(brief.started))
    _two_lines(ui, row, 20, when, say("Number {number}", number=brief.number), 210)
    _two_lines(ui, row, 246, format_name(brief.format), rules_name(brief.rules), 130)
    others = [player for seat, player in enumerate(brief.players) if seat != brief.seat]
    for place, player in enumerate(others):
        ui.player(player, (row.x + 408 + place * 42, row.centery), 46)
    if _won(brief):
        ui.icon("trophy", (row.x + 640, row.centery), 28, theme.BRASS_LIGHT)
    deals = say_count("{count} deal", "{count} deals", brief.deals_played)
    _two_lines(ui, row, 670, _outcome(brief), deals, 196)


def _won(brief: Summary) -> bool:
    return brief.winner is not None and brief.winner == brief.seat


def _outcome(brief: Summary) -> str:
    if brief.winner is None:
        return say("You are out") if brief.knocked_out else say("Unfinished")
    if brief.winner == brief.seat:
        return say("You won")
    return say("{name} won", name=brief.players[brief.winner].name)


def _two_lines(ui: Canvas, row: FRect, x: float, first: str, second: str, room: float) -> None:
    caption(ui, row.move(x - 10, 0), first, second, room)
