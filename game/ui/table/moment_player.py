"""Plays a moment through, with its sounds."""

from msgspec.structs import replace

from game.ui.scene import Host
from game.ui.table.moments import Cues, Moment, Opening

VERDICTS = ("win", "lose", "knock_out")


class MomentPlayer:
    def __init__(self, app: Host, seat: int) -> None:
        self.moment: Moment | None = None
        """An opening goes once it is over. A showdown stays, as the table after the deal."""
        self._app, self._seat = app, seat
        self._cues: Cues = []

    @property
    def is_playing(self) -> bool:
        return self.moment is not None and self.moment.time < self.moment.length

    def begin(self, moment: Moment) -> None:
        self.moment, self._cues = moment, moment.cues(self._seat)
        self.advance(0)

    def advance(self, seconds: float) -> bool:
        """Returns whether the moment moved."""
        if self.moment is None or not self.is_playing:
            return False
        speed = self._app.settings.animation_speed
        if not speed:
            return self.skip()
        for name in self._go_to(self.moment, self.moment.time + seconds * speed):
            self._app.sound(name)
        return True

    def skip(self) -> bool:
        """Returns whether there was anything to skip."""
        if self.moment is None or not self.is_playing:
            return False
        passed = self._go_to(self.moment, self.moment.length)
        for name in [name for name in passed if name in VERDICTS][:1]:
            self._app.sound(name)
        return True

    def _go_to(self, moment: Moment, time: float) -> list[str]:
        """Returns the sounds on the way."""
        has_gone = isinstance(moment, Opening) and time >= moment.length
        self.moment = None if has_gone else replace(moment, time=time)
        return [name for at, name in self._cues if moment.time < at <= time]
