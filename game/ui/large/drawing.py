"""Draws blocks in the large view: dark words on paper, and controls that are easy to hit."""

from collections.abc import Sequence

from pygame import FRect

from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, box
from game.ui.kit.controls import Control, Role
from game.ui.kit.scrolling import scrolling
from game.ui.kit.widgets import chosen_fill
from game.ui.large.column import (
    DETAILS,
    HEADING,
    LABEL,
    PADDING,
    WORDS,
    Placed,
    details_of,
    height_of,
    label_of,
    margins_of,
    words_height,
)
from game.ui.large.hands import draw_hand, draw_list
from game.ui.large.outlining import Outlined
from game.ui.outline.blocks import Entry, Passage

PAPER, PAPER_FOOT, HEADING_INK = (255, 251, 238), (246, 236, 212), (112, 30, 24)
FOCUS_INK, FIELD = (0, 96, 220), (255, 255, 255)
RADIUS, RING_ROOM = 12, 7


def draw_paper(ui: Canvas, rect: FRect) -> None:
    ui.panel(rect, PAPER, 16, theme.BRASS, 3, PAPER_FOOT)


def draw_column(
    ui: Canvas, room: FRect, source: Outlined, placed: Sequence[Placed], follows_news: bool = False
) -> None:
    """Draw the blocks, scrolling if need be. With `follows_news`, new words scroll into view."""
    texts = [each.block for each in placed if isinstance(each.block, Passage)]
    pane = ui.controls.input_state.panes.get("large")
    seen = pane.revealed if pane and isinstance(pane.revealed, list) else []
    news = [
        each.rect for each in placed if isinstance(each.block, Passage) and each.block not in seen
    ]
    show = None
    if news and follows_news:
        is_in_sight = news[0].bottom + RING_ROOM <= room.h
        show = (0.0, 0.0) if is_in_sight else (news[0].top, height_of(placed) + 2 * RING_ROOM)
    elif 2 * len(news) > len(texts):
        show = 0, 0
    height = height_of(placed) + 2 * RING_ROOM
    with scrolling(ui, room, "large", height, show, subject=texts) as content:
        for block, at in placed:
            rect = at.move(content.x, content.y + RING_ROOM)
            if isinstance(block, Entry):
                control = source.placed(block.control, rect, ui)
                if rect.colliderect(room):
                    draw_entry(ui, block._replace(control=control))
            elif block.cards and rect.colliderect(room):
                draw_list(ui, rect, block)
            elif block.groups and rect.colliderect(room):
                draw_hand(ui, rect, block.groups, block.wild)
            elif rect.colliderect(room):
                style, ink = (HEADING, HEADING_INK) if block.is_heading else (WORDS, theme.DARK)
                ui.paragraph(block.text, rect.topleft, rect.w, style, ink)


def draw_entry(ui: Canvas, entry: Entry) -> None:
    control = entry.control
    rect, has_focus = control.rect, ui.controls.input_state.focus == control.name
    if has_focus and (ui.shows_keys or control.write):
        ui.panel(rect.inflate(13, 13), PAPER, RADIUS + 6, FOCUS_INK, 4)
    if control.role is Role.TEXT_FIELD:
        _draw_text_field(ui, control, has_focus)
    elif control.role is Role.SLIDER:
        _draw_slider(ui, control)
    else:
        _draw_button(ui, entry)


def _draw_button(ui: Canvas, entry: Entry) -> None:
    control, rect = entry.control, entry.control.rect
    is_hovered = ui.controls.is_hovered(rect)
    fill: tuple[theme.Colour, theme.Colour] = theme.WOOD_HOVER if is_hovered else theme.WOOD
    ink: theme.Colour = theme.CREAM
    if control.is_primary:
        fill, ink = theme.PRIMARY_HOVER if is_hovered else theme.PRIMARY, theme.DARK
    elif control.is_disabled:
        fill, ink = theme.WOOD_DIMMED, theme.DIMMED_INK
    elif control.is_on and control.role is not Role.SWITCH:
        fill = theme.CHOSEN
    edge = theme.DARK if control.is_primary else theme.BRASS
    ui.panel(rect, fill[0], RADIUS, None if control.is_disabled else edge, 2, fill[1])
    left, right = margins_of(control)
    label, details, width = label_of(control), details_of(entry), rect.w - left - right
    height = words_height(ui, label, details, width)
    if details or control.role is Role.SWITCH:
        below = ui.paragraph(label, (rect.x + left, rect.centery - height / 2), width, LABEL, ink)
        ui.paragraph(details, (rect.x + left, below), width, DETAILS, ink)
    else:
        ui.centred_lines(label, (rect.x + left + width / 2, rect.centery), width, LABEL, ink)
    if control.portrait:
        ui.portrait(control.portrait, (rect.x + left - 44, rect.centery), 64)
    if control.role is Role.SWITCH:
        _draw_switch(ui, box((rect.right - 58, rect.centery), 76, 40), bool(control.is_on))
    elif control.is_on is not None:
        ring = box((rect.x + PADDING + 12, rect.centery), 26, 26)
        ui.panel(ring, None, 13, theme.CREAM, 2)
        if control.is_on:
            ui.panel(ring.inflate(-10, -10), theme.CREAM, 8)


def _draw_switch(ui: Canvas, track: FRect, is_on: bool) -> None:
    if is_on:
        chosen_fill(ui, track, 20)
    else:
        ui.panel(track, theme.TROUGH, 20, theme.MUTED, 2)
    knob = box((track.right - 20 if is_on else track.left + 20, track.centery), 34, 34)
    ui.panel(knob, theme.CREAM, 17)
    ui.icon("tick" if is_on else "cross", knob.center, 20, theme.DARK)


def _draw_text_field(ui: Canvas, control: Control, has_focus: bool) -> None:
    rect = control.rect
    ui.panel(rect, FIELD, RADIUS, theme.DARK, 2)
    text = control.value + (ui.controls.input_state.composing if has_focus else "")
    at, room = (rect.x + PADDING, rect.centery), rect.w - 2 * PADDING
    width = ui.text(text, at, LABEL, theme.DARK, "midleft", room)
    if has_focus:
        ui.panel(box((at[0] + width + 2, rect.centery), 3, 34), theme.DARK, 0)


def _draw_slider(ui: Canvas, control: Control) -> None:
    rect = control.rect
    ui.panel(box(rect.center, rect.w, 14), theme.WOOD[0], 7)
    knob = box((rect.x + rect.w * control.share, rect.centery), 76, rect.h - 8).clamp(rect)
    ui.panel(knob, theme.WOOD[0], RADIUS, theme.BRASS, 2)
    ui.text(control.value, knob.center, LABEL)
