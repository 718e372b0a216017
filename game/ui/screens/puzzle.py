"""Puzzles at the table, one after another."""

from collections.abc import Callable
from random import getrandbits

from game.coach.tasks import Task
from game.ui.dialog import Answer, Dialog
from game.ui.scene import Host, Scene
from game.ui.screens.exercise import Exercise
from game.words.catalogue import say

Make = Callable[[int], Task | None]
"""From a seed, in the worker."""


def practise(scene: Scene, title: str, make: Make) -> None:
    app = scene.app

    def found(task: Task | None) -> None:
        if task:
            app.open(PuzzleTable(app, title, task, make))
        else:
            text = say("I found no mistake in your recent deals. Play some more, and come back.")
            app.open(Dialog(app, title, text, [Answer("ok", say("OK"))]))

    scene.when_done(app.worker.run_long(make, getrandbits(64)), found)


class PuzzleTable(Exercise):
    slips_before_the_offer = 0

    def __init__(self, app: Host, title: str, task: Task, make: Make) -> None:
        self.make = make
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
            self.when_done(self.app.worker.run_long(self.make, getrandbits(64)), self._take)

    def _take(self, task: Task | None) -> None:
        if task:
            self.begin(task)
        else:
            self.close()
