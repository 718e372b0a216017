"""Plays the animation of a deal's opening or of its showdown, with its sounds."""

from game.ui.scene import Host
from game.ui.table.moments import Cues, Moment, Opening

RESULT_SOUNDS = ("win", "lose", "knock_out")


class MomentPlayer:
    def __init__(self, app: Host, seat: int) -> None:
        self.moment: Moment | None = None
        """The current animation. An opening is cleared when it ends, but a showdown stays."""
        self._app, self._seat = app, seat
        self._cues: Cues = []

    @property
    def is_playing(self) -> bool:
        return self.moment is not None and self.moment.time < self.moment.length

    def begin(self, moment: Moment) -> None:
        self.moment, self._cues = moment, moment.sound_cues(self._seat)
        self.advance(0)

    def advance(self, seconds: float) -> bool:
        """Move the animation on by `seconds`, and return whether it was playing."""
        if self.moment is None or not self.is_playing:
            return False
        speed = self._app.settings.animation_speed
        if not speed:
            return self.skip()
        for name in self._jump_to_time(self.moment, self.moment.time + seconds * speed):
            self._app.sound(name)
        return True

    def skip(self) -> bool:
        """Jump to the end, playing only the result's sound. Returns whether it was playing."""
        if self.moment is None or not self.is_playing:
            return False
        passed = self._jump_to_time(self.moment, self.moment.length)
        for name in [name for name in passed if name in RESULT_SOUNDS][:1]:
            self._app.sound(name)
        return True

    def _jump_to_time(self, moment: Moment, time: float) -> list[str]:
        """Set the animation's time, and return the names of the sounds that were passed."""
        is_cleared = isinstance(moment, Opening) and time >= moment.length
        self.moment = None if is_cleared else moment.at(time)
        return [name for at, name in self._cues if moment.time < at <= time]
