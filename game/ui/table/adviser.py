"""Asks the coach, in the worker, and keeps the answers that still apply."""

from concurrent.futures import Future

from game.analysis.beliefs.outs import LiveOuts, live_outs
from game.coach.advice import hint
from game.coach.values import Hint
from game.engine.view import View
from game.play.worker import Worker


class Adviser:
    def __init__(self, worker: Worker) -> None:
        self.hint: Hint | None = None
        self.outs: LiveOuts | None = None
        """The latest, which stays in sight while the next is worked out."""
        self._worker = worker
        self._hint_for: View | None = None
        self._outs_for: View | None = None
        self._coming_hint: Future[Hint] | None = None
        self._coming_outs: Future[LiveOuts] | None = None

    @property
    def is_waiting(self) -> bool:
        return bool(self._coming_hint or self._coming_outs)

    def ask_for_hint(self, view: View) -> None:
        if view is not self._hint_for:
            self._hint_for, self._coming_hint = view, self._worker.run(hint, view)

    def ask_for_outs(self, view: View) -> None:
        if view is not self._outs_for and not self._coming_outs:
            self._outs_for, self._coming_outs = view, self._worker.run(live_outs, view)

    def collect(self, view: View) -> bool:
        """Take any answers, and drop a hint that play has passed. Returns whether any came."""
        came = False
        if view is not self._hint_for:
            self.hint = self._coming_hint = None
        if self._coming_hint and self._coming_hint.done():
            self.hint, self._coming_hint, came = self._coming_hint.result(), None, True
        if self._coming_outs and self._coming_outs.done():
            self.outs, self._coming_outs, came = self._coming_outs.result(), None, True
        return came
