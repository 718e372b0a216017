"""Most of a frame is as it was in the last, so laying it out again is time lost."""

from collections.abc import Callable, Sequence
from functools import wraps
from typing import Concatenate, ParamSpec

from game.ui.kit.canvas import Canvas, Drawn
from game.ui.kit.controls import Control

P = ParamSpec("P")


def reused(draw: Callable[Concatenate[Canvas, P], None]) -> Callable[Concatenate[Canvas, P], None]:
    """For a drawing that depends only on its arguments, the settings and its controls' state.

    It may not move by itself, or lie in a scrolling list if it has controls.
    """

    @wraps(draw)
    def redraw(ui: Canvas, /, *args: P.args, **kwargs: P.kwargs) -> None:
        so_far, earlier = ui.drawn.setdefault(draw, []), ui.drawn_before.get(draw, ())
        drawn = earlier[len(so_far)] if len(so_far) < len(earlier) else None
        if drawn and drawn.given == (args, kwargs, _state_of(ui, drawn.controls)):
            ui.items += drawn.items
            ui.texts += drawn.texts
            for control in drawn.controls:
                ui.controls.add(control)
        else:
            items, texts, names = len(ui.items), len(ui.texts), len(ui.controls.all)
            draw(ui, *args, **kwargs)
            controls = list(ui.controls.all.values())[names:]
            given = args, kwargs, _state_of(ui, controls)
            drawn = Drawn(given, ui.items[items:], ui.texts[texts:], controls)
        so_far.append(drawn)

    return redraw


def _state_of(ui: Canvas, controls: Sequence[Control]) -> object:
    if not controls:
        return ui.shows_keys
    held, hovered = ui.controls.input_state.held, [ui.controls.is_hovered(c.rect) for c in controls]
    return (
        ui.shows_keys,
        ui.controls.input_state.focus,
        held and ui.controls.is_pressed(held),
        hovered,
    )
