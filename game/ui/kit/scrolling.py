"""Lists that scroll, by wheel, bar and keyboard."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from math import ceil

from pygame import FRect, Rect

from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Control
from game.ui.kit.painter import Item
from game.ui.kit.pane import LARGE_BAR_ROOM, Pane
from game.words.catalogue import say

OUTLINED_ROWS = 12


@contextmanager
def scrolling(
    ui: Canvas,
    rect: FRect,
    name: str,
    content_height: float,
    show: tuple[float, float] | None = None,
    subject: object = None,
) -> Iterator[FRect]:
    """Yield the rect in which to draw the whole content, which is then clipped to `rect`.

    It is narrower by BAR_ROOM when there is a scroll bar. `show` is a (top, bottom) within the
    content to scroll into view whenever `subject` changes. `subject` defaults to `show`.
    """
    pane = ui.controls.input_state.panes.setdefault(name, Pane())
    pane.rect, pane.content_height = rect, content_height
    pane.is_large = ui.is_large
    subject = show if subject is None else subject
    if show and subject != pane.revealed:
        pane.reveal(*show)
    pane.revealed = subject
    pane.scroll_by(0)
    if pane.max_scroll < 1:
        yield FRect(rect.topleft, (rect.w, content_height))
        return
    first_item, first_text = len(ui.items), len(ui.texts)
    # Scroll by whole pixels so that rows move together, and round up to show all of the last row.
    top = rect.y - ceil(pane.offset * ui.scale) / ui.scale
    with ui.controls.inside(name, pane):
        yield FRect(rect.x, top, rect.w - pane.bar.w, content_height)
    viewport = Rect(0, ui.px(rect.y), ui.pixels[0], ui.px(rect.h))
    ui.items[first_item:] = _clipped(ui.items[first_item:], viewport, pane)
    ui.texts[first_text:] = [
        (text, at.clip(viewport)) for text, at in ui.texts[first_text:] if at.colliderect(viewport)
    ]
    if ui.is_large:
        _draw_large_bar(ui, pane)
        return
    lit = ui.controls.input_state.held == name or ui.controls.is_hovered(pane.bar)
    ui.panel(pane.bar.inflate(-12, 0).move(3, 0), theme.TROUGH, 5, theme.FAINT, 1)
    ui.panel(pane.thumb.inflate(-12, 0).move(3, 0), theme.BRASS_LIGHT if lit else theme.BRASS, 5)


def _draw_large_bar(ui: Canvas, pane: Pane) -> None:
    bar = pane.bar.inflate(-6, 0).move(3, 0)
    ui.panel(bar, theme.MUTED, 10, theme.BRASS, 1)
    ui.panel(pane.thumb.inflate(-26, -6).move(3, 0), theme.BRASS, 8)
    top = bar.move_to(h=LARGE_BAR_ROOM - 2)
    for is_more, arrow, rise in (
        (pane.offset > 0, top, 1),
        (pane.offset < pane.max_scroll, top.move_to(bottom=bar.bottom), -1),
    ):
        ui.panel(arrow, theme.WOOD[0] if is_more else theme.DIMMED_INK, 10)
        points = [
            (arrow.centerx + x, arrow.centery + rise * (6 if x else -6)) for x in (-12, 0, 12)
        ]
        ui.polyline(arrow, points, theme.CREAM, 5)


def visible_rows(ui: Canvas, rect: FRect, room: FRect, pitch: float, count: int) -> range:
    """The rows worth drawing: those in view, and one more each way for the focus to move to.

    An outline gets many more, and the large view also gets buttons that turn to the rest.
    """
    more = OUTLINED_ROWS if ui.controls.has_outline else 1
    first, last = int((rect.top - room.y) // pitch), int((rect.bottom - room.y) // pitch)
    rows = range(max(first - more, 0), min(last + 1 + more, count))
    if ui.is_outline_only and (pane := ui.controls.pane):
        for name, label, direction, is_more in (
            ("previous-rows", say("Previous page"), -1, rows.start > 0),
            ("next-rows", say("Next page"), 1, rows.stop < count),
        ):
            if is_more:
                turn = partial(pane.scroll_by, direction * 2 * OUTLINED_ROWS * pitch)
                ui.controls.add(Control(name, FRect(), turn, label=label))
    return rows


def _clipped(items: list[Item], viewport: Rect, pane: Pane) -> list[Item]:
    earlier, pane.clipped = pane.clipped, {}
    kept: list[Item] = []
    for surface, at in items:
        part = Rect(at, surface.size).clip(viewport)
        if part.size == surface.size:
            kept.append((surface, at))
        elif part:
            area = part.move(-at[0], -at[1])
            key = surface, tuple(area)
            cut = pane.clipped.setdefault(key, earlier.get(key) or surface.subsurface(area))
            kept.append((cut, part.topleft))
    return kept
