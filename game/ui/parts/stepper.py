"""Two arrows and a slider, for going through a deal."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.ui.kit.canvas import Canvas, columns
from game.ui.kit.widgets import button, slider
from game.words.catalogue import say


def draw_stepper(ui: Canvas, row: FRect, at: int, last: int, go_to: Callable[[int], None]) -> None:
    """Draw the arrows and the slider at step `at`. `go_to` must clamp its step to 0..`last`."""
    back, forward = columns(row.move_to(w=122), 2, 10)
    button(
        ui, back, "step-back", say("Step back"), partial(go_to, at - 1), icon="left", repeats=True
    )
    button(
        ui, forward, "step-on", say("Step on"), partial(go_to, at + 1), icon="right", repeats=True
    )
    slider(ui, stepper_track(row), "step", say("Step"), at, last, go_to, preferred=True)


def stepper_track(row: FRect) -> FRect:
    return FRect(row.x + 150, row.y, row.w - 174, row.h)
