"""Questions, notices and menus, shown over the dimmed screen."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import ClassVar, NamedTuple

from pygame import FRect, Vector2

from game.message import Message
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, box, columns
from game.ui.kit.pane import BAR_ROOM
from game.ui.kit.scrolling import scrolling
from game.ui.kit.widgets import BUTTON_HEIGHT, Press, button, divider, sheet
from game.ui.scene import Host, Scene
from game.words.catalogue import say
from game.words.table.questions import Question

PADDING = 32
MAX_TEXT_HEIGHT = 480


class Answer(NamedTuple):
    name: str
    label: str
    then: Press | None = None

    def give(self) -> None:
        if self.then:
            self.then()


def answers_to(question: Question, go_on: Press) -> list[Answer]:
    return [Answer("go-back", question.go_back), Answer("go-on", question.go_on, go_on)]


def draw_answers(
    ui: Canvas,
    rects: Sequence[FRect],
    answers: Sequence[Answer],
    give: Callable[[Answer], object] = Answer.give,
) -> None:
    """Draw a button for each answer. The first is gold, and is the one that Enter presses."""
    for rect, answer in zip(rects, answers, strict=True):
        first, press = answer is answers[0], partial(give, answer)
        button(ui, rect, answer.name, answer.label, press, primary=first, preferred=first)


class Overlay(Scene):
    is_overlay = True
    room_below: ClassVar[float] = 0
    """The height of whatever `draw_below` adds under the answers of a question or a menu."""

    def draw_below(self, ui: Canvas, room: FRect) -> None:
        """Draw any further controls."""

    def sheet(self, ui: Canvas, title: str, width: float, height: float) -> FRect:
        """Draw a centred panel with a title, and return the free space below the title."""
        panel = ui.dialog_area = box(ui.area.center, width, height + 2 * PADDING + 48)
        ui.glow(panel.move(0, 10), theme.SHADOW, 18, 36)
        sheet(ui, panel)
        room = panel.inflate(-2 * PADDING, -2 * PADDING)
        at = (room.x, room.y + 12)
        end = room.x + ui.text(title, at, theme.DIALOG_TITLE, anchor="midleft", room=room.w)
        if end < room.right - 60:
            divider(ui, end + 16, room.right, at[1])
        return FRect(room.x, room.y + 48, room.w, height)

    def close_button(self, ui: Canvas, room: FRect, preferred: bool = True) -> None:
        rect = FRect(room.right - 120, room.y - 58, 120, BUTTON_HEIGHT)
        button(ui, rect, "close", say("Close"), self.close, preferred=preferred)

    def answer(self, answer: Answer) -> None:
        self.close()
        answer.give()


class Sheet(Overlay):
    """An overlay that closes when the player clicks outside it."""

    def press(self, point: Vector2) -> None:
        if not self.app.canvas.dialog_area.collidepoint(point):
            self.close()


class Dialog(Overlay):
    """A titled text with answer buttons. Enter gives the first answer, and Escape gives none."""

    def __init__(self, app: Host, title: str, text: str, answers: Sequence[Answer]) -> None:
        super().__init__(app)
        self.title, self.text, self.answers = title, text, answers

    def draw(self, ui: Canvas) -> None:
        width = 660 * ui.text_scale
        text_width = width - 2 * PADDING - BAR_ROOM
        height = ui.height_of(self.text, text_width)
        visible_height = min(height, MAX_TEXT_HEIGHT)
        room = self.sheet(
            ui, self.title, width, visible_height + 28 + BUTTON_HEIGHT + self.room_below
        )
        room.h -= self.room_below
        body = FRect(room.topleft, (room.w, visible_height))
        with scrolling(ui, body, "text", height) as content:
            ui.paragraph(self.text, content.topleft, text_width)
        row_width = min(room.w, 250 * ui.text_scale * len(self.answers))
        row = FRect(room.right - row_width, room.bottom - BUTTON_HEIGHT, row_width, BUTTON_HEIGHT)
        draw_answers(ui, columns(row, len(self.answers), 14), self.answers, self.answer)
        self.draw_below(ui, room.move_to(top=room.bottom, h=self.room_below))


class Confirm(Dialog):
    def __init__(self, app: Host, question: Question, go_on: Press) -> None:
        super().__init__(app, question.title, question.text, answers_to(question, go_on))


class Notice(Dialog):
    def __init__(self, app: Host, message: Message) -> None:
        super().__init__(app, say("Please note"), say(message), [Answer("ok", say("OK"))])


class Menu(Overlay):
    def __init__(
        self, app: Host, title: str, items: Sequence[Answer], note: str = "", width: float = 400
    ) -> None:
        super().__init__(app)
        self.title, self.items, self.note, self.width = title, items, note, width

    def draw(self, ui: Canvas) -> None:
        pitch = BUTTON_HEIGHT + 12
        height = pitch * len(self.items) - 12 + 36 * bool(self.note)
        room = self.sheet(ui, self.title, self.width * ui.text_scale, height + self.room_below)
        room.h = height
        top = room.move_to(h=BUTTON_HEIGHT)
        rects = [top.move(0, row * pitch) for row in range(len(self.items))]
        draw_answers(ui, rects, self.items, self.answer)
        ui.text(self.note, (room.centerx, room.bottom - 6), theme.SMALL, theme.MUTED, room=room.w)
        self.draw_below(ui, room.move_to(top=room.bottom, h=self.room_below))
