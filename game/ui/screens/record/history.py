"""The list of past matches."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.engine.match import Match
from game.engine.rules import Format
from game.engine.scoreboard import people_among
from game.progress.contest import compared_nets, contest_place, in_counting_order
from game.storage.history import History, HistoryEntry, list_history
from game.storage.match_kinds import FreePlay
from game.storage.saved_match import SavedMatch
from game.storage.summary import Summary
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, columns
from game.ui.kit.scrolling import scrolling, visible_rows
from game.ui.kit.widgets import button, caption
from game.ui.parts.list_row import draw_list_row
from game.ui.parts.medal import draw_place
from game.ui.parts.stored_matches import HistoryQuery, open_stored
from game.ui.scene import Host
from game.ui.screens.navigation import ask_before_leaving, take_seat
from game.ui.screens.record.tab import RecordTab
from game.ui.screens.review.review import Review
from game.ui.table.dialogs.scores import Scores
from game.words.catalogue import say, say_count
from game.words.dates import date_text, in_local_time
from game.words.progress.daily import place_text
from game.words.progress.tour import kind_name
from game.words.results.scores import score_with_unit
from game.words.rules import format_name, rules_name
from game.words.table.status import seat_names

ROW_PITCH = 78
Opener = Callable[[SavedMatch, Match], object]


class HistoryPage(RecordTab):
    name = "history"

    def __init__(self, app: Host, show_tab: Callable[[str], object]) -> None:
        super().__init__(app, show_tab)
        self.history = HistoryQuery(self, list_history)

    def draw(self, ui: Canvas) -> None:
        room, history = self.tabs(ui), self.history.so_far
        if history is None:
            return
        note = _count_text(history)
        ui.text(note, (room.right, room.y - 38), theme.BODY, theme.MUTED, "midright", 400)
        entries = history.entries
        if not entries:
            for index in (-1, 0, 1):
                at = room.centerx + index * 56, room.centery - 110 + abs(index) * 10
                ui.card(None, at, 110, -14 * index)
            empty = say("Every match you play is kept here.")
            ui.text(empty, (room.centerx, room.centery + 30), theme.SUBHEAD)
        with scrolling(ui, room, "matches", len(entries) * ROW_PITCH) as rows:
            for index in visible_rows(ui, room, rows, ROW_PITCH, len(entries)):
                row = FRect(rows.x, rows.y + index * ROW_PITCH, rows.w, ROW_PITCH - 8)
                self._draw_entry(ui, row, index, entries[index])

    def _draw_entry(self, ui: Canvas, row: FRect, index: int, entry: HistoryEntry) -> None:
        summary = entry.summary
        draw_list_row(ui, row, lit=bool(summary and _came_first(summary)))
        if summary:
            with ui.told_together():
                _draw_summary(ui, row, summary)
            self._draw_buttons(ui, row, index, entry, summary)
        else:
            why = say("Cannot be read: {cause}", cause=entry.problem)
            caption(ui, row.move(10, 0), entry.file, why, row.w - 40)

    def _draw_buttons(
        self, ui: Canvas, row: FRect, index: int, entry: HistoryEntry, summary: Summary
    ) -> None:
        offers: tuple[tuple[str, str, bool, Opener], ...] = (
            ("resume", say("Resume"), self._may_resume(summary), partial(self._resume, entry)),
            ("scores", say("Scores"), True, partial(self._show_scores, summary)),
            ("review", say("Review"), summary.deals_played > 0, self._show_review),
        )
        cells = columns(FRect(row.right - 336, row.centery - 20, 322, 40), len(offers), 8)
        for cell, (name, label, offered, then) in zip(cells, offers, strict=True):
            if offered:
                button(ui, cell, f"{name}-{index + 1}", label, partial(self._open, summary, then))

    def _may_resume(self, summary: Summary) -> bool:
        history = self.history.so_far
        if not (summary.resumable and summary.kind.is_contest and history):
            return summary.resumable
        matches = filter(None, (entry.summary for entry in history.entries))
        same_number = (match for match in matches if match.number == summary.number)
        return in_counting_order(same_number)[0].id == summary.id

    def _open(self, summary: Summary, then: Opener) -> None:
        self.history.ask()
        open_stored(self, summary, lambda found: then(*found))

    def _show_scores(self, summary: Summary, saved: SavedMatch, match: Match) -> None:
        number = summary.number if summary.shows_number else None
        board, review = match.scoreboard, partial(self._show_review, saved, match)
        self.app.open(Scores(self.app, summary.players, board, summary.seat, number, review))

    def _show_review(self, saved: SavedMatch, match: Match, deal: int = 0) -> None:
        self.app.open(Review(self.app, saved.record, match.scoreboard, deal))

    def _resume(self, entry: HistoryEntry, saved: SavedMatch, match: Match) -> None:
        def resume() -> None:
            self.app.store.adopt(entry.file)
            take_seat(self.app, saved, match)

        if saved.kind == FreePlay():
            ask_before_leaving(self.app, resume, saved.id)
        else:
            resume()


def _count_text(history: History) -> str:
    count = sum(entry.summary is not None for entry in history.entries)
    if history.unread:
        return say_count(
            "{count} match, reading {unread} more…",
            "{count} matches, reading {unread} more…",
            count,
            unread=history.unread,
        )
    return say_count("{count} match", "{count} matches", count)


def _draw_summary(ui: Canvas, row: FRect, summary: Summary) -> None:
    with ui.told_as():
        draw_place(ui, (row.x + 42, row.centery), 50, _final_place(summary))
    deals = say_count("{count} deal", "{count} deals", summary.deals_played)
    caption(ui, row.move(72, 0), _outcome_text(summary), deals, 190)
    when = date_text(in_local_time(summary.started))
    caption(ui, row.move(270, 0), kind_name(summary.kind, summary.players), when, 244)
    caption(ui, row.move(520, 0), format_name(summary.format), rules_name(summary.rules), 136)
    keeper = next(iter(people_among(summary.players)), None)
    others = [player for seat, player in enumerate(summary.players) if seat != keeper]
    for index, player in enumerate(others):
        ui.player(player, (row.x + 696 + index * 36, row.centery), 44)


def _final_place(summary: Summary) -> int | None:
    """The player's place, once it is settled."""
    if summary.kind.is_contest:
        return contest_place(summary)
    is_settled = summary.is_over or summary.knocked_out
    return summary.place if is_settled and summary.place else None


def _came_first(summary: Summary) -> bool:
    """Whether the player won. A contest is ranked against all who played the same cards."""
    return contest_place(summary) == 1 if compared_nets(summary) else summary.won


def _outcome_text(summary: Summary) -> str:
    if summary.kind.is_contest and summary.is_over:
        return place_text(summary)
    is_settled = summary.is_over or (summary.format is Format.POINTS and summary.kind == FreePlay())
    if summary.winner is None and summary.knocked_out and summary.seat is not None:
        return say("You are out")
    if summary.winner is None and is_settled and summary.seat is not None:
        return score_with_unit(summary.net, Format.POINTS)
    if summary.winner is None:
        return say("Left") if is_settled else say("Unfinished")
    if summary.winner == summary.seat:
        return say("First place")
    if summary.seat is not None:
        return say("Place {place} of {players}", place=summary.place, players=len(summary.players))
    return say("{name} won", name=seat_names(summary.players, None)[summary.winner])
