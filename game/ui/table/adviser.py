"""Asks the coach, in the worker, and keeps the answers that still apply."""

from collections.abc import Sequence
from concurrent.futures import Future

from msgspec.structs import replace

from game.analysis.beliefs.live import LiveOuts
from game.coach.errands import hint, live_outs
from game.coach.values import Hint
from game.engine.actions import Declare, Discard
from game.engine.cards import Card
from game.engine.view import Status, View
from game.play.labels import likeliest_twin
from game.play.live import LiveMatch
from game.ui.scene import Host
from game.ui.table.state import Advice
from game.words.advice import hint_text


class Adviser:
    def __init__(self, app: Host, live: LiveMatch, names: Sequence[str]) -> None:
        self.advice: Advice | None = None
        self.outs: LiveOuts | None = None
        """The latest, which stay in sight while the next are worked out."""
        self._app, self._live, self._names = app, live, names
        self._to_raise: Card | None = None
        self._outs_for: View | None = None
        self._coming_hint: Future[Hint] | None = None
        self._coming_outs: Future[LiveOuts] | None = None

    @property
    def is_waiting(self) -> bool:
        return bool(self._coming_hint or self._coming_outs)

    @property
    def outs_wait_for_the_turn(self) -> bool:
        """So that a stray key during another's turn does not mark the deal as helped."""
        return self._app.settings.outs_panel and not (self._live.my_turn or self._live.is_helped)

    def ask_for_hint(self) -> None:
        self._live.note_help()
        self._coming_hint = self._coming_hint or self._app.worker.run(hint, self._live.view)

    def forget_hint(self) -> None:
        self.advice = self._coming_hint = self._to_raise = None

    def take_card_to_raise(self) -> Card | None:
        card, self._to_raise = self._to_raise, None
        return card

    def update(self, wants_outs: bool) -> bool:
        """Returns whether an answer has come or gone."""
        before = self.advice, self.outs
        self._update_outs(wants_outs)
        if self._coming_hint and self._coming_hint.done():
            answer, self._coming_hint = self._coming_hint.result(), None
            move, view = answer.move, self._live.view
            if isinstance(move, Discard | Declare):
                twin = likeliest_twin(move.card, self._live.hand.groups, view.wild, view.rules)
                self._to_raise, move = twin, replace(move, card=twin)
            self.advice = Advice(move, hint_text(answer, self._names))
            return True
        return before != (self.advice, self.outs)

    def _update_outs(self, wanted: bool) -> None:
        live, view = self._live, self._live.view
        playing = view.statuses[live.seat] is Status.PLAYING and not live.deal_over
        if not (wanted and playing) or self.outs_wait_for_the_turn:
            self.outs = self._coming_outs = self._outs_for = None
            return
        if view is not self._outs_for and not self._coming_outs:
            live.note_help()
            self._outs_for, self._coming_outs = view, self._app.worker.run(live_outs, view)
        if self._coming_outs and self._coming_outs.done():
            self.outs, self._coming_outs = self._coming_outs.result(), None
