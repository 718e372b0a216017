"""A screen or a dialog. Only the top scene gets input and time, so any dialog pauses play."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar

from pygame import Vector2

from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Attention

if TYPE_CHECKING:
    from game.ui.app import App

T = TypeVar("T")


class Scene:
    is_overlay: ClassVar[bool] = False
    """Whether the scene below shows through, dimmed."""
    click_takes_focus: ClassVar[bool] = True

    def __init__(self, app: "App") -> None:
        self.app = app
        self.attention = Attention()
        self.jobs: list[tuple[Future[Any], Callable[[Any], object]]] = []

    def when_done(self, job: Future[T], then: Callable[[T], object]) -> None:
        """Take the worker's answer on a later frame, while this scene is on top."""
        self.jobs.append((job, then))

    def once_saved(self, act: Callable[[], object]) -> None:
        """Act as soon as nothing waits for the disk, so that a kill costs one action at most."""
        if writing := self.app.store.writing:
            self.when_done(writing, lambda _: self.once_saved(act))
        else:
            act()

    def collect_answers(self) -> bool:
        """Returns whether any came."""
        answered = False
        while self is self.app.scene and (
            ready := next((j for j in self.jobs if j[0].done()), None)
        ):
            self.jobs.remove(ready)
            job, then = ready
            then(job.result())
            answered = True
        return answered

    @property
    def is_waiting(self) -> bool:
        """Whether something is due so soon that the loop should not doze."""
        return bool(self.jobs)

    def draw(self, ui: Canvas) -> None:
        raise NotImplementedError

    def update(self, seconds: float) -> bool:
        """Let time pass. Returns whether to draw again."""
        return False

    def press(self, point: Vector2) -> None:
        """The left button went down, away from any control."""

    def move(self, point: Vector2) -> None:
        """The pointer moved."""

    def release(self, point: Vector2) -> None:
        """The left button came up."""

    def wheel(self, turn: int) -> None:
        """The wheel turned: +1 towards the player."""

    def key(self, key: int, mods: int) -> bool:
        """A key, before the controls see it. Returns whether it was used."""
        return False

    def interrupt(self) -> None:
        """Abandon any gesture: the window or the scene has lost the pointer."""

    def back(self) -> None:
        """Escape."""
        self.close()

    def close(self) -> None:
        self.app.close(self)
