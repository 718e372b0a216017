"""Has a screen drawn in its usual way but out of sight, to learn its words and its controls."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from pygame import FRect

from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Control, Controls
from game.ui.outline.blocks import Block, blocks_of


class Outlined(NamedTuple):
    blocks: list[Block]
    preferred: str | None
    """The name of the control that would have taken the focus."""

    def placed(self, control: Control, rect: FRect, ui: Canvas) -> Control:
        """Add one of the controls to the screen, at its place in the large view."""
        moved = replace(control, rect=rect)
        ui.controls.add(moved, preferred=control.name == self.preferred)
        return moved


def outlined(ui: Canvas, draw: Callable[[Canvas], object]) -> Outlined:
    usual = Canvas(ui.pixels, ui.scale, ui.settings, ui.now, is_outline_only=True)
    usual.scenery = ui.scenery
    usual.controls = Controls(replace(ui.controls.input_state, held=None), has_outline=True)
    draw(usual)
    ui.moving |= usual.moving
    if ui.is_spoken:
        ui.outline = usual.controls.outline
    return Outlined(blocks_of(usual.controls.outline), usual.controls.input_state.focus)
