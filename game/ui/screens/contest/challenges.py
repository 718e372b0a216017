"""The list of challenges, where one is set and where a friend's message is pasted."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.progress.challenges.code import MAX_MESSAGE, Found, find_attempts
from game.progress.challenges.friends import accepted, load_contests, with_friends
from game.progress.contest import Attempt, Terms, new_contest, terms_of
from game.storage.match_kinds import Challenge
from game.storage.saved_match import OpenMatch, SavedMatch, replay_saved
from game.storage.summary import Summary
from game.ui.dialog import Answer, Dialog, Notice
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, box
from game.ui.kit.scrolling import scrolling, visible_rows
from game.ui.kit.text import clipboard
from game.ui.kit.widgets import Press, button, caption, sheet
from game.ui.parts.list_row import draw_list_row
from game.ui.parts.page import Page
from game.ui.parts.stored_matches import HistoryQuery, open_stored
from game.ui.scene import Host
from game.ui.screens.contest.new_challenge import NewChallenge
from game.words.catalogue import say
from game.words.dates import date_text, in_local_time
from game.words.progress.challenges import (
    invitation_text,
    invitation_title,
    joined_text,
    partial_refusal,
    people_text,
    refusal,
    standing_text,
)

SIDE_WIDTH, ROW_PITCH = 440, 84


class Ways(NamedTuple):
    """Where the page leads."""

    start: Callable[[SavedMatch], object]
    go_on: Callable[[OpenMatch, str], object]
    """Resumes a contest, or shows its result with a note on what has changed."""


class Challenges(Page):
    def __init__(self, app: Host, ways: Ways) -> None:
        super().__init__(app)
        self.contests, self._ways = HistoryQuery(self, load_contests), ways
        self._pasted: dict[Terms, list[Attempt]] = {}

    def paste(self) -> None:
        message = clipboard.paste(MAX_MESSAGE + 1)
        self.when_done(self.app.worker.run_long(find_attempts, message), self._on_read, "paste")

    def _on_read(self, found: Found) -> None:
        self.take(found.attempts)
        if found.problem:
            self.app.sound("refuse")
            words = partial_refusal if found.attempts else refusal
            self.app.open(Notice(self.app, words(found.problem)))

    def take(self, attempts: Sequence[Attempt]) -> None:
        """Act on the attempts once the history is read, which tells what has been played."""
        self._pasted = {}
        for attempt in attempts:
            self._pasted.setdefault(terms_of(attempt.record), []).append(attempt)

    def update(self, seconds: float) -> bool:
        contests = self.contests.answer_if_complete
        if not (self._pasted and contests) or self.app.store.opening:
            return False
        pasted, self._pasted = self._pasted, {}
        begun = [
            (contests.counted[terms], pasted[terms])
            for terms in pasted
            if terms in contests.counted
        ]
        first, *others = [pasted[t] for t in pasted if t not in contests.counted] or [[]]
        for attempts in others:
            self._keep_for_later(accepted(attempts, self.app.settings.shown_name))
        self._join(begun, first)
        return True

    def _join(self, begun: list[tuple[Summary, list[Attempt]]], new: list[Attempt]) -> None:
        """Add attempts to the contests that are begun, one by one, and then offer a new one."""

        def joined(played: OpenMatch) -> None:
            (_, attempts), *rest = begun
            saved = with_friends(played.saved, attempts, self.app.settings.shown_name)
            note = joined_text(played.saved.friends, saved.friends)
            if saved != played.saved:
                played = played._replace(saved=saved)
                self.app.store.amend(played)
                self.contests.ask()
            if rest or new:
                self._join(rest, new)
            elif played.is_over:
                self._ways.go_on(played, note)
            else:
                self._invite(
                    attempts, Answer("start", say("Play"), partial(self._ways.go_on, played, ""))
                )

        if begun:
            open_stored(self, begun[0][0], joined)
        elif new:
            saved = accepted(new, self.app.settings.shown_name)
            start = Answer("start", say("Start"), partial(self._ways.start, saved))
            self._invite(new, start, partial(self._keep_for_later, saved))

    def _keep_for_later(self, saved: SavedMatch) -> None:
        """A daily deal is not kept, since it would count as begun on this day."""
        if saved.kind == Challenge():
            self.app.store.amend(replay_saved(saved))
            self.contests.ask()

    def _invite(
        self, attempts: Sequence[Attempt], start: Answer, keep: Press | None = None
    ) -> None:
        answers = start, Answer("go-back", say("Not now"), keep)
        self.app.open(
            Dialog(self.app, invitation_title(attempts), invitation_text(attempts), answers)
        )

    def _set_one(self) -> None:
        def start(terms: Terms) -> None:
            self._ways.start(new_contest(terms, Challenge(), self.app.settings.shown_name))

        self.app.open(NewChallenge(self.app, start))

    def draw(self, ui: Canvas) -> None:
        room = self.frame(ui, say("Challenges"), focus_back=False)
        self._draw_side(ui, room.move_to(w=SIDE_WIDTH))
        board = room.move_to(w=room.w - SIDE_WIDTH - 16, right=room.right)
        contests = self.contests.answer_if_complete
        matches = contests.counted.values() if contests else ()
        listed = [match for match in matches if match.kind == Challenge() or match.friend_nets]
        listed.sort(key=lambda match: match.started, reverse=True)
        if not listed:
            sheet(ui, board, ornate=False)
            note = (
                say("Your challenges will be listed here.")
                if contests
                else say("Reading your matches…")
            )
            ui.text(note, board.center, theme.BODY, theme.MUTED, room=board.w - 40)
        with scrolling(ui, board, "challenges", len(listed) * ROW_PITCH) as rows:
            for index in visible_rows(ui, board, rows, ROW_PITCH, len(listed)):
                row = FRect(rows.x, rows.y + index * ROW_PITCH, rows.w, ROW_PITCH - 8)
                self._draw_row(ui, row, index, listed[index])

    def _draw_side(self, ui: Canvas, rect: FRect) -> None:
        sheet(ui, rect)
        room = rect.inflate(-64, -64)
        set_one = say(
            "Play three deals against a rival, then send a friend the code in any chat. "
            "They get the same cards, and you compare."
        )
        paste_one = say(
            "Has a friend sent you a code? Copy their whole message, then press Paste a code."
        )
        top = ui.paragraph(set_one, room.topleft, room.w) + 16
        rect = FRect(room.x, top, room.w, 52)
        button(
            ui,
            rect,
            "new-challenge",
            say("New challenge"),
            self._set_one,
            primary=True,
            preferred=True,
        )
        top = ui.paragraph(paste_one, (room.x, rect.bottom + 44), room.w) + 16
        button(ui, rect.move_to(top=top), "paste", say("Paste a code"), self.paste)

    def _draw_row(self, ui: Canvas, row: FRect, index: int, match: Summary) -> None:
        draw_list_row(ui, row)
        face = match.friends[0].player if match.friends else match.players[1]
        ui.player(face, (row.x + 44, row.centery), 56)
        when = date_text(in_local_time(match.started))
        with ui.told_together():
            caption(ui, row.move(72, 0), people_text(match), when, 280)
            caption(ui, row.move(362, 0), *standing_text(match), 220)
        label = say("The result") if match.is_over else say("Play")
        press = partial(open_stored, self, match, lambda played: self._ways.go_on(played, ""))
        button(ui, box((row.right - 84, row.centery), 140, 42), f"open-{index + 1}", label, press)
