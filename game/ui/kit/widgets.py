"""Buttons and other controls. Each call draws one and registers it for this frame.

A `name` is kebab-case and the same in every language; a `label` is what the player reads.
"""

import re
from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

import pygame
from pygame import FRect
from pygame.typing import Point

from game.ui.kit import shapes, theme
from game.ui.kit.canvas import Canvas, box, columns
from game.ui.kit.controls import Control, Role
from game.ui.kit.reuse import reused
from game.ui.kit.theme import Colour
from game.words.catalogue import say

T = TypeVar("T")
Press = Callable[[], object]
Change = Callable[[T], object]
BUTTON_HEIGHT = 44
TOGGLE_ROOM = 84
KNOB_REACH = 12
"""A slider can be pressed this far beyond its ends, where half of its knob may lie."""


def kebab(identifier: str) -> str:
    """Turn an identifier into a kebab-case control name. Never pass it translated text."""
    return "-".join(re.findall(r"[^\W_]+", identifier.lower()))


def add_control(ui: Canvas, control: Control, radius: float, preferred: bool = False) -> bool:
    """Add a control and draw its focus ring. Returns whether the pointer is over it."""
    ui.controls.add(control, preferred)
    if ui.shows_keys and ui.controls.input_state.focus == control.name:
        ui.panel(control.rect.inflate(9, 9), None, radius + 4.5, theme.CREAM, 2)
    return ui.controls.is_hovered(control.rect)


def button(
    ui: Canvas,
    rect: FRect,
    name: str,
    label: str,
    press: Press,
    *,
    key: int | None = None,
    primary: bool = False,
    preferred: bool = False,
    dimmed: bool = False,
    icon: str | None = None,
    note: str = "",
    repeats: bool = False,
) -> None:
    radius = rect.h / 2
    if primary:
        ui.glow(rect, theme.GOLD_GLOW, radius)
    control = Control(name, rect, press, key, label, value=note.strip(), is_disabled=dimmed)
    control.repeats, control.is_primary = repeats, primary
    hovered = add_control(ui, control, radius, preferred)
    held = ui.controls.is_pressed(name) and not dimmed
    _paint_button(ui, rect.copy(), (label, icon, note), (primary, dimmed, hovered, held))
    if key:
        key_mark(ui, (rect.right - radius, rect.top - 2), key)


def button_width(ui: Canvas, least: float, *labels: str) -> float:
    """A width that fits each of the labels without shrinking it, and is at least `least`."""
    return max(least, *(ui.width_of(label, theme.BUTTON_LABEL) + 24 for label in labels))


@reused
def _paint_button(
    ui: Canvas, rect: FRect, content: tuple[str, str | None, str], flags: tuple[bool, ...]
) -> None:
    (label, icon, note), (primary, dimmed, hovered, held) = content, flags
    fill: tuple[Colour, Colour]
    edge: Colour
    if primary:
        fill = theme.PRIMARY_HELD if held else theme.PRIMARY_HOVER if hovered else theme.PRIMARY
        ink, edge, style = theme.DARK, theme.GOLD_HOVER, theme.LABEL
    elif dimmed:
        fill = theme.WOOD_DIMMED
        ink, edge, style = theme.DIMMED_INK, theme.DIMMED_EDGE, theme.BODY
    else:
        fill, edge = _button_colours(hovered, held)
        ink, style = theme.CREAM, theme.BUTTON_LABEL
    ui.panel(rect, fill[0], rect.h / 2, edge, 1.3, fill[1])
    room = rect.inflate(-20, 0).move(0, 1.5 * held)
    if icon:
        ui.icon(icon, room.center, rect.h * 0.4, ink)
    elif note:
        ui.text(label, (room.centerx, room.centery - 13), theme.HEADING, ink, room=room.w)
        ui.text(note, (room.centerx, room.centery + 17), theme.SMALL, ink, room=room.w)
    else:
        ui.text(label, room.center, style, ink, room=room.w)


def preload_buttons(ui: Canvas, rect: FRect) -> None:
    ui.glow(rect, theme.GOLD_GLOW, rect.h / 2)
    for primary, dimmed in ((True, False), (False, True), (False, False)):
        _paint_button(ui, rect, ("", None, ""), (primary, dimmed, False, False))


def _button_colours(hovered: bool, held: bool) -> tuple[tuple[Colour, Colour], Colour]:
    fill = theme.WOOD_HELD if held else theme.WOOD_HOVER if hovered else theme.WOOD
    return fill, theme.BRASS_LIGHT if hovered else theme.BRASS


def key_mark(ui: Canvas, centre: Point, key: int) -> None:
    """Draw a shortcut's key cap, but only while the player is using the keyboard."""
    if ui.shows_keys and not ui.settings.large_view:
        label = pygame.key.name(key).upper()
        width = max(ui.width_of(label, theme.TINY) + 8, 21)
        with ui.told_as():
            key_cap(ui, box(centre, width, 19 * ui.text_scale), label)


def sheet(ui: Canvas, rect: FRect, ornate: bool = True) -> None:
    """Draw a dark wooden panel with a brass edge. Corner ornaments need a margin of 28."""
    ui.panel(rect, theme.SHEET[0], 18, theme.BRASS, 1.5, theme.SHEET[1])
    if ornate:
        inside = rect.inflate(-14, -14)
        for anchor in ("topleft", "topright", "bottomleft", "bottomright"):
            fan = shapes.corner_ornament(
                ui.px(28), theme.EDGE, "right" in anchor, "bottom" in anchor
            )
            ui.put(fan, getattr(inside, anchor), anchor)


def divider(ui: Canvas, left: float, right: float, y: float) -> None:
    """Draw a horizontal brass line with a diamond at its left end."""
    ui.icon("D", (left + 5, y), 10, theme.BRASS)
    ui.panel(FRect(left + 15, y - 0.5, right - left - 15, 1), theme.EDGE, 0)


def heading(ui: Canvas, text: str, left: float, right: float, y: float) -> None:
    """Draw a section's title, with a divider to the right of it."""
    end = left + ui.text(text, (left, y), theme.SUBHEAD, theme.CREAM, "midleft", right - left - 40)
    divider(ui, end + 14, right, y)


def tile(
    ui: Canvas,
    rect: FRect,
    name: str,
    label: str,
    press: Press,
    *,
    lit: bool | None = None,
    preferred: bool = False,
    radius: float = 16,
    portrait: str = "",
) -> None:
    """Draw a blank button for the caller to fill. With `lit`, it is an on/off option."""
    role = Role.BUTTON if lit is None else Role.OPTION
    control = Control(name, rect, press, label=label, role=role, is_on=lit, portrait=portrait)
    hovered = add_control(ui, control, radius, preferred)
    fill, edge = _button_colours(hovered, ui.controls.is_pressed(name))
    if lit:
        fill, edge = theme.CHOSEN_TILE, theme.CREAM if hovered else theme.CHOSEN_EDGE
    ui.panel(rect, fill[0], radius, edge, 2 if lit else 1.3, fill[1])


def key_cap(ui: Canvas, rect: FRect, label: str) -> None:
    ui.panel(rect, theme.CREAM, 5, theme.DARK, 1, theme.MUTED)
    ui.text(label, rect.center, theme.TINY, theme.DARK)


def chosen_fill(ui: Canvas, rect: FRect, radius: float) -> None:
    """Draw the background of an option that is chosen or a switch that is on."""
    ui.panel(rect, theme.CHOSEN[0], radius, theme.CHOSEN_EDGE, 1, theme.CHOSEN[1])


def toggle(
    ui: Canvas,
    rect: FRect,
    name: str,
    label: str,
    on: bool,
    change: Change[bool],
    note: str = "",
    style: theme.Style = theme.LABEL,
) -> None:
    control = Control(name, rect, partial(change, not on), label=label, role=Role.SWITCH, is_on=on)
    if add_control(ui, control, 10):
        ui.panel(rect, theme.FAINT, 10)
    track = box((rect.right - 36, rect.centery), 52, 28)
    if on:
        chosen_fill(ui, track, 14)
    else:
        ui.panel(track, theme.TROUGH, 14, theme.EDGE, 1)
    knob = box((track.right - 14 if on else track.left + 14, track.centery), 22, 22)
    ui.panel(knob, theme.CREAM if on else theme.DIMMED_INK, 11)
    if on:
        ui.icon("tick", knob.center, 12, theme.CHOSEN[1])
    caption(ui, rect, label, note, rect.w - TOGGLE_ROOM, style)


def caption(
    ui: Canvas, row: FRect, label: str, note: str, room: float, style: theme.Style = theme.LABEL
) -> None:
    """Draw a label with a smaller note under it, at the left of a row."""
    left, top = row.x + 10, row.centery - caption_height(ui, note, room) / 2
    line = ui.pitch_of(theme.LABEL)
    ui.text(label, (left, top + line / 2), style, theme.CREAM, "midleft", room)
    if note:
        ui.paragraph(note, (left, top + line), room, theme.SMALL, theme.MUTED)


def caption_height(ui: Canvas, note: str, room: float) -> float:
    return ui.pitch_of(theme.LABEL) + (ui.height_of(note, room, theme.SMALL) if note else 0)


def choice(
    ui: Canvas,
    rect: FRect,
    name: str,
    label: str,
    options: Mapping[T, str],
    chosen: T,
    change: Change[T],
    rows: int = 1,
) -> None:
    """Draw options of which one is chosen. Each is named by its value, as in `bot-pace-brisk`."""
    line = FRect(rect.x + 3, rect.y + 3, rect.w - 6, (rect.h - 6) / rows)
    ui.panel(rect, theme.TROUGH, line.h / 2 + 3, theme.EDGE, 1)
    across = columns(line, len(options) // rows, 2)
    cells = [cell.move(0, row * line.h) for row in range(rows) for cell in across]
    for cell, (value, option) in zip(cells, options.items(), strict=True):
        on = value == chosen
        cell_name, cell_label = kebab(f"{name} {value}"), f"{label}: {option}"
        press = partial(change, value)
        control = Control(cell_name, cell, press, label=cell_label, role=Role.OPTION, is_on=on)
        control.choice = label
        hovered = add_control(ui, control, cell.h / 2)
        if on:
            chosen_fill(ui, cell, cell.h / 2)
        elif hovered:
            ui.panel(cell, theme.BUTTON, cell.h / 2)
        style, ink = (theme.SMALL_LABEL, theme.CREAM) if on else (theme.SMALL, theme.MUTED)
        ui.text(option, cell.center, style, ink, room=cell.w - 8)


def choice_row(
    ui: Canvas,
    row: FRect,
    name: str,
    label: str,
    options: Mapping[T, str],
    chosen: T,
    change: Change[T],
    note: str = "",
    width: float = 390,
) -> None:
    caption(ui, row, label, note, row.w - width - 24)
    rect = box((row.right - 10 - width / 2, row.centery), width, 40)
    choice(ui, rect, name, label, options, chosen, change)


def slider(
    ui: Canvas,
    rect: FRect,
    name: str,
    label: str,
    value: int,
    most: int,
    change: Change[int],
    preferred: bool = False,
    *,
    least: int = 0,
    snap: int = 1,
) -> None:
    """Draw a slider. The pointer moves it in steps of `snap`, and the arrow keys by one."""
    span, reach = most - least, rect.inflate(2 * KNOB_REACH, 0)

    def slide(part_of_reach: float) -> None:
        part = pygame.math.clamp((part_of_reach * reach.w - KNOB_REACH) / rect.w, 0, 1)
        change(least + round(part * span / snap) * snap)

    control = Control(
        name,
        reach,
        label=label,
        role=Role.SLIDER,
        value=str(value),
        slide=slide,
        step=lambda direction: change(min(max(value + direction, least), most)),
    )
    ui.controls.add(control, preferred)
    filled = control.share = (value - least) / max(span, 1)
    knob = box((rect.x + rect.w * filled, rect.centery), 20, 20)
    progress_bar(ui, box(rect.center, rect.w, 6), filled)
    ui.panel(knob, theme.CREAM, 10, theme.BRASS, 1, theme.MUTED)
    if ui.shows_keys and ui.controls.input_state.focus == name:
        ui.panel(knob.inflate(10, 10), None, 15, theme.CREAM, 2)


def progress_bar(ui: Canvas, rect: FRect, part: float) -> None:
    ui.panel(rect, theme.EDGE, rect.h / 2)
    ui.panel(FRect(rect.topleft, (rect.w * part, rect.h)), theme.CHOSEN_EDGE, rect.h / 2)


def text_field(
    ui: Canvas,
    rect: FRect,
    name: str,
    label: str,
    text: str,
    placeholder: str,
    change: Change[str],
    preferred: bool = False,
) -> None:
    def write(typed: str) -> None:
        change(text[:-1] if typed == "\b" else text + typed)

    control = Control(name, rect, label=label, role=Role.TEXT_FIELD, value=text, write=write)
    add_control(ui, control, 10, preferred)
    focused = ui.controls.input_state.focus == name
    ui.panel(rect, theme.TROUGH, 10, theme.BRASS_LIGHT if focused else theme.EDGE, 1)
    composing = ui.controls.input_state.composing if focused else ""
    at, room = (rect.x + 14, rect.centery), rect.w - 28
    if text or composing:
        end = at[0] + ui.text(text + composing, at, theme.LABEL, theme.CREAM, "midleft", room)
    else:
        ui.text(placeholder, at, theme.BODY, theme.MUTED, "midleft", room)
        end = at[0] - 4
    if composing:
        start = max(end - ui.width_of(composing, theme.LABEL), at[0])
        ui.panel(FRect(start, rect.centery + 13, end - start, 2), theme.CREAM, 0)
    if focused:
        ui.panel(box((end + 1, rect.centery), 2, 22), theme.CREAM, 0)


def pager(ui: Canvas, centre: Point, name: str, page: int, pages: int, go: Change[int]) -> None:
    """Draw the page number between buttons named `previous-<name>` and `next-<name>`."""
    if pages < 2:
        return
    ui.text(say("{page} of {pages}", page=page + 1, pages=pages), centre, theme.BODY, theme.MUTED)
    for direction, way, label, icon in (
        (-1, "previous", say("Previous page"), "left"),
        (1, "next", say("Next page"), "right"),
    ):
        rect = box((centre[0] + direction * 92, centre[1]), 56, 40)
        button(ui, rect, f"{way}-{name}", label, partial(go, (page + direction) % pages), icon=icon)
