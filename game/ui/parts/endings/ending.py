"""A screen at the end of a match, on which things arrive in turn until a click or a key."""

from math import inf

from pygame import Vector2

from game.ui.scene import Host, Scene


class Ending(Scene):
    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self.began = app.now
        self._seconds_heard = 0.0

    @property
    def seconds_shown(self) -> float:
        return self.app.settings.animated(self.app.now - self.began)

    def arrival_times(self) -> list[float]:
        """When each star and trophy arrives, in seconds at the normal speed of animation."""
        return []

    @property
    def length(self) -> float:
        raise NotImplementedError

    @property
    def is_animating(self) -> bool:
        return self.seconds_shown < self.length

    def update(self, seconds: float) -> bool:
        before, self._seconds_heard = self._seconds_heard, self.seconds_shown
        if any(before < time <= self.seconds_shown < inf for time in self.arrival_times()):
            self.app.sound("pure")
        return before < self.length

    @property
    def is_waiting(self) -> bool:
        return super().is_waiting or self.is_animating

    def press(self, point: Vector2) -> None:
        self.began = -inf

    def key(self, key: int, mods: int) -> bool:
        """Skip the animation and swallow the key, so that Enter does not also start a match."""
        was_animating, self.began = self.is_animating, -inf
        return was_animating

    def back(self) -> None:
        self.app.go_home()
