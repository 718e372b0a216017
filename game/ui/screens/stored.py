"""What screens ask the worker about the stored matches."""

from collections.abc import Callable
from pathlib import Path
from typing import Generic, Protocol, TypeVar

from msgspec import Struct

from game.message import later
from game.storage.files import Cause
from game.storage.history import AtHand, open_match
from game.storage.match_file import OpenMatch
from game.storage.summary import Summary
from game.ui.dialog import Notice
from game.ui.scene import Host, Scene


class Partial(Protocol):
    @property
    def unread(self) -> int: ...


T = TypeVar("T", bound=Partial)


class Reading(Generic[T]):
    """An answer that grows until every match has been read."""

    def __init__(self, scene: Scene, load: Callable[[Path, AtHand], T]) -> None:
        self.so_far: T | None = None
        self._scene, self._load = scene, load
        self.ask()

    @property
    def whole(self) -> T | None:
        return self.so_far if self.so_far and not self.so_far.unread else None

    def ask(self) -> None:
        store, worker = self._scene.app.store, self._scene.app.worker
        self._scene.when_done(
            worker.run_long(self._load, store.folder, store.at_hand()), self._take
        )

    def _take(self, answer: T) -> None:
        self.so_far = answer
        if answer.unread:
            self.ask()


class _Opening(Struct, frozen=True):
    app: Host
    then: Callable[[OpenMatch], object]

    def __call__(self, found: OpenMatch | Cause) -> None:
        if isinstance(found, OpenMatch):
            self.then(found)
        else:
            why = later("That match cannot be opened: {cause}.", cause=found)
            self.app.open(Notice(self.app, why))


def open_stored(scene: Scene, brief: Summary, then: Callable[[OpenMatch], object]) -> None:
    """In place of any match that the scene still waits for, so that two clicks open one screen."""
    app, opened = scene.app, _Opening(scene.app, then)
    scene.jobs[:] = [job for job in scene.jobs if not isinstance(job[1], _Opening)]
    for held in app.store.matches:
        if (held.saved.id, held.progress) == (brief.id, brief.progress):
            opened(held)
            return
    scene.when_done(app.worker.run_long(open_match, app.store.folder, brief.id), opened)
