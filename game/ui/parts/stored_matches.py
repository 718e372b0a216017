"""What screens ask the worker about the stored matches."""

from collections.abc import Callable
from pathlib import Path
from typing import Generic, Protocol, TypeVar

from game.message import later
from game.storage.files import Cause
from game.storage.history import MatchesInMemory, open_match
from game.storage.saved_match import OpenMatch
from game.storage.summary import Summary
from game.ui.dialog import Notice
from game.ui.scene import Scene

OPENING_JOB = "opening"
"""Every job that opens a match has this name, so that a later one replaces an earlier one."""


class PartialAnswer(Protocol):
    @property
    def unread(self) -> int: ...


T = TypeVar("T", bound=PartialAnswer)


class HistoryQuery(Generic[T]):
    """Runs `load` in the worker again and again, until it has read every stored match."""

    def __init__(self, scene: Scene, load: Callable[[Path, MatchesInMemory], T]) -> None:
        self.so_far: T | None = None
        self.answered_at = 0.0
        """When `so_far` came, by the clock of the event loop."""
        self._scene, self._load = scene, load
        self.ask()

    @property
    def answer_if_complete(self) -> T | None:
        return self.so_far if self.so_far and not self.so_far.unread else None

    def ask(self) -> None:
        store, worker = self._scene.app.store, self._scene.app.worker
        job = worker.run_long(self._load, store.folder, store.in_memory())
        self._scene.when_done(job, self._on_answer)

    def _on_answer(self, answer: T) -> None:
        self.so_far, self.answered_at = answer, self._scene.app.now
        if answer.unread:
            self.ask()


def open_stored(scene: Scene, summary: Summary, then: Callable[[OpenMatch], object]) -> None:
    """Load the summarised match, from memory or through the worker, and pass it to `then`."""
    app = scene.app

    def opened(found: OpenMatch | Cause) -> None:
        if isinstance(found, OpenMatch):
            then(found)
        else:
            app.open(Notice(app, later("That match cannot be opened: {cause}.", cause=found)))

    scene.cancel(OPENING_JOB)
    for held in app.store.matches:
        if (held.saved.id, held.progress) == (summary.id, summary.progress):
            then(held)
            return
    job = app.worker.run_long(open_match, app.store.folder, summary.id)
    scene.when_done(job, opened, OPENING_JOB)
