"""Most of a frame is as it was in the last, so laying it out again is time lost."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec

from game.ui.kit.canvas import Canvas, Drawn

P = ParamSpec("P")


def reused(draw: Callable[Concatenate[Canvas, P], None]) -> Callable[Concatenate[Canvas, P], None]:
    """For a drawing that depends on its arguments and the settings alone, and has no controls."""

    @wraps(draw)
    def redraw(ui: Canvas, /, *args: P.args, **kwargs: P.kwargs) -> None:
        so_far, earlier = ui.drawn.setdefault(draw, []), ui.drawn_before.get(draw, ())
        drawn = earlier[len(so_far)] if len(so_far) < len(earlier) else None
        if drawn and drawn.arguments == (args, kwargs):
            ui.items += drawn.items
            ui.texts += drawn.texts
        else:
            items, texts = len(ui.items), len(ui.texts)
            draw(ui, *args, **kwargs)
            drawn = Drawn((args, kwargs), ui.items[items:], ui.texts[texts:])
        so_far.append(drawn)

    return redraw
