"""The list of lessons and kinds of practice."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.coach.lessons import lessons, next_lesson
from game.coach.practice.exercises import Lesson
from game.coach.worker_tasks import arrange_puzzle, discard_puzzle, past_mistake
from game.engine.notation import parse_cards
from game.ui.dialog import Answer
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, columns
from game.ui.kit.widgets import BUTTON_HEIGHT, Press, button, button_width, heading, tile
from game.ui.parts.decorations import fan_of_cards, felt_panel, framed_portrait
from game.ui.parts.page import Page
from game.ui.scene import Host
from game.ui.screens.learn.lesson import LessonSeries
from game.ui.screens.learn.puzzles import MakePuzzle, PuzzleFinder
from game.words.catalogue import say

COLUMNS, GAP, TILE_HEIGHT = 3, 10, 130
PICTURES = {
    "cards": parse_cards("JC QH KS"),
    "aim": parse_cards("KS AD 3C"),
    "groups": parse_cards("4H 5H 6H"),
    "sorting": parse_cards("3S 9S QS"),
    "deal": (None, None, *parse_cards("QS")),
    "wrong": parse_cards("KS KS KD"),
    "strategy": parse_cards("9C JK JC"),
    "defence": (*parse_cards("7D 8D"), None),
    "closed": (*parse_cards("5H 6H"), None),
}


class Learn(Page):
    def __init__(self, app: Host, first_match: Press, references: Sequence[Answer]) -> None:
        """`references` are the buttons that lead to the rules and to Check a hand."""
        super().__init__(app)
        self._references = references
        self._first_match, self._finder = first_match, PuzzleFinder(self)

    def draw(self, ui: Canvas) -> None:
        room = self.frame(ui, say("Learn"), focus_back=False)
        self._draw_references(ui, FRect(room.x, room.y - 62, room.w, BUTTON_HEIGHT))
        heading(ui, say("Lessons"), room.x + 6, room.right, room.y + 22)
        upcoming = next_lesson(ui.settings.lessons_done)
        for index, lesson in enumerate(lessons()):
            row, column = divmod(index, COLUMNS)
            line = FRect(room.x, room.y + 46 + row * (TILE_HEIGHT + GAP), room.w, TILE_HEIGHT)
            self._draw_lesson(ui, columns(line, COLUMNS, GAP)[column], index + 1, lesson, upcoming)

        title = say("Practice: finding a puzzle…") if self._finder.is_searching else say("Practice")
        heading(ui, title, room.x + 6, room.right, line.bottom + 36)
        self._draw_practice(ui, line.move_to(y=line.bottom + 60))

    def _draw_references(self, ui: Canvas, row: FRect) -> None:
        widths = [button_width(ui, 150, each.label) for each in self._references]
        left = row.right - sum(widths) - GAP * (len(widths) - 1)
        for each, width in zip(self._references, widths, strict=True):
            button(ui, row.move_to(x=left, w=width), each.name, each.label, each.give)
            left += width + GAP

    def _draw_lesson(
        self, ui: Canvas, rect: FRect, number: int, lesson: Lesson, upcoming: Lesson | None
    ) -> None:
        title, press = say(lesson.title), partial(self.start, lesson)
        if lesson is upcoming:
            ui.glow(rect, theme.GOLD_GLOW, 16)
        first_choice = lesson is (upcoming or lessons()[0])
        tile(ui, rect, f"lesson-{lesson.id}", title, press, preferred=first_choice)
        picture = _draw_felt(ui, rect)
        fan_of_cards(ui, PICTURES[lesson.id], picture.center, 46)
        y = rect.y + 19
        label, at = say("Lesson {number}", number=number), (rect.right - 16, y)
        ui.text(label, (picture.right + 14, y), theme.SMALL_LABEL, theme.BRASS_LIGHT, "midleft")
        if lesson is upcoming:
            ui.text(say("Up next"), at, theme.SMALL_LABEL, theme.GOLD, "midright")
        elif lesson.id in ui.settings.lessons_done:
            taken = ui.text(say("Done"), at, theme.SMALL_LABEL, theme.GREEN, "midright")
            ui.icon("tick", (at[0] - taken - 14, y), 16, theme.GREEN)
        _draw_words(ui, rect, picture, title, say(lesson.about))

    def _draw_practice(self, ui: Canvas, row: FRect) -> None:
        own = partial(past_mistake, self.app.store.folder, None)
        arrange = say("Arrange the hand")
        practice: tuple[tuple[str, str, str, MakePuzzle], ...] = (
            ("8D 2S 7D", arrange, say("Group it for the fewest points"), arrange_puzzle),
            ("KC", say("Choose the discard"), say("Find the card that should go"), discard_puzzle),
            ("", say("Your own mistakes"), say("Positions from your deals, served again"), own),
        )
        for index, rect in enumerate(columns(row, len(practice), GAP)):
            cards, title, about, make = practice[index]
            press = partial(self._finder.open_series, title, make)
            tile(ui, rect, f"practice-{index + 1}", title, press)
            picture = _draw_felt(ui, rect)
            if cards:
                fan_of_cards(ui, parse_cards(cards), picture.center, 46)
            else:
                framed_portrait(ui, "coach", picture.center, 76)
            _draw_words(ui, rect.move_to(y=rect.y - 8, h=rect.h + 8), picture, title, about)

    def start(self, lesson: Lesson) -> None:
        self._finder.cancel()
        self.input_state.focus = None  # On return, the next lesson then gets the focus.
        self.app.open(LessonSeries(self.app, lesson, self._first_match).mode.table)


def _draw_felt(ui: Canvas, tile_rect: FRect) -> FRect:
    """Draw the felt at the left of a tile, and return where it is."""
    picture = FRect(tile_rect.x + 10, tile_rect.y + 10, 104, tile_rect.h - 20)
    felt_panel(ui, picture, 10)
    return picture


def _draw_words(ui: Canvas, tile_rect: FRect, picture: FRect, title: str, about: str) -> None:
    left = picture.right + 14
    room = tile_rect.right - left - 12
    ui.text(title, (left, tile_rect.y + 47), theme.SUBHEAD, anchor="midleft", room=room)
    styles = theme.SMALL, ui.unscaled(theme.Style(theme.LEAST_TEXT))
    style = next((each for each in styles if len(ui.lines(about, room, each)) <= 2), styles[-1])
    top = min(tile_rect.y + 72, tile_rect.bottom - 3 - ui.height_of(about, room, style))
    ui.paragraph(about, (left, top), room, style, theme.MUTED)
