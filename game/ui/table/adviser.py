"""Fetches hints and needed cards from the worker process, and keeps them while they apply."""

from concurrent.futures import Future

from game.coach.values import Hint, NeededCards
from game.coach.worker_tasks import hint, needed_cards
from game.engine.cards import Card, Grouping
from game.engine.view import IN_PLAY, Status, View
from game.play.live_seat import LiveSeat
from game.ui.scene import Host
from game.ui.table.state import Advice


class Adviser:
    def __init__(self, app: Host, live: LiveSeat) -> None:
        self.advice: Advice | None = None
        self.outs: NeededCards | None = None
        """The latest list of needed cards, which stays on screen while the next is worked out."""
        self._app, self._live = app, live
        self._outs_were_asked_for = False
        self._card_to_raise: Card | None = None
        self._outs_position: tuple[View, Grouping] | None = None
        self._hint_job: Future[Hint] | None = None
        self._outs_job: Future[NeededCards] | None = None

    @property
    def is_waiting(self) -> bool:
        return bool(self._hint_job or self._outs_job)

    @property
    def wants_outs(self) -> bool:
        return self._outs_were_asked_for or self._app.settings.outs_panel

    def toggle_outs(self) -> None:
        """Show the list for this deal alone, in place of any hint, or else hide it for good."""
        self._outs_were_asked_for = bool(self.advice) or not self.wants_outs
        if self._app.settings.outs_panel and not self._outs_were_asked_for:
            self._app.change_settings(outs_panel=False)
        self.forget_hint()

    @property
    def outs_are_deferred(self) -> bool:
        """Whether the list is held back, so a stray key off turn can't mark the deal helped."""
        return self.wants_outs and not (self._live.my_turn or self._live.is_helped)

    def ask_for_hint(self) -> None:
        """Request a hint. After one to drop, show how to play on; after any other, its details."""
        if self.advice and self.advice.hint.playing_on:
            self.advice = Advice(self.advice.hint.playing_on)
            return
        if advice := self.advice:
            self.advice = advice._replace(shows_details=not advice.shows_details)
            self._card_to_raise = advice.card
            return
        self._live.note_help()
        self._hint_job = self._hint_job or self._app.worker.run(hint, *self._view_and_groups)

    def forget_hint(self) -> None:
        self.advice = self._hint_job = self._card_to_raise = None

    def take_card_to_raise(self) -> Card | None:
        card, self._card_to_raise = self._card_to_raise, None
        return card

    def update(self, may_list_outs: bool) -> bool:
        """Collect the worker's results, and return whether the hint or needed cards changed."""
        before = self.advice, self.outs
        self._update_outs(may_list_outs and self.wants_outs)
        if self._hint_job and self._hint_job.done():
            self.advice, self._hint_job = Advice(self._hint_job.result()), None
            self._card_to_raise = self.advice.card
            return True
        return before != (self.advice, self.outs)

    @property
    def _view_and_groups(self) -> tuple[View, Grouping]:
        return self._live.view, self._live.hand.groups

    def _update_outs(self, wanted: bool) -> None:
        live, view = self._live, self._live.view
        playing = view.statuses[live.seat] is Status.PLAYING and view.phase in IN_PLAY
        if not (wanted and playing) or self.outs_are_deferred:
            self.outs = self._outs_job = self._outs_position = None
            return
        if self._view_and_groups != self._outs_position and not self._outs_job:
            live.note_help()
            self._outs_position = self._view_and_groups
            self._outs_job = self._app.worker.run(needed_cards, *self._view_and_groups)
        if self._outs_job and self._outs_job.done():
            self.outs, self._outs_job = self._outs_job.result(), None
