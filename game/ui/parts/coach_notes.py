"""The coach's portrait, and the paper notes on which she speaks."""

from pygame import FRect

from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, box
from game.ui.kit.reuse import reused

PAPER, PAPER_FOOT = (255, 251, 238), (243, 231, 204)
PROMPT_INK, RIGHT_INK, WRONG_INK = (122, 72, 16), (10, 104, 62), (166, 34, 40)


def draw_coach(ui: Canvas, centre: tuple[float, float], side: float) -> None:
    ui.panel(box(centre, side + 5, side + 5), PAPER, side / 2 + 2.5)
    ui.portrait("coach", centre, side)


def note_layout(ui: Canvas, room: FRect, title: str, text: str) -> tuple[FRect, theme.Style]:
    """The paper of a note at the bottom of `room`, and the largest text size that fits."""
    width, margins = room.w - 32, _head_height(title) + 12
    styles = (theme.Style(16), theme.SMALL, theme.Style(14))
    fits = (style for style in styles if ui.height_of(text, width, style) + margins <= room.h)
    style = next(fits, styles[-1])
    paper = FRect(room.x, 0, room.w, ui.height_of(text, width, style) + margins)
    return paper.move_to(bottom=room.bottom), style


def _head_height(title: str) -> int:
    return 42 if title else 12


@reused
def draw_note(
    ui: Canvas, room: FRect, title: str, text: str, ink: theme.Colour, occasion: object = None
) -> None:
    """Draw a note from the coach at the bottom of `room`. On a new `occasion` it is said again."""
    (paper, style), width = note_layout(ui, room, title, text), room.w - 32
    ui.tell(f"{title}: {text}" if title else text, occasion=occasion)
    ui.panel(paper, PAPER, 16, ink, 2, fade_to=PAPER_FOOT)
    with ui.told_as():
        if title:
            draw_coach(ui, (paper.x + 36, paper.y + 12), 50)
            ui.text(title, (paper.x + 72, paper.y + 23), theme.LABEL, ink, "midleft", width - 56)
        ui.paragraph(text, (paper.x + 16, paper.y + _head_height(title)), width, style, theme.DARK)
