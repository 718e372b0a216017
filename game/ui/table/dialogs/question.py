"""The dialog that asks about a move, and leaves both the piles and the hand in sight."""

from collections.abc import Callable, Sequence
from itertools import accumulate

from pygame import FRect

from game.ui.dialog import Answer, Dialog, Sheet, draw_answers
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, box
from game.ui.scene import Host
from game.ui.table.layout import TableLayout

MAX_WIDTH, PADDING = 1120, 20


class TableQuestion(Dialog, Sheet):
    """A question between the piles and the hand. A click outside it closes it unanswered."""

    shade = (0, 0, 0, 84)

    def __init__(
        self,
        app: Host,
        layout: Callable[[], TableLayout],
        title: str,
        text: str,
        answers: Sequence[Answer],
    ) -> None:
        super().__init__(app, title, text, answers)
        self._layout, self._pointer = layout, app.canvas.controls.pointer.copy()

    def draw(self, ui: Canvas) -> None:
        layout, style = self._layout(), theme.SMALL
        widths = [max(ui.width_of(answer.label, theme.LABEL) + 36, 112) for answer in self.answers]
        buttons = sum(widths) + 10 * len(widths) + PADDING
        text_width = max(ui.width_of(self.text, style) + 2, ui.width_of(self.title, theme.LABEL))
        room = min(text_width, MAX_WIDTH - buttons - 2 * PADDING)
        min_height = layout.message.bottom - layout.closed.bottom - 6
        height = max(ui.height_of(self.text, room, style) + 42, min_height)
        sheet = ui.dialog_area = box(layout.message.center, room + buttons + 2 * PADDING, height)
        sheet.top = max(min(sheet.top, layout.message.bottom - height), layout.closed.bottom + 4)
        ui.panel(sheet, theme.SOLID_PANEL, 18, theme.CREAM, 2)
        left, row = sheet.x + PADDING, box(sheet.center, buttons, 58).move_to(right=sheet.right)
        if row.collidepoint(self._pointer):  # No button may appear where the player just clicked.
            left, row.left = left + buttons, sheet.left + PADDING
        ui.tell(self.title, is_heading=True)
        with ui.told_as():
            ui.text(self.title, (left, sheet.y + 21), theme.LABEL, anchor="midleft", room=room + 4)
        ui.paragraph(self.text, (left, sheet.y + 34), room, style, theme.MUTED)
        lefts = accumulate((width + 10 for width in widths), initial=row.left + 10)
        rects = [FRect(x, sheet.centery - 21, w, 42) for x, w in zip(lefts, widths, strict=False)]
        draw_answers(ui, rects, self.answers, self.answer)
