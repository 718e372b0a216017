"""Skips laying out the parts of a frame that are the same as in the last frame."""

from collections.abc import Callable, Sequence
from functools import wraps
from typing import Concatenate, ParamSpec

from game.ui.kit.canvas import Canvas, RecordedDrawing
from game.ui.kit.controls import Control

P = ParamSpec("P")


def reused(draw: Callable[Concatenate[Canvas, P], None]) -> Callable[Concatenate[Canvas, P], None]:
    """Replay the last frame's drawing if the arguments, settings and controls are unchanged.

    The drawing must not animate by itself. If it has controls, it must not be in a scrolling list.
    """

    @wraps(draw)
    def redraw(ui: Canvas, /, *args: P.args, **kwargs: P.kwargs) -> None:
        calls, earlier = ui.drawn.setdefault(draw, []), ui.drawn_before.get(draw, ())
        drawn = earlier[len(calls)] if len(calls) < len(earlier) else None
        if drawn and drawn.inputs == (args, kwargs, _control_states(ui, drawn.controls)):
            ui.items += drawn.items
            ui.texts += drawn.texts
            for control in drawn.controls:
                ui.controls.add(control)
        else:
            items, texts, names = len(ui.items), len(ui.texts), len(ui.controls.all)
            draw(ui, *args, **kwargs)
            controls = list(ui.controls.all.values())[names:]
            inputs = args, kwargs, _control_states(ui, controls)
            drawn = RecordedDrawing(inputs, ui.items[items:], ui.texts[texts:], controls)
        calls.append(drawn)

    return redraw


def _control_states(ui: Canvas, controls: Sequence[Control]) -> object:
    if not controls:
        return ui.shows_keys
    state = ui.controls.input_state
    hovered = [ui.controls.is_hovered(control.rect) for control in controls]
    return ui.shows_keys, state.focus, state.held and ui.controls.is_pressed(state.held), hovered
