"""Draws the review's timeline: a slider over the deal's steps, with a dot for each decision."""

from collections.abc import Callable

from pygame import FRect

from game.analysis.value.grading import Grade
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, box
from game.ui.kit.reuse import reused
from game.ui.parts.stepper import draw_stepper, stepper_track
from game.ui.screens.review.marks import GRADE_INKS

DOT_SIDES = {Grade.BEST: 9, Grade.FINE: 9, Grade.INACCURACY: 15, Grade.MISTAKE: 20}
"""A worse move has a larger dot, so that colour is not the only sign."""


def draw_timeline(
    ui: Canvas,
    row: FRect,
    grades: dict[int, Grade],
    at: int,
    last: int,
    go_to: Callable[[int], None],
) -> None:
    draw_stepper(ui, row, at, last, go_to)
    _draw_dots(ui, stepper_track(row), grades, last)


@reused
def _draw_dots(ui: Canvas, track: FRect, grades: dict[int, Grade], last: int) -> None:
    for step, grade in grades.items():
        side = DOT_SIDES[grade]
        dot = box((track.x + track.w * step / last, track.centery - 17), side, side)
        ui.panel(dot, GRADE_INKS[grade], side / 2, theme.DARK, 1)
