"""Steps through a lesson's exercises at the table, and offers what to do after the last."""

from functools import partial

from game.coach.lessons import course
from game.coach.practice.exercises import Lesson
from game.coach.practice.staging import Stage
from game.ui.dialog import Answer
from game.ui.kit.widgets import Press
from game.ui.scene import Host
from game.ui.screens.learn.exercise_mode import ExerciseMode
from game.words.catalogue import say


class LessonSeries:
    tries_before_the_answer = 2

    def __init__(self, app: Host, lesson: Lesson, first_match: Press | None = None) -> None:
        self.app, self.lesson, self._first_match = app, lesson, first_match
        self.title, self.step = say(lesson.title), 0
        self._earlier_tables: list[Stage] = []
        """The table at the start of each step before this one."""
        self.mode = ExerciseMode(app, self, lesson.exercises[0])

    def note_title(self) -> str:
        return say("Step {step} of {steps}", step=self.step + 1, steps=len(self.lesson.exercises))

    def menu_items(self) -> list[Answer]:
        return []

    def on_solved(self) -> None:
        if self.step + 1 == len(self.lesson.exercises):
            self._note_done()

    def _note_done(self) -> None:
        done = self.app.settings.lessons_done
        if self.lesson.id not in done:
            self.app.change_settings(lessons_done=tuple(sorted((*done, self.lesson.id))))

    def way_back(self) -> Press | None:
        return self._previous_step if self._earlier_tables else None

    def next_steps(self) -> list[Answer]:
        if self.step == 0 and self.lesson.skip_label:
            skip = Answer("skip-lesson", say(self.lesson.skip_label), self._skip)
            return [Answer("next", say("Next"), self._next_step), skip]
        if self.step + 1 < len(self.lesson.exercises):
            return [Answer("next", say("Next"), self._next_step)]
        if self.lesson not in course():
            return [Answer("next", say("Finish"), partial(self._finish, None))]
        stop = Answer("stop-here", say("Stop here"), partial(self._finish, None))
        following = course()[course().index(self.lesson) + 1 :]
        if not following:
            play = partial(self._finish, self._first_match)
            return [Answer("next", say("Play a match"), play), stop]
        start = partial(self._start, following[0])
        return [Answer("next", say("Next lesson"), partial(self._finish, start)), stop]

    def _next_step(self) -> None:
        if self.mode.exercise.shows_count:
            self.mode.table.show_last_deal(say("Go on"))
        self._earlier_tables.append(self.mode.start)
        self.step += 1
        self.mode.begin(self.lesson.exercises[self.step])

    def _previous_step(self) -> None:
        self.step -= 1
        self.mode.begin(self.lesson.exercises[self.step], self._earlier_tables.pop())

    def _skip(self) -> None:
        self.mode.table.close()
        self._start(course()[course().index(self.lesson) + 1])

    def _finish(self, then: Press | None) -> None:
        self._note_done()
        self.app.sound("win")
        self.mode.table.close()
        if then:
            then()

    def _start(self, lesson: Lesson) -> None:
        self.app.open(LessonSeries(self.app, lesson, self._first_match).mode.table)
