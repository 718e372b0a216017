"""What screens ask the worker about the stored matches."""

from collections.abc import Callable
from pathlib import Path
from typing import Generic, Protocol, TypeVar

from game.message import later
from game.storage.files import Cause
from game.storage.history import InMemory, open_match
from game.storage.saved_match import OpenMatch
from game.storage.summary import Summary
from game.ui.dialog import Notice
from game.ui.scene import Scene

OPENING_JOB = "opening"
"""The name of any job that ends by opening a match, so that only the last one asked for does."""


class PartialAnswer(Protocol):
    @property
    def unread(self) -> int: ...


T = TypeVar("T", bound=PartialAnswer)


class HistoryQuery(Generic[T]):
    """An answer that grows until every match has been read."""

    def __init__(self, scene: Scene, load: Callable[[Path, InMemory], T]) -> None:
        self.so_far: T | None = None
        self._scene, self._load = scene, load
        self.ask()

    @property
    def whole(self) -> T | None:
        return self.so_far if self.so_far and not self.so_far.unread else None

    def ask(self) -> None:
        store, worker = self._scene.app.store, self._scene.app.worker
        self._scene.when_done(
            worker.run_long(self._load, store.folder, store.in_memory()), self._take
        )

    def _take(self, answer: T) -> None:
        self.so_far = answer
        if answer.unread:
            self.ask()


def open_stored(scene: Scene, brief: Summary, then: Callable[[OpenMatch], object]) -> None:
    """Read the whole of a match, from memory or in the worker, and pass it to `then`."""
    app = scene.app

    def opened(found: OpenMatch | Cause) -> None:
        if isinstance(found, OpenMatch):
            then(found)
        else:
            app.open(Notice(app, later("That match cannot be opened: {cause}.", cause=found)))

    scene.cancel(OPENING_JOB)
    for held in app.store.matches:
        if (held.saved.id, held.progress) == (brief.id, brief.progress):
            then(held)
            return
    job = app.worker.run_long(open_match, app.store.folder, brief.id)
    scene.when_done(job, opened, OPENING_JOB)
