"""Skips laying out the parts of a frame that are the same as in the last frame."""

from collections.abc import Callable, Sequence
from functools import partial, wraps
from typing import Concatenate, ParamSpec

from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Control
from game.ui.kit.frame import Arguments, RecordedDrawing

P = ParamSpec("P")
Drawing = Callable[Concatenate[Canvas, P], None]
PATIENCE_SECONDS = 0.07
"""Each time that a change has waited this long, it accepts a frame with one more unit of load."""
LARGE_PART_LOAD = 2
_UNREPEATABLE = object()
"""The state of a drawing that moves, scrolls or has a late part, so it is never replayed."""
_NOT_YET_DRAWN = RecordedDrawing(((), {}), _UNREPEATABLE, [], [], [], {})


def reused(draw: Drawing[P]) -> Drawing[P]:
    """Replay the last frame's drawing if the arguments, settings and controls are unchanged.

    A drawing that sets `moving` is made anew. One with controls must not be in a scrolling list.
    """
    return _reusing(draw, may_wait=False)


def redrawn_in_turn(draw: Drawing[P]) -> Drawing[P]:
    """As `reused`, but while things move, a change waits for a frame with little else to do.

    One move changes many parts of the table, and drawing them all at once would drop a frame.
    The drawing's first argument must say where it lies.
    """
    return _reusing(draw, may_wait=True)


def laid_out_a_frame_ahead(draw: Drawing[P]) -> Drawing[P]:
    """While things move, lay out a change in one frame and show it in the next.

    It is for a part so large that laying it out and painting it do not fit in one frame.
    The drawing must have no controls, and be made once in a frame.
    """

    @wraps(draw)
    def redraw(ui: Canvas, /, *args: P.args, **kwargs: P.kwargs) -> None:
        [drawn] = ui.drawn_before.get(draw, [_NOT_YET_DRAWN])
        record = partial(_record, ui, partial(draw, ui, *args, **kwargs), (args, kwargs), drawn)
        if drawn is _NOT_YET_DRAWN or not ui.may_wait:
            drawn = record()
        elif drawn.successor:
            drawn, ui.is_late = drawn.successor, True
            _replay(ui, drawn)
        else:
            _replay(ui, drawn)
            if drawn.arguments != (args, kwargs):
                with ui.off_screen():
                    drawn = drawn._replace(successor=record())
                ui.is_late, ui.next_load = True, LARGE_PART_LOAD
                ui.load += LARGE_PART_LOAD
        ui.drawn[draw] = [drawn]

    return redraw


def _reusing(draw: Drawing[P], may_wait: bool) -> Drawing[P]:
    @wraps(draw)
    def redraw(ui: Canvas, /, *args: P.args, **kwargs: P.kwargs) -> None:
        calls, earlier = ui.drawn.setdefault(draw, []), ui.drawn_before.get(draw, ())
        drawn = earlier[len(calls)] if len(calls) < len(earlier) else _NOT_YET_DRAWN
        is_same = drawn.arguments == (args, kwargs)
        if is_same and drawn.state == _control_states(ui, drawn.controls):
            _replay(ui, drawn)
        elif may_wait and not is_same and _is_put_off(ui, drawn, args[0]):
            _replay(ui, drawn)
            ui.is_late = True
            if drawn.late_since is None:
                drawn = drawn._replace(late_since=ui.now)
        else:
            before = drawn
            drawn = _record(ui, partial(draw, ui, *args, **kwargs), (args, kwargs), before)
            ui.load += may_wait and before.items != drawn.items
        calls.append(drawn)

    return redraw


def _record(
    ui: Canvas, draw: Callable[[], None], arguments: Arguments, before: RecordedDrawing
) -> RecordedDrawing:
    """Make a drawing, whose own parts may be replayed from `before`."""
    items, texts, names = len(ui.items), len(ui.texts), len(ui.controls.all)
    panes, was_moving, was_late = len(ui.controls.panes), ui.moving, ui.is_late
    outer = ui.drawn, ui.drawn_before
    ui.drawn, ui.drawn_before = {}, before.parts
    ui.moving = ui.is_late = False
    draw()
    controls, parts = [*ui.controls.all.values()][names:], ui.drawn
    is_unrepeatable = ui.moving or ui.is_late or len(ui.controls.panes) > panes
    ui.moving, ui.is_late = ui.moving or was_moving, ui.is_late or was_late
    ui.drawn, ui.drawn_before = outer
    state = _UNREPEATABLE if is_unrepeatable else _control_states(ui, controls)
    return RecordedDrawing(arguments, state, ui.items[items:], ui.texts[texts:], controls, parts)


def _replay(ui: Canvas, drawn: RecordedDrawing) -> None:
    ui.items += drawn.items
    ui.texts += drawn.texts
    for control in drawn.controls:
        ui.controls.add(control)


def _is_put_off(ui: Canvas, drawn: RecordedDrawing, place: object) -> bool:
    """A change waits out the frame that it came in, and then any that has too much load."""
    if not ui.may_wait or drawn.arguments[0][:1] != (place,):
        return False
    return drawn.late_since is None or ui.load > (ui.now - drawn.late_since) // PATIENCE_SECONDS


def _control_states(ui: Canvas, controls: Sequence[Control]) -> object:
    if not controls:
        return ui.shows_keys
    state = ui.controls.input_state
    hovered = [ui.controls.is_hovered(control.rect) for control in controls]
    return ui.shows_keys, state.focus, state.held and ui.controls.is_pressed(state.held), hovered
