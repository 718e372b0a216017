"""The list of lessons and kinds of practice."""

from functools import partial

from pygame import FRect

from game.coach.lessons import lessons
from game.coach.practice.exercises import Lesson
from game.coach.worker_tasks import arrange_puzzle, discard_puzzle, past_mistake
from game.engine.notation import parse_cards
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, columns
from game.ui.kit.widgets import Press, heading, tile
from game.ui.parts.decorations import fan_of_cards, felt_panel, framed_portrait
from game.ui.parts.page import Page
from game.ui.scene import Host
from game.ui.screens.learn.lesson import LessonSeries
from game.ui.screens.learn.puzzles import MakePuzzle, PuzzleFinder
from game.words.catalogue import say

PICTURES = {
    "aim": parse_cards("KS AD 3C"),
    "groups": parse_cards("4H 5H 6H"),
    "deal": (None, None, *parse_cards("QS")),
    "wrong": parse_cards("KS KS KD"),
    "strategy": parse_cards("9C JK JC"),
    "closed": (*parse_cards("5H 6H"), None),
}


class Learn(Page):
    def __init__(self, app: Host, first_match: Press) -> None:
        super().__init__(app)
        self._first_match, self._finder = first_match, PuzzleFinder(self)

    def draw(self, ui: Canvas) -> None:
        room = self.frame(ui, say("Learn"), focus_back=False)
        heading(ui, say("Lessons"), room.x + 6, room.right, room.y + 22)
        done = ui.settings.lessons_done
        upcoming = next((lesson for lesson in lessons() if lesson.id not in done), None)
        cells = columns(FRect(room.x, room.y + 52, room.w, 372), len(lessons()), 12)
        for number, (rect, lesson) in enumerate(zip(cells, lessons(), strict=True), start=1):
            self._draw_lesson(ui, rect, number, lesson, upcoming)

        title = say("Practice: finding a puzzle…") if self._finder.is_searching else say("Practice")
        heading(ui, title, room.x + 6, room.right, room.y + 468)
        self._draw_practice(ui, FRect(room.x, room.y + 498, room.w, 156))

    def _draw_lesson(
        self, ui: Canvas, rect: FRect, number: int, lesson: Lesson, upcoming: Lesson | None
    ) -> None:
        title, press = say(lesson.title), partial(self.start, lesson)
        if lesson is upcoming:
            ui.glow(rect, theme.GOLD_GLOW, 16)
        first_choice = lesson is (upcoming or lessons()[0])
        tile(ui, rect, f"lesson-{lesson.id}", title, press, preferred=first_choice)
        picture = FRect(rect.x + 12, rect.y + 12, rect.w - 24, 196)
        felt_panel(ui, picture, 10)
        fan_of_cards(ui, PICTURES[lesson.id], picture.center, 76, 0.46)
        left, y = rect.x + 20, picture.bottom + 26
        label = say("Lesson {number}", number=number)
        ui.text(label, (left, y), theme.SMALL_LABEL, theme.BRASS_LIGHT, "midleft")
        if lesson is upcoming:
            ui.text(say("Up next"), (rect.right - 20, y), theme.SMALL_LABEL, theme.GOLD, "midright")
        elif lesson.id in ui.settings.lessons_done:
            at = (rect.right - 20, y)
            taken = ui.text(say("Done"), at, theme.SMALL_LABEL, theme.GREEN, "midright")
            ui.icon("tick", (at[0] - taken - 14, y), 16, theme.GREEN)
        below = ui.paragraph(title, (left, y + 14), rect.w - 36, theme.SUBHEAD)
        ui.paragraph(say(lesson.about), (left, below), rect.w - 36, theme.SMALL, theme.MUTED)

    def _draw_practice(self, ui: Canvas, row: FRect) -> None:
        own = partial(past_mistake, self.app.store.folder, None)
        arrange = say("Arrange the hand")
        practice: tuple[tuple[str, str, str, MakePuzzle], ...] = (
            ("8D 2S 7D", arrange, say("Group it for the fewest points"), arrange_puzzle),
            ("KC", say("Choose the discard"), say("Find the card that should go"), discard_puzzle),
            ("", say("Your own mistakes"), say("Positions from your deals, served again"), own),
        )
        for index, rect in enumerate(columns(row, len(practice), 18)):
            cards, title, about, make = practice[index]
            press = partial(self._finder.open_series, title, make)
            tile(ui, rect, f"practice-{index + 1}", title, press)
            picture = FRect(rect.x + 12, rect.y + 12, 120, rect.h - 24)
            felt_panel(ui, picture, 10)
            if cards:
                fan_of_cards(ui, parse_cards(cards), picture.center, 52)
            else:
                framed_portrait(ui, "coach", picture.center, 84)
            left, room = picture.right + 16, rect.right - picture.right - 30
            ui.text(title, (left, rect.y + 52), theme.SUBHEAD, anchor="midleft", room=room)
            ui.paragraph(about, (left, rect.y + 74), room, theme.SMALL, theme.MUTED)

    def start(self, lesson: Lesson) -> None:
        self._finder.cancel()
        self.input_state.focus = None  # On return, the next lesson then gets the focus.
        self.app.open(LessonSeries(self.app, lesson, self._first_match).mode.table)
