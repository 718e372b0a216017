"""Puzzles at the table, one after another."""

from collections.abc import Callable
from functools import partial
from itertools import count
from random import getrandbits

from game.coach.tasks import Task
from game.message import later
from game.ui.dialog import Answer, Dialog, Notice
from game.ui.scene import Host, Scene
from game.ui.screens.exercise import Exercise
from game.words.catalogue import say

Make = Callable[[int, int], Task | None]
"""From the seed of a series and a place in it, in the worker."""


def practise(scene: Scene, title: str, make: Make) -> None:
    app, seed = scene.app, getrandbits(64)

    def found(task: Task | None) -> None:
        if task:
            app.open(PuzzleTable(app, title, task, partial(make, seed)))
        else:
            text = say("I found no mistake in your recent deals. Play some more, and come back.")
            app.open(Dialog(app, title, text, [Answer("ok", say("OK"))]))

    scene.when_done(app.worker.run_long(make, seed, 0), found)


class PuzzleTable(Exercise):
    slips_before_the_offer = 0

    def __init__(
        self, app: Host, title: str, task: Task, make: Callable[[int], Task | None]
    ) -> None:
        self.make, self._numbers = make, count(1)
        super().__init__(app, title, task)

    @property
    def note_title(self) -> str:
        return say("Puzzle")

    def ways_on(self) -> list[Answer]:
        return [
            Answer("next", say("Next"), self._another),
            Answer("leave", say("Leave"), self.close),
        ]

    def menu_items(self) -> list[Answer]:
        resume, leave = super().menu_items()
        return [resume, Answer("another-puzzle", say("Another puzzle"), self._another), leave]

    def _another(self) -> None:
        if not self.jobs:
            self.when_done(self.app.worker.run_long(self.make, next(self._numbers)), self._take)

    def _take(self, task: Task | None) -> None:
        if task:
            self.begin(task)
        else:
            self.close()
            self.app.open(Notice(self.app, later("That was the last of your recent mistakes.")))
