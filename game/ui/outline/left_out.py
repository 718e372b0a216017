"""Marks the parts of a screen that speech and the large view give in their own ways."""

from functools import wraps
from typing import ParamSpec

from game.ui.kit.canvas import Canvas
from game.ui.kit.reuse import Drawing

P = ParamSpec("P")


def left_out_of_the_outline(draw: Drawing[P]) -> Drawing[P]:
    @wraps(draw)
    def draw_without_words(ui: Canvas, /, *args: P.args, **kwargs: P.kwargs) -> None:
        if not ui.controls.has_outline:
            draw(ui, *args, **kwargs)
        elif not ui.is_outline_only:
            with ui.told_as():
                draw(ui, *args, **kwargs)

    return draw_without_words
