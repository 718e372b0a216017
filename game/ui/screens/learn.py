"""The list of lessons and kinds of practice."""

from collections.abc import Callable
from functools import partial
from random import getrandbits

from pygame import FRect

from game.coach.lessons import lessons
from game.coach.mistakes import past_mistake
from game.coach.puzzles import arrange_puzzle, discard_puzzle
from game.coach.tasks import Lesson, Task
from game.message import later
from game.ui.dialog import Answer, Dialog
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, columns
from game.ui.kit.widgets import tile
from game.ui.screens.exercise import LessonTable, PuzzleTable
from game.ui.screens.page import Page
from game.words.catalogue import say

ROW_PITCH = 138
NO_MISTAKES = later(
    "The coach found no mistake in your recent deals. Play some more, and come back."
)


class Learn(Page):
    def draw(self, ui: Canvas) -> None:
        room = self.frame(ui, say("Learn"), focus_back=False)
        left, right = columns(room.inflate(-40, 0), 2, 36)
        done = ui.settings.lessons_done
        ui.text(say("Lessons"), (left.x + 6, left.y + 28), theme.HEADING, theme.GOLD, "midleft")
        upcoming = next((lesson for lesson in lessons() if lesson.id not in done), lessons()[0])
        for place, lesson in enumerate(lessons()):
            rect = _row(left, place)
            tile(
                ui,
                rect,
                f"lesson-{lesson.id}",
                say(lesson.title),
                partial(self.start, lesson),
                preferred=lesson is upcoming,
            )
            _describe(ui, rect, say(lesson.title), say(lesson.about))
            ui.text(str(place + 1), (rect.x + 54, rect.centery), theme.HUGE, theme.GOLD)
            if lesson.id in done:
                ui.icon("tick", (rect.right - 48, rect.centery - 12), 22, theme.GREEN)
                ui.text(say("Done"), (rect.right - 48, rect.centery + 16), theme.SMALL, theme.GREEN)

        heading = say("Practice: finding a puzzle…") if self.jobs else say("Practice")
        ui.text(heading, (right.x + 6, right.y + 28), theme.HEADING, theme.GOLD, "midleft")
        own = partial(past_mistake, self.app.store.folder)
        practice: tuple[tuple[str, str, str, Callable[[int], Task | None]], ...] = (
            ("S", say("Arrange the hand"), say("Group it for the fewest points"), arrange_puzzle),
            ("H", say("Choose the discard"), say("Keep the most chances"), discard_puzzle),
            ("star", say("Your own mistakes"), say("Positions from your deals, served again"), own),
        )
        for place, (icon, title, about, make) in enumerate(practice):
            rect = _row(right, place)
            tile(ui, rect, f"practice-{place + 1}", title, partial(self._practise, title, make))
            _describe(ui, rect, title, about)
            ui.icon(icon, (rect.x + 54, rect.centery), 44, theme.GOLD)

    def start(self, lesson: Lesson) -> None:
        self.jobs.clear()
        self.attention.focus = None  # so that it comes back on the next lesson
        self.app.open(LessonTable(self.app, lesson))

    def _practise(self, title: str, make: Callable[[int], Task | None]) -> None:
        def found(task: Task | None) -> None:
            if task:
                self.app.open(PuzzleTable(self.app, title, task, make))
            else:
                self.app.open(Dialog(self.app, title, say(NO_MISTAKES), [Answer("ok", say("OK"))]))

        if not self.jobs:
            self.when_done(self.app.worker.run_long(make, getrandbits(64)), found)


def _row(column: FRect, place: int) -> FRect:
    return FRect(column.x, column.y + 60 + place * ROW_PITCH, column.w, ROW_PITCH - 16)


def _describe(ui: Canvas, rect: FRect, title: str, about: str) -> None:
    ui.text(title, (rect.x + 108, rect.centery - 16), theme.HEADING, anchor="midleft")
    ui.text(about, (rect.x + 108, rect.centery + 16), theme.BODY, theme.MUTED, "midleft")
