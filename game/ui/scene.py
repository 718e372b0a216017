"""A scene is a screen or a dialog. Only the top one gets input and time, so dialogs pause play."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, ClassVar, Protocol, TypeVar

from pygame import Vector2

from game.play.worker import Worker
from game.storage.household import Household
from game.storage.settings import Settings
from game.storage.store import Store
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Control, InputState
from game.ui.voice import Voice
from game.ui.window import Window

T = TypeVar("T")


class Host(Protocol):
    """What a scene may ask of the program that shows it."""

    household: Household
    worker: Worker
    window: Window
    settings: Settings
    overrides: dict[str, object]
    voice: Voice
    canvas: Canvas
    now: float
    scenes: list["Scene"]

    @property
    def store(self) -> Store: ...

    @property
    def scene(self) -> "Scene": ...

    def open(self, scene: "Scene") -> None: ...

    def close(self, scene: "Scene") -> None: ...

    def go_home(self) -> None: ...

    def quit(self) -> None: ...

    def stop(self) -> None: ...

    def change_settings(self, **changes: Any) -> None: ...

    def switch_player(self, store: Store) -> None: ...

    def sound(self, name: str) -> None: ...


class Scene:
    is_overlay: ClassVar[bool] = False
    """Whether the scene below stays visible, dimmed with the colour `shade`."""
    shade: theme.Colour | None = theme.DIM
    click_takes_focus: ClassVar[bool] = True
    has_own_large_view: ClassVar[bool] = False
    """Whether it draws itself in the large view. Any other scene is laid out from its outline."""
    scenery = ""
    """The name of a picture to show behind this scene and those above it, overriding Settings."""

    def __init__(self, app: Host) -> None:
        self.app = app
        self.input_state = InputState()
        self._jobs: dict[object, tuple[Future[Any], Callable[[Any], object]]] = {}

    def when_done(self, job: Future[T], then: Callable[[T], object], name: str = "") -> None:
        """Pass the job's result to `then` in a later frame, while this scene is on top.

        A named job replaces any other of that name, so that two clicks get one result.
        """
        self._jobs[name or object()] = job, then

    def cancel(self, name: str) -> None:
        """Forget the job of that name, so that its result is never delivered."""
        self._jobs.pop(name, None)

    def has_job(self, name: str) -> bool:
        return name in self._jobs

    def once_saved(self, act: Callable[[], object], name: str = "") -> None:
        """Call `act` once all saves are on disk, so that a crash loses one action at most."""
        if writing := self.app.store.writing:
            self.when_done(writing, lambda _: self.once_saved(act, name), name)
        else:
            act()

    def deliver_results(self) -> bool:
        """Pass each finished job's result to its callback, and return whether any had finished."""
        delivered = False
        while self is self.app.scene and (
            name := next((name for name, (job, _) in self._jobs.items() if job.done()), None)
        ):
            job, then = self._jobs.pop(name)
            if not job.cancelled():
                then(job.result())
            delivered = True
        return delivered

    @property
    def is_waiting(self) -> bool:
        """Whether the scene expects something soon, so the frame rate should not drop to idle."""
        return bool(self._jobs)

    @property
    def is_animating(self) -> bool:
        """Whether the scene is playing an animation of its own, which needs even frames."""
        return False

    def draw(self, ui: Canvas) -> None:
        raise NotImplementedError

    def update(self, seconds: float) -> bool:
        """Advance the scene by `seconds`, and return whether it must be drawn again."""
        return False

    def press(self, point: Vector2) -> None:
        """Called when the left mouse button goes down outside every control."""

    def passes_press_on(self, point: Vector2, control: Control | None) -> bool:
        """Whether a press that closed this scene also counts on the one below, at that control."""
        return False

    def press_again(self, point: Vector2) -> None:
        """Called in place of `press` for the second half of a double click."""

    def move(self, point: Vector2) -> None:
        """Called when the mouse pointer moves."""

    def release(self, point: Vector2) -> None:
        """Called when the left mouse button comes up, unless it was holding a control."""

    def wheel(self, turn: int) -> None:
        """Called when the mouse wheel turns: +1 is towards the player, and -1 is away."""

    def key(self, key: int, mods: int) -> bool:
        """Handle a key press before the controls see it, and return whether it was used."""
        return False

    def paste(self) -> None:
        """Called when the player pastes while no text field has the focus."""

    def interrupt(self) -> None:
        """Abandon any click or drag in progress, since the scene has lost the pointer."""

    def back(self) -> None:
        """Called when Escape is pressed and neither the scene nor a control has used it."""
        self.close()

    def close(self) -> None:
        self.app.close(self)
