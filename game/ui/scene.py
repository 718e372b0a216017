"""A screen or a dialog. Only the top scene gets input and time, so any dialog pauses play."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, ClassVar, Protocol, TypeVar

from pygame import Vector2

from game.play.worker import Worker
from game.storage.settings import Settings
from game.storage.store import Store
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import InputState
from game.ui.window import Window

T = TypeVar("T")


class Host(Protocol):
    """What a scene may ask of the program that shows it."""

    store: Store
    worker: Worker
    window: Window
    settings: Settings
    canvas: Canvas
    now: float
    scenes: list["Scene"]

    @property
    def scene(self) -> "Scene": ...

    def open(self, scene: "Scene") -> None: ...

    def close(self, scene: "Scene") -> None: ...

    def go_home(self) -> None: ...

    def quit(self) -> None: ...

    def stop(self) -> None: ...

    def change_settings(self, **changes: Any) -> None: ...

    def sound(self, name: str) -> None: ...


class Scene:
    is_overlay: ClassVar[bool] = False
    """Whether the scene below shows through, under the `shade`."""
    shade: ClassVar[theme.Colour | None] = theme.DIM
    click_takes_focus: ClassVar[bool] = True
    scenery = ""
    """For this scene and those above it, in place of the one in the settings."""

    def __init__(self, app: Host) -> None:
        self.app = app
        self.input_state = InputState()
        self._jobs: dict[object, tuple[Future[Any], Callable[[Any], object]]] = {}

    def when_done(self, job: Future[T], then: Callable[[T], object], name: str = "") -> None:
        """Pass the job's answer to `then` in a later frame, while this scene is on top.

        A named job replaces any other of that name, so that two clicks get one answer.
        """
        self._jobs[name or object()] = job, then

    def cancel(self, name: str) -> None:
        """Take no answer from the job of that name."""
        self._jobs.pop(name, None)

    def once_saved(self, act: Callable[[], object], name: str = "") -> None:
        """Act as soon as nothing waits for the disk, so that a kill costs one action at most."""
        if writing := self.app.store.writing:
            self.when_done(writing, lambda _: self.once_saved(act, name), name)
        else:
            act()

    def collect_answers(self) -> bool:
        """Hand each finished job's answer to whoever asked. Returns whether there was any."""
        answered = False
        while self is self.app.scene and (
            name := next((name for name, (job, _) in self._jobs.items() if job.done()), None)
        ):
            job, then = self._jobs.pop(name)
            if not job.cancelled():
                then(job.result())
            answered = True
        return answered

    @property
    def is_waiting(self) -> bool:
        """Whether something is due so soon that the loop should not doze."""
        return bool(self._jobs)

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
