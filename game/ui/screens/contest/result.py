"""A finished contest: the player's place among the characters, and among other people."""

from functools import partial
from math import inf

from msgspec.structs import replace
from pygame import FRect

from game.bots.cast import CHARACTERS
from game.coach.worker_tasks import daily_rivals_for, with_other_bots
from game.engine.record import Record
from game.play.seating import player_for
from game.progress.challenges.friends import each_once, plays_on_this_computer
from game.progress.contest import DEALS, contest_place, is_in_the_streak, terms_of
from game.progress.daily import streak_to
from game.progress.overview import load_progress
from game.storage.match_kinds import DailyDeal
from game.storage.saved_match import DailyRivals, OpenMatch
from game.storage.summary import summarise
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, box
from game.ui.kit.confetti import draw_confetti
from game.ui.kit.text import clipboard
from game.ui.kit.widgets import Press, button, choice, sheet
from game.ui.parts.endings.ending import Ending
from game.ui.parts.endings.new_trophies import NewTrophies
from game.ui.parts.page import Page
from game.ui.parts.person_form import once_named
from game.ui.parts.stored_matches import HistoryQuery
from game.ui.scene import Host
from game.ui.screens.contest.places import Row, draw_places, place_of, row_of
from game.ui.screens.contest.sending import copy_the_code
from game.ui.screens.contest.side_by_side import SideBySide
from game.ui.screens.review.review import Review
from game.words.catalogue import say, sentences
from game.words.characters import name_of
from game.words.dates import day_text
from game.words.progress.challenges import friend_name, margin_text, other_bots_note
from game.words.progress.daily import result_line

TABLE_WIDTH = 760
ROWS_SECONDS = 1.4
"""How long the places take to arrive, from the last to the first."""


class ContestResult(Page, Ending):
    def __init__(
        self, app: Host, played: OpenMatch, back: Press, is_new: bool = False, note: str = ""
    ) -> None:
        """If the result `is_new`, the places arrive one by one, and then any trophies."""
        super().__init__(app)
        self.played, self.summary, self._back = played, summarise(played), back
        kind, record = played.saved.kind, played.saved.record
        self.day = kind.day if isinstance(kind, DailyDeal) else None
        self.note, self.is_new = note, is_new
        self.own = row_of(say("You"), record)
        self.shows_people = not self.day or bool(played.saved.friends)
        self.people: list[Row] = []
        self.compared: list[Row] = []
        """The two rows to be seen side by side, the latest chosen first."""
        self.progress = HistoryQuery(self, load_progress)
        self.trophies: NewTrophies | None = None
        self.began, self._is_copied = -inf, False
        self.with_other_bots: list[Record] = []
        self._list_people([])
        if self.day and played.saved.daily_rivals is None:
            self.when_done(app.worker.run_long(daily_rivals_for, record, DEALS), self._store_rivals)
        elif is_new:
            self._celebrate()
        where = app.household.root, app.store.folder, terms_of(record)
        self.when_done(app.worker.run_long(plays_on_this_computer, *where), self._list_people)
        if friends := played.saved.friends:
            checking = app.worker.run_long(with_other_bots, record, friends)
            self.when_done(checking, partial(setattr, self, "with_other_bots"))

    def _list_people(self, on_this_computer: list[Record]) -> None:
        records = each_once([*self.played.saved.friends, *on_this_computer])
        others = [row_of(friend_name(each.players[0]), each) for each in records]
        latest = others[: len(self.played.saved.friends) or 1][-1:]
        self.people, self.compared = _ranked([self.own, *others]), [*latest, self.own]

    def _store_rivals(self, rivals: DailyRivals) -> None:
        self.played = self.played._replace(saved=replace(self.played.saved, daily_rivals=rivals))
        self.summary = summarise(self.played)
        self.app.store.amend(self.played)
        self._celebrate()

    def _celebrate(self) -> None:
        self.began = self.app.now
        self.trophies = NewTrophies(self, self.summary.id, ROWS_SECONDS + 0.3)
        self.app.sound("match_won" if contest_place(self.summary) == 1 else "group")

    def back(self) -> None:
        self._back()

    def arrival_times(self) -> list[float]:
        return self.trophies.arrival_times() if self.trophies else []

    @property
    def length(self) -> float:
        return max(ROWS_SECONDS, self.trophies.length if self.trophies else 0)

    @property
    def _characters(self) -> list[Row]:
        """Until the characters have played, the player's row stands above their thinking faces."""
        if (rivals := self.played.saved.daily_rivals) is None:
            return [self.own, *(Row(name_of(p), p, ()) for p in map(player_for, CHARACTERS))]
        best, *others = (Row(name_of(e.player), e.player, e.nets) for e in rivals.entrants)
        return _ranked([self.own, best._replace(record=rivals.best_play), *others])

    def draw(self, ui: Canvas) -> None:
        room = self.frame(ui, day_text(self.day) if self.day else say("Challenge"))
        board, share = room.move_to(w=TABLE_WIDTH), self.seconds_shown / ROWS_SECONDS
        side = room.move_to(w=room.w - TABLE_WIDTH - 16, right=room.right)
        rows = self.people if self.shows_people else self._characters
        can_choose = self.shows_people and len(rows) > 2
        lit, choose = (self.compared, self._choose) if can_choose else ([self.own], None)
        sheet(ui, side)
        inside = side.inflate(-64, -60)
        is_ranked = share >= 1 and len(rows) > 1 and all(row.nets for row in rows)
        self._draw_words(ui, inside, rows if is_ranked else [])
        draw_places(ui, board, rows, lit, share, choose)
        self._draw_buttons(ui, inside, rows if is_ranked else [])
        if self.day:
            self._draw_daily_buttons(ui, board, side)
        if self.trophies:
            self.trophies.draw(ui, FRect(inside.x, inside.y + 322, inside.w, 110))
        if is_ranked and place_of(self.own, rows) == 1:
            draw_confetti(ui, self.began + ROWS_SECONDS)

    def _draw_words(self, ui: Canvas, room: FRect, ranked: list[Row]) -> None:
        x, net, rival = room.centerx, f"{self.own.net:+}", name_of(self.summary.players[1])
        place = place_of(self.own, ranked)
        has_done_well = place == 1 if ranked else self.own.net > 0
        ui.player(self.own.player, (x, room.y + 46), 92, "pleased" if has_done_well else None)
        headline = say("Place {place} of {players}", place=place, players=len(ranked))
        with ui.told_as(headline if ranked else ""):  # The next sentence says what the figure is.
            at = x, room.y + 124
            ui.text(headline if ranked else net, at, theme.DISPLAY, theme.GOLD, room=room.w)
        if not self.shows_people:
            more = say("All ten rivals, even {name}, get your cards and your seat.", name=rival)
        elif self.with_other_bots:
            more = other_bots_note(self.with_other_bots)
        elif len(self.people) == 1:
            more = say(
                "Send your code to a friend. When theirs comes back, paste it in Challenges."
            )
        elif len(self.people) == 2:
            more = margin_text(self.compared[0].name, self.own.net - self.compared[0].net)
        else:
            more = say("Choose any two in the list to compare their play.")
        played = say("You played {name}, and ended on {net} chips.", name=rival, net=net)
        about = sentences(self.note or played, more)
        ui.paragraph(about, (room.x, room.y + 154), room.w, theme.SMALL, theme.MUTED)

    def _draw_buttons(self, ui: Canvas, room: FRect, ranked: list[Row]) -> None:
        app, (saved, match) = self.app, self.played
        review = partial(Review, app, saved.record, match.scoreboard)
        send = partial(copy_the_code, app, saved)
        buttons: list[tuple[str, str, Press]] = [
            ("send", say("Copy a code to send"), partial(once_named, app, send)),
            ("review", say("Review your play"), lambda: app.open(review())),
        ]
        if ranked:
            best = next(row for row in ranked if row.record and row is not self.own)
            other, own = self.compared if self.shows_people else (best, self.own)
            label = say("See how {name} played", name=other.name)
            if own is not self.own:
                label = say("Compare these two")
            is_reply_due = self.is_new and bool(saved.friends)
            compare = "compare", label, lambda: app.open(SideBySide(app, own, other))
            buttons.insert(int(is_reply_due), compare)
        for index, action in enumerate(buttons):
            at = room.centerx, room.bottom - 24 - (len(buttons) - 1 - index) * 56
            button(ui, box(at, room.w, 46), *action, primary=index == 0)

    def _draw_daily_buttons(self, ui: Canvas, board: FRect, side: FRect) -> None:
        if len(self.people) > 1:
            tabs = FRect(board.right - 300, board.y - 60, 300, 42)
            labels, show = {False: say("Rivals"), True: say("People")}, self._show_people
            choice(ui, tabs, "people", say("Place among"), labels, self.shows_people, show)
        if self.played.saved.daily_rivals:
            label = say("Copied") if self._is_copied else say("Copy the result")
            button(ui, FRect(side.right - 280, side.y - 60, 280, 42), "copy", label, self._copy)

    def _show_people(self, shows_people: bool) -> None:
        self.shows_people = shows_people

    def _choose(self, row: Row) -> None:
        if row not in self.compared:
            self.compared = [row, self.compared[0]]

    def _copy(self) -> None:
        days = self.progress.answer_if_complete.days if self.progress.answer_if_complete else {}
        if self.day:
            streak = streak_to(self.day, days) * is_in_the_streak(self.summary)
            self._is_copied = clipboard.copy(result_line(self.day, self.summary, streak))


def _ranked(rows: list[Row]) -> list[Row]:
    return sorted(rows, key=lambda row: -row.net)
