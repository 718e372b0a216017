"""The table as a classroom: one task at a time, from a lesson or a puzzle."""

from collections.abc import Callable
from functools import partial
from random import getrandbits

from pygame import FRect

from game.coach.replies import Reply
from game.coach.staging import Stage
from game.coach.tasks import Lesson, MakeMove, Task
from game.play.hand import group_of
from game.play.ledger import Ledger
from game.play.live import LiveMatch
from game.play.rivals import Script
from game.storage.match_file import SavedMatch
from game.ui.dialog import Answer, Menu
from game.ui.kit.canvas import Canvas
from game.ui.kit.widgets import button
from game.ui.scene import Host
from game.ui.screens.result import DealResult
from game.ui.screens.seated import Seated
from game.ui.table.intents import Attempt
from game.ui.table.message_view import draw_note
from game.ui.table.selection import NOTHING
from game.ui.table.state import Mode
from game.words.catalogue import say
from game.words.lessons import reply_text

BUTTON_PITCH = 44
ASKING, RIGHT, WRONG = (122, 72, 16), (10, 104, 62), (166, 34, 40)


def _seated(app: Host, stage: Stage | None) -> LiveMatch:
    if stage is None:
        raise ValueError("the first task must set the table")
    saved = SavedMatch(record=stage.record, groups=stage.groups)
    return LiveMatch(Ledger(saved), Script(stage.script), stage.seat)


class Exercise(Seated):
    def __init__(self, app: Host, title: str, task: Task) -> None:
        super().__init__(app, _seated(app, task.stage))
        self.title = title
        self.task = task
        self.reply: Reply | None = None
        self._groups_seen = self.live.hand.groups

    def go_on(self) -> None:
        """Called when the player has solved the task and wants the next."""
        raise NotImplementedError

    def begin(self, task: Task) -> None:
        if task.stage:
            self.sit_at(_seated(self.app, task.stage))
        self.task, self.reply, self.attention.focus = task, None, None
        self._groups_seen = self.live.hand.groups

    @property
    def is_solved(self) -> bool:
        return self.reply is not None and self.reply.right

    @property
    def note_title(self) -> str:
        return say("Puzzle")

    @property
    def mode(self) -> Mode:
        status, barred, ways_on = say("Follow the note on the left"), "", []
        if self.is_solved:
            status = barred = say("That one is done: press Next")
            ways_on = [Answer("next", say("Next"), self.go_on)]
        elif not isinstance(self.task, MakeMove):
            barred = say("No drawing or discarding is needed for this one")
        if self.live.others_to_move and not self.is_solved:
            status = ""
        return Mode(
            heading=self.title,
            status=status,
            offers_help=False,
            hides_verdicts=self.task.hides_verdicts and not self.is_solved,
            barred=barred,
            ways_on=ways_on,
        )

    def menu_items(self) -> list[Answer]:
        return [Answer("resume", say("Resume")), Answer("leave", say("Leave"), self.close)]

    def open_menu(self) -> None:
        self.app.open(Menu(self.app, say("Paused"), self.menu_items()))

    def admit(self, attempt: Attempt) -> None:
        if isinstance(self.task, MakeMove):
            reply = self.task.on_move(self.live.view, attempt.move)
            if reply.right:
                self.play(attempt, self.live.hand.groups, attempt.move)
            self.answer(reply)

    def answer(self, reply: Reply | None) -> None:
        if self.is_solved:
            return
        self.reply = reply
        if reply and reply.right:
            self.app.sound("group")
            self.effects.hush()
            if not reply_text(reply):
                self.go_on()

    def update(self, seconds: float) -> bool:
        before, hand = (self.task, self.reply), self.state.as_grouped
        reply = self.task.on_grouping(self._groups_seen, hand, self.live.view.wild)
        if reply or hand.grouping != self._groups_seen:
            self._groups_seen = hand.grouping
            self.answer(reply)
        elif pointed := self.state.chosen:
            reply = self.task.on_pointing(hand.groups[group_of(hand.grouping, pointed[0])])
            if reply:
                self.selection = NOTHING
                self.answer(reply)
        return super().update(seconds) or before != (self.task, self.reply)

    def draw_extras(self, ui: Canvas) -> None:
        draw_note(ui, self.layout.left_panel, self.note_title, say(self.task.prompt), ASKING)
        room = self.layout.right_panel.copy()
        choices = () if self.is_solved else self.task.choices
        room.h -= len(choices) * BUTTON_PITCH
        if self.reply and self.reply.right:
            draw_note(ui, room, say("Right"), reply_text(self.reply), RIGHT)
        elif self.reply:
            draw_note(ui, room, "" if choices else say("Not yet"), reply_text(self.reply), WRONG)
        for place, choice in enumerate(choices):
            rect = FRect(room.x, room.bottom + 6 + place * BUTTON_PITCH, room.w, BUTTON_PITCH - 6)
            button(ui, rect, choice.name, say(choice.label), partial(self.answer, choice.reply))


class LessonTable(Exercise):
    def __init__(self, app: Host, lesson: Lesson) -> None:
        super().__init__(app, say(lesson.title), lesson.tasks[0])
        self.lesson = lesson
        self.place = 0

    @property
    def note_title(self) -> str:
        return say("Step {step} of {steps}", step=self.place + 1, steps=len(self.lesson.tasks))

    def go_on(self) -> None:
        app, live = self.app, self.live
        if self.task.shows_count:
            app.open(DealResult(app, live.record, live.match.results[-1], live.seat, say("Go on")))
        self.place += 1
        if self.place < len(self.lesson.tasks):
            self.begin(self.lesson.tasks[self.place])
            return
        done = {*app.settings.lessons_done, self.lesson.id}
        app.change_settings(lessons_done=tuple(sorted(done)))
        app.sound("win")
        self.close()


class PuzzleTable(Exercise):
    def __init__(self, app: Host, title: str, task: Task, make: Callable[[int], Task | None]):
        super().__init__(app, title, task)
        self.make = make

    def menu_items(self) -> list[Answer]:
        resume, leave = super().menu_items()
        return [resume, Answer("another-puzzle", say("Another puzzle"), self.go_on), leave]

    def go_on(self) -> None:
        if not self.jobs:
            self.when_done(self.app.worker.run_long(self.make, getrandbits(64)), self._take)

    def _take(self, task: Task | None) -> None:
        if task:
            self.begin(task)
        else:
            self.close()
