"""The list of past matches."""

from collections.abc import Callable
from datetime import datetime
from functools import partial

from pygame import FRect

from game.engine.match import Match
from game.message import later
from game.storage.files import Cause
from game.storage.history import Entry, History, history_page, open_match
from game.storage.match_file import OpenMatch, SavedMatch
from game.storage.summary import Summary
from game.ui.dialog import Notice
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, columns
from game.ui.kit.widgets import button, caption
from game.ui.scene import Host
from game.ui.screens.match import ask_before_leaving, take_seat
from game.ui.screens.page import Page, Paged
from game.ui.screens.replay import Replay
from game.ui.screens.scores import Scores
from game.words.catalogue import say, say_count
from game.words.dates import date_text
from game.words.rules import FORMAT_NAMES, rules_name

ROWS, ROW_PITCH = 8, 80
Opener = Callable[[SavedMatch, Match], object]


class HistoryPage(Page, Paged):
    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self.history: History | None = None
        self._load()

    def turn_to(self, page: int) -> None:
        super().turn_to(page)
        self._load()

    def _load(self) -> None:
        if not self.jobs:
            store, start = self.app.store, self.page * ROWS
            job = self.app.worker.run_long(history_page, store.folder, store.at_hand(), start, ROWS)
            self.when_done(job, partial(self._loaded, self.page))

    def _loaded(self, page: int, history: History) -> None:
        self.history, self.pages = history, max(-(-history.total // ROWS), 1)
        if history.unread or page != self.page:
            self._load()

    def draw(self, ui: Canvas) -> None:
        room, history = self.frame(ui, say("History")), self.history
        self.draw_pager(ui, (room.right - 124, room.y - 40))
        if history is None:
            return
        about = _how_many(history)
        ui.text(about, (room.x + 270, room.y - 37), theme.BODY, theme.MUTED, "midleft")
        if not history.entries:
            ui.text(
                say("Every match you play is kept here."), room.center, theme.HEADING, theme.MUTED
            )
        for place, entry in enumerate(history.entries):
            row = FRect(room.x, room.y + 6 + place * ROW_PITCH, room.w, ROW_PITCH - 8)
            ui.panel(row, theme.PANEL, 16)
            if entry.summary:
                _draw_summary(ui, row, entry.summary)
                self._draw_buttons(ui, row, place, entry, entry.summary)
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
        cells = columns(FRect(row.right - 346, row.centery - 20, 330, 40), len(offers), 10)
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
    _two_lines(ui, row, 246, say(FORMAT_NAMES[brief.format]), rules_name(brief.rules), 130)
    others = [player for seat, player in enumerate(brief.players) if seat != brief.seat]
    for place, player in enumerate(others):
        ui.player(player, (row.x + 410 + place * 44, row.centery), 42)
    deals = say_count("{count} deal", "{count} deals", brief.deals_played)
    _two_lines(ui, row, 670, _outcome(brief), deals, 200)


def _outcome(brief: Summary) -> str:
    if brief.winner is None:
        return say("You are out") if brief.knocked_out else say("Unfinished")
    if brief.winner == brief.seat:
        return say("You won")
    return say("{name} won", name=brief.players[brief.winner].name)


def _two_lines(ui: Canvas, row: FRect, x: float, first: str, second: str, room: float) -> None:
    caption(ui, row.move(x - 10, 0), first, second, room)
