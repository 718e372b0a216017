"""Plays the animation of a deal's opening or of its showdown, with its sounds."""

from functools import partial

from msgspec.structs import replace

from game.engine.scoreboard import Result
from game.hand.shown_hands import LaidDown, hands_laid_down
from game.ui.scene import Scene
from game.ui.table.moments import Cues, Moment, Opening, Showdown

GROUPING_JOB = "grouping"
RESULT_SOUNDS = ("win", "lose", "knock_out")


class MomentPlayer:
    def __init__(self, scene: Scene, seat: int) -> None:
        self.moment: Moment | None = None
        """The current animation. An opening is cleared when it ends, but a showdown stays."""
        self._scene, self._app, self._seat = scene, scene.app, seat
        self._cues: Cues = []

    @property
    def is_playing(self) -> bool:
        return self.moment is not None and self.moment.time < self.moment.length

    def begin(self, moment: Moment) -> None:
        self.moment, self._cues = moment, moment.sound_cues(self._seat)
        self.advance(0)
        if isinstance(self.moment, Showdown) and not self.moment.has_begun:
            # Grouping six hands takes several frames, so the worker does it in the first pause.
            job = self._app.worker.run(hands_laid_down, self.moment.result.deal)
            self._scene.when_done(job, partial(self._lay_down, self.moment.result), GROUPING_JOB)

    def _lay_down(self, result: Result, hands: dict[int, LaidDown]) -> None:
        if isinstance(self.moment, Showdown) and self.moment.result is result:
            self.moment = replace(self.moment, hands=hands)
            self._cues = self.moment.sound_cues(self._seat)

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
        if isinstance(moment, Showdown) and self.moment and not moment.hands:
            self._cues = self.moment.sound_cues(self._seat)  # Each of the winner's groups has one.
        return [name for at, name in self._cues if moment.time < at <= time]
