"""Skips laying out the parts of a frame that are the same as in the last frame."""

from collections.abc import Callable, Sequence
from functools import wraps
from typing import Concatenate, ParamSpec

from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Control
from game.ui.kit.frame import RecordedDrawing

P = ParamSpec("P")
Drawing = Callable[Concatenate[Canvas, P], None]
MOST_SECONDS_LATE = 0.1
_UNREPEATABLE = object()
"""The state of a drawing that moves, scrolls or has a late part, so it is never replayed."""


def reused(draw: Drawing[P]) -> Drawing[P]:
    """Replay the last frame's drawing if the arguments, settings and controls are unchanged.

    A drawing that sets `moving` is made anew. One with controls must not be in a scrolling list.
    """
    return _reusing(draw, may_wait=False)


def redrawn_in_turn(draw: Drawing[P]) -> Drawing[P]:
    """As `reused`, but while things move, a change may show up to MOST_SECONDS_LATE late.

    One move changes many parts of the table, and drawing them all at once would drop a frame.
    The drawing's first argument must say where it lies.
    """
    return _reusing(draw, may_wait=True)


def laid_out_a_frame_ahead(draw: Drawing[P]) -> Drawing[P]:
    """While things move, lay out a change in one frame and show it in the next.

    It is for a part so large that laying it out and painting it do not fit in one frame.
    The drawing must have no controls, and be made once in a frame, before those that should wait.
    """

    @wraps(draw)
    def redraw(ui: Canvas, /, *args: P.args, **kwargs: P.kwargs) -> None:
        [drawn] = ui.drawn_before[draw] if draw in ui.may_wait else [None]
        if drawn is None:
            drawn = _record(ui, draw, *args, **kwargs)
        elif drawn.successor:
            drawn, ui.is_late = drawn.successor, True
            _replay(ui, drawn)
        else:
            _replay(ui, drawn)
            if drawn.inputs != (args, kwargs, ui.shows_keys):
                aside = Canvas(ui.pixels, ui.scale, ui.settings, ui.now)
                aside.shows_keys = ui.shows_keys
                drawn = drawn._replace(successor=_record(aside, draw, *args, **kwargs))
                ui.is_late = ui.is_busy = ui.is_next_frame_busy = True
        ui.drawn[draw] = [drawn]

    return redraw


def _reusing(draw: Drawing[P], may_wait: bool) -> Drawing[P]:
    @wraps(draw)
    def redraw(ui: Canvas, /, *args: P.args, **kwargs: P.kwargs) -> None:
        calls, earlier = ui.drawn.setdefault(draw, []), ui.drawn_before.get(draw, ())
        drawn = earlier[len(calls)] if len(calls) < len(earlier) else None
        if drawn and drawn.inputs == (args, kwargs, _control_states(ui, drawn.controls)):
            _replay(ui, drawn)
        elif drawn and may_wait and draw in ui.may_wait and _waits(ui, drawn, args):
            _replay(ui, drawn)
            drawn, ui.is_late = drawn._replace(due=drawn.due or _due(ui)), True
        else:
            before, drawn = drawn, _record(ui, draw, *args, **kwargs)
            ui.is_busy |= may_wait and not (before and before.items == drawn.items)
        calls.append(drawn)
        ui.drawn_in_order.append((draw, drawn))

    return redraw


def _record(ui: Canvas, draw: Drawing[P], /, *args: P.args, **kwargs: P.kwargs) -> RecordedDrawing:
    items, texts, names = len(ui.items), len(ui.texts), len(ui.controls.all)
    first_inner, panes = len(ui.drawn_in_order), len(ui.controls.panes)
    was_moving, was_late, ui.moving, ui.is_late = ui.moving, ui.is_late, False, False
    draw(ui, *args, **kwargs)
    controls, inner = [*ui.controls.all.values()][names:], ui.drawn_in_order[first_inner:]
    is_unrepeatable = ui.moving or ui.is_late or len(ui.controls.panes) > panes
    ui.moving, ui.is_late = ui.moving or was_moving, ui.is_late or was_late
    inputs = args, kwargs, _UNREPEATABLE if is_unrepeatable else _control_states(ui, controls)
    return RecordedDrawing(inputs, ui.items[items:], ui.texts[texts:], controls, inner)


def _replay(ui: Canvas, drawn: RecordedDrawing) -> None:
    ui.items += drawn.items
    ui.texts += drawn.texts
    for control in drawn.controls:
        ui.controls.add(control)
    ui.drawn_in_order += drawn.inner
    for draw, inner in drawn.inner:
        ui.drawn.setdefault(draw, []).append(inner)


def _waits(ui: Canvas, drawn: RecordedDrawing, args: tuple[object, ...]) -> bool:
    """A change waits out the frame that it came in, and then any that is busy with another."""
    before = drawn.inputs[0]
    is_put_off = (ui.is_busy or not drawn.due) and ui.now < (drawn.due or _due(ui))
    return is_put_off and before[0] == args[0] and before != args


def _due(ui: Canvas) -> float:
    return ui.last_frame_time + MOST_SECONDS_LATE


def _control_states(ui: Canvas, controls: Sequence[Control]) -> object:
    if not controls:
        return ui.shows_keys
    state = ui.controls.input_state
    hovered = [ui.controls.is_hovered(control.rect) for control in controls]
    return ui.shows_keys, state.focus, state.held and ui.controls.is_pressed(state.held), hovered
