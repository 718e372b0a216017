"""Skips laying out the parts of a frame that are the same as in the last frame."""

from collections.abc import Callable, Sequence
from functools import wraps
from typing import Concatenate, ParamSpec

from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Control
from game.ui.kit.frame import RecordedDrawing

P = ParamSpec("P")
Drawing = Callable[Concatenate[Canvas, P], None]
MOST_FRAMES_LATE = 5
_LATE = object()
"""Stands for the state of a drawing that has a late part, so that it is never replayed."""


def reused(draw: Drawing[P]) -> Drawing[P]:
    """Replay the last frame's drawing if the arguments, settings and controls are unchanged.

    The drawing must not animate by itself. If it has controls, it must not be in a scrolling list.
    """
    return _reusing(draw, may_wait=False)


def redrawn_in_turn(draw: Drawing[P]) -> Drawing[P]:
    """As `reused`, but while things move, a change may show up to MOST_FRAMES_LATE frames late.

    One move changes many parts of the table, and drawing them all at once would drop a frame.
    The drawing must have no controls, and its first argument must say where it lies.
    """
    return _reusing(draw, may_wait=True)


def _reusing(draw: Drawing[P], may_wait: bool) -> Drawing[P]:
    @wraps(draw)
    def redraw(ui: Canvas, /, *args: P.args, **kwargs: P.kwargs) -> None:
        calls, earlier = ui.drawn.setdefault(draw, []), ui.drawn_before.get(draw, ())
        drawn = earlier[len(calls)] if len(calls) < len(earlier) else None
        if drawn and drawn.inputs == (args, kwargs, _control_states(ui, drawn.controls)):
            _replay(ui, drawn)
        elif drawn and may_wait and draw in ui.may_wait and _waits(ui, drawn, args[0]):
            _replay(ui, drawn)
            drawn, ui.moving = drawn._replace(frames_late=drawn.frames_late + 1), True
        else:
            items, texts, names = len(ui.items), len(ui.texts), len(ui.controls.all)
            first_inner = len(ui.drawn_in_order)
            draw(ui, *args, **kwargs)
            controls, inner = (
                list(ui.controls.all.values())[names:],
                ui.drawn_in_order[first_inner:],
            )
            is_late = any(each.frames_late for _, each in inner)
            inputs = args, kwargs, _LATE if is_late else _control_states(ui, controls)
            drawn = RecordedDrawing(inputs, ui.items[items:], ui.texts[texts:], controls, inner)
            ui.has_caught_up |= may_wait
        calls.append(drawn)
        ui.drawn_in_order.append((draw, drawn))

    return redraw


def _replay(ui: Canvas, drawn: RecordedDrawing) -> None:
    ui.items += drawn.items
    ui.texts += drawn.texts
    for control in drawn.controls:
        ui.controls.add(control)
    ui.drawn_in_order += drawn.inner
    for draw, inner in drawn.inner:
        ui.drawn.setdefault(draw, []).append(inner)


def _waits(ui: Canvas, drawn: RecordedDrawing, place: object) -> bool:
    """A change waits out the frame that it came in, and then any in which another catches up."""
    is_busy = not drawn.frames_late or ui.has_caught_up
    return is_busy and drawn.frames_late < MOST_FRAMES_LATE and drawn.inputs[0][0] == place


def _control_states(ui: Canvas, controls: Sequence[Control]) -> object:
    if not controls:
        return ui.shows_keys
    state = ui.controls.input_state
    hovered = [ui.controls.is_hovered(control.rect) for control in controls]
    return ui.shows_keys, state.focus, state.held and ui.controls.is_pressed(state.held), hovered
