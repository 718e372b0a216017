"""Draws the large view's few buttons at the table. The rest wait behind More."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.ui.dialog import Answer
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Control
from game.ui.large.column import GAP, LABEL, PADDING
from game.ui.large.drawing import draw_entry
from game.ui.large.outlining import Outlined
from game.ui.outline.blocks import Entry, without_controls
from game.ui.table.drawing.bars import draw_bar_wood
from game.ui.table.large_layout import BUTTON_HEIGHT, EDGE
from game.ui.table.layout import TableLayout
from game.ui.table.state import TableState
from game.words.catalogue import say

LEAST_WIDTH, MAIN_WIDTH = 132, 240
TOP_LEFT_BUTTONS = ("menu", "back")
BEHIND_MORE = ("watch",)
"""These controls of the bottom bar are never among the few. Nor is any of the top bar."""
LEFT_OUT_FIRST = ("drop", "sort", "undo", "retry")


def draw_large_bars(
    ui: Canvas,
    state: TableState,
    layout: TableLayout,
    source: Outlined,
    controls: Sequence[Control],
    open_more: Callable[[Sequence[Answer]], object],
) -> None:
    draw_bar_wood(ui, layout.bar)
    shown = _few_that_fit(ui, controls, layout)
    right = layout.bar.right - EDGE
    for control in shown:
        rect = FRect(0, layout.bar.y + 7, _width_of(ui, control), BUTTON_HEIGHT)
        rect.right = EDGE + rect.w if control.name == "drop" else right
        draw_entry(ui, Entry(source.placed(control, rect, ui)))
        right -= (rect.w + GAP) * (control.name != "drop")
    top = [control for control in controls if control.name in TOP_LEFT_BUTTONS]
    rest = [each for each in controls if not any(each is other for other in (*shown, *top))]
    ui.controls.shortcuts = {each.key: each.press for each in rest if each.key and each.press}
    if more := [Answer(each.name, each.label, each.press) for each in rest if each.press]:
        top.append(Control("more", FRect(), partial(open_more, more), label=say("More")))
    if ui.is_spoken:  # Speech must go through the buttons that are here, and no others.
        ui.outline = without_controls(ui.outline, rest)
        ui.outline += top[-1:] * bool(more)
    left: float = EDGE
    for control in top:
        rect = FRect(left, 5, ui.width_of(control.label, LABEL) + 2 * PADDING + 4, BUTTON_HEIGHT)
        draw_entry(ui, Entry(source.placed(control, rect, ui)))
        left = rect.right + GAP
    room, options = layout.own_score.left - left - 2 * GAP, state.options
    titles = f"{options.heading} · {options.subheading}", options.subheading, options.heading
    title = ui.first_that_fits(filter(None, titles), room, theme.LABEL).removesuffix(" · ")
    ui.text(title, (left + 4, 5 + BUTTON_HEIGHT / 2), theme.LABEL, anchor="midleft")


def _few_that_fit(ui: Canvas, controls: Sequence[Control], layout: TableLayout) -> list[Control]:
    """The bottom bar's buttons from right to left, less those for which there is no room.

    The review's slider is left out, since its two buttons do the same.
    """
    low = (each for each in controls if each.rect.top > layout.bar.top and each.press)
    few = [each for each in low if each.name not in BEHIND_MORE]
    for name in LEFT_OUT_FIRST:
        if sum(_width_of(ui, each) + GAP for each in few) > layout.bar.w - EDGE:
            few = [each for each in few if each.name != name or each.is_primary]
    return sorted(few, key=lambda control: -control.rect.right)


def _width_of(ui: Canvas, control: Control) -> float:
    """Discard changes its label with each card, so it has room for them all and stays put."""
    least = MAIN_WIDTH if control.name == "discard" else LEAST_WIDTH
    return max(ui.width_of(control.label, LABEL) + 2 * PADDING + 4, least)
