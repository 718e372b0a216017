"""Puzzles at the table, one after another."""

from collections.abc import Callable
from functools import partial
from random import getrandbits

from game.coach.practice.exercises import Exercise
from game.message import later
from game.ui.dialog import Answer, Dialog, Notice
from game.ui.scene import Host, Scene
from game.ui.screens.learn.exercise_mode import ExerciseMode
from game.words.catalogue import say

PUZZLE_JOB = "puzzle"
MakePuzzle = Callable[[int, int], Exercise | None]
"""Makes a puzzle, in the worker, from the seed of a series and the puzzle's number in it."""


class PuzzleFinder:
    """Asks the worker for one puzzle at a time, on behalf of a screen."""

    def __init__(self, scene: Scene) -> None:
        self.is_searching = False
        self._scene = scene

    def find(
        self, make: Callable[[], Exercise | None], then: Callable[[Exercise | None], object]
    ) -> None:
        def found(exercise: Exercise | None) -> None:
            self.is_searching = False
            then(exercise)

        if not self.is_searching:
            self.is_searching = True
            self._scene.when_done(self._scene.app.worker.run_long(make), found, PUZZLE_JOB)

    def cancel(self) -> None:
        self.is_searching = False
        self._scene.cancel(PUZZLE_JOB)

    def open_series(self, title: str, make: MakePuzzle) -> None:
        app, seed = self._scene.app, getrandbits(64)

        def begin(exercise: Exercise | None) -> None:
            if exercise:
                app.open(PuzzleSeries(app, title, exercise, partial(make, seed)).mode.table)
            else:
                why = say("I found no mistake in your recent deals. Play some more, and come back.")
                app.open(Dialog(app, title, why, [Answer("ok", say("OK"))]))

        self.find(partial(make, seed, 0), begin)


class PuzzleSeries:
    tries_before_the_answer = 0

    def __init__(
        self, app: Host, title: str, exercise: Exercise, make: Callable[[int], Exercise | None]
    ) -> None:
        self.app, self.title, self._make, self._count = app, title, make, 1
        self.mode = ExerciseMode(app, self, exercise)
        self._finder = PuzzleFinder(self.mode.table)

    def note_title(self) -> str:
        return say("Puzzle")

    def next_steps(self) -> list[Answer]:
        leave = Answer("leave", say("Leave"), self.mode.table.close)
        return [Answer("next", say("Next"), self._find_next), leave]

    def on_solved(self) -> None:
        """No record is kept of puzzles."""

    def way_back(self) -> None:
        return None

    def menu_items(self) -> list[Answer]:
        return [Answer("another-puzzle", say("Another puzzle"), self._find_next)]

    def _find_next(self) -> None:
        self._finder.find(partial(self._make, self._count), self._begin)

    def _begin(self, exercise: Exercise | None) -> None:
        self._count += 1
        if exercise:
            self.mode.begin(exercise)
        else:
            self.mode.table.close()
            self.app.open(Notice(self.app, later("That was the last of your recent mistakes.")))
