"""A lesson at the table, and the way on from its last step."""

from functools import partial

from game.coach.lessons import course
from game.coach.tasks import Lesson
from game.ui.dialog import Answer
from game.ui.kit.widgets import Press
from game.ui.scene import Host
from game.ui.screens.exercise import Exercise
from game.ui.screens.result import DealResult
from game.words.catalogue import say


class LessonTable(Exercise):
    def __init__(self, app: Host, lesson: Lesson, first_match: Press | None = None) -> None:
        self.lesson, self.place, self._first_match = lesson, 0, first_match
        super().__init__(app, say(lesson.title), lesson.tasks[0])

    @property
    def note_title(self) -> str:
        return say("Step {step} of {steps}", step=self.place + 1, steps=len(self.lesson.tasks))

    def ways_on(self) -> list[Answer]:
        if self.place + 1 < len(self.lesson.tasks):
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
        app, live = self.app, self.live
        if self.task.shows_count:
            app.open(DealResult(app, live.record, live.match.results[-1], live.seat, say("Go on")))
        self.place += 1
        self.begin(self.lesson.tasks[self.place])

    def _finish(self, then: Press | None) -> None:
        done = {*self.app.settings.lessons_done, self.lesson.id}
        self.app.change_settings(lessons_done=tuple(sorted(done)))
        self.app.sound("win")
        self.close()
        if then:
            then()

    def _start(self, lesson: Lesson) -> None:
        self.app.open(LessonTable(self.app, lesson, self._first_match))
