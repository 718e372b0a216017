"""Buttons and other controls. Each call draws one and registers it for this frame.

A `name` is kebab-case and the same in every language; a `label` is what the player reads.
"""

import re
from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

import pygame
from pygame import FRect

from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, box, columns
from game.ui.kit.controls import Control
from game.words.catalogue import say

T = TypeVar("T")
Press = Callable[[], object]
BUTTON_HEIGHT = 44


def kebab(identifier: str) -> str:
    """A control's name from a field's or a value's, never from words that the player reads."""
    return "-".join(re.findall(r"[^\W_]+", identifier.lower()))


def register(ui: Canvas, control: Control, radius: float, preferred: bool = False) -> bool:
    """Add a control and draw its focus ring. Returns whether the pointer is over it."""
    ui.controls.add(control, preferred)
    if ui.controls.attention.focus == control.name:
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
    solid: bool = False,
) -> None:
    """A dimmed button still takes a press, so that it can say why it does nothing."""
    radius = rect.h / 2
    hovered = register(ui, Control(name, rect, press, key, label), radius, preferred)
    ink = theme.DARK if primary else theme.MUTED if dimmed else theme.CREAM
    if solid:
        ui.panel(rect, theme.SOLID_PANEL, radius)
    if primary:
        ui.panel(rect, theme.GOLD_HOVER if hovered else theme.GOLD, radius)
    elif dimmed:
        ui.panel(rect, None, radius, theme.BUTTON, 1)
    else:
        ui.panel(rect, theme.BUTTON_HOVER if hovered else theme.BUTTON, radius, theme.EDGE, 1)
    if icon:
        ui.icon(icon, rect.center, rect.h * 0.4, ink)
        return
    room = rect.inflate(-20, 0)
    if note:
        ui.text(label, (room.centerx, room.centery - 12), theme.HEADING, ink)
        ui.text(note, (room.centerx, room.centery + 16), theme.SMALL, ink, room=room.w)
        return
    if key:
        cap = box((rect.right - 22, rect.centery), 21, 21)
        key_cap(ui, cap, pygame.key.name(key).upper())
        room.w -= 25
    ui.text(label, room.center, theme.BODY if dimmed else theme.LABEL, ink, room=room.w)


def tile(
    ui: Canvas,
    rect: FRect,
    name: str,
    label: str,
    press: Press,
    *,
    lit: bool = False,
    preferred: bool = False,
    radius: float = 16,
) -> None:
    """A blank button, for the caller to fill."""
    hovered = register(ui, Control(name, rect, press, label=label), radius, preferred)
    ui.panel(rect, theme.PANEL, radius, theme.GOLD if lit else theme.EDGE, 3 if lit else 1)
    if hovered:
        ui.panel(rect, theme.FAINT, radius)


def key_cap(ui: Canvas, rect: FRect, label: str) -> None:
    ui.panel(rect, theme.PANEL, 5)
    ui.text(label, rect.center, theme.TINY, theme.MUTED)


def toggle(
    ui: Canvas,
    rect: FRect,
    name: str,
    label: str,
    on: bool,
    change: Callable[[bool], object],
    note: str = "",
) -> None:
    if register(ui, Control(name, rect, partial(change, not on), label=label), 10):
        ui.panel(rect, theme.FAINT, 10)
    track = box((rect.right - 36, rect.centery), 52, 28)
    ui.panel(track, theme.GOLD if on else theme.WELL, 14, theme.EDGE, 1)
    knob = box((track.right - 14 if on else track.left + 14, track.centery), 22, 22)
    ui.panel(knob, theme.DARK if on else theme.MUTED, 11)
    if on:
        ui.icon("tick", knob.center, 12, theme.GOLD)
    caption(ui, rect, label, note, rect.w - 84)


def caption(ui: Canvas, row: FRect, label: str, note: str, room: float) -> None:
    """A setting's name, and the line that explains it, at the left of its row."""
    middle = row.centery - 10 * bool(note)
    ui.text(label, (row.x + 10, middle), theme.LABEL, theme.CREAM, "midleft", room)
    if note:
        ui.text(note, (row.x + 10, middle + 21), theme.SMALL, theme.MUTED, "midleft", room)


def choice(
    ui: Canvas,
    rect: FRect,
    name: str,
    label: str,
    options: Mapping[T, str],
    chosen: T,
    change: Callable[[T], object],
) -> None:
    """A row of options, of which one is chosen. A cell is named as in `bot-pace-brisk`."""
    ui.panel(rect, theme.WELL, rect.h / 2, theme.EDGE, 1)
    cells = columns(rect.inflate(-6, -6), len(options), 2)
    for cell, (value, option) in zip(cells, options.items(), strict=True):
        on = value == chosen
        cell_name, cell_label = kebab(f"{name} {value}"), f"{label}: {option}"
        control = Control(cell_name, cell, partial(change, value), label=cell_label)
        hovered = register(ui, control, cell.h / 2)
        if on or hovered:
            ui.panel(cell, theme.GOLD if on else theme.BUTTON, cell.h / 2)
        style, ink = (theme.SMALL_LABEL, theme.DARK) if on else (theme.SMALL, theme.CREAM)
        ui.text(option, cell.center, style, ink, room=cell.w - 8)


def choice_row(
    ui: Canvas,
    row: FRect,
    name: str,
    label: str,
    options: Mapping[T, str],
    chosen: T,
    change: Callable[[T], object],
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
    change: Callable[[int], object],
    preferred: bool = False,
) -> None:
    control = Control(
        name,
        rect,
        label=label,
        slide=lambda part: change(round(part * most)),
        step=lambda direction: change(min(max(value + direction, 0), most)),
    )
    ui.controls.add(control, preferred)
    knob = box((rect.x + rect.w * value / max(most, 1), rect.centery), 20, 20)
    progress(ui, box(rect.center, rect.w, 6), value / max(most, 1))
    ui.panel(knob, theme.GOLD, 10)
    if ui.controls.attention.focus == name:
        ui.panel(knob.inflate(10, 10), None, 15, theme.CREAM, 2)


def progress(ui: Canvas, rect: FRect, part: float) -> None:
    ui.panel(rect, theme.EDGE, rect.h / 2)
    ui.panel(FRect(rect.topleft, (rect.w * part, rect.h)), theme.GOLD, rect.h / 2)


def text_field(
    ui: Canvas,
    rect: FRect,
    name: str,
    label: str,
    text: str,
    blank: str,
    change: Callable[[str], object],
) -> None:
    def write(typed: str) -> None:
        change(text[:-1] if typed == "\b" else text + typed)

    register(ui, Control(name, rect, label=label, write=write), 10)
    ui.panel(rect, theme.WELL, 10, theme.EDGE, 1)
    focused = ui.controls.attention.focus == name
    composing = ui.controls.attention.composing if focused else ""
    at, room = (rect.x + 14, rect.centery), rect.w - 28
    if text or composing:
        end = at[0] + ui.text(text + composing, at, theme.LABEL, theme.CREAM, "midleft", room)
    else:
        ui.text(blank, at, theme.BODY, theme.MUTED, "midleft", room)
        end = at[0] - 4
    if composing:
        start = max(end - ui.width_of(composing, theme.LABEL), at[0])
        ui.panel(FRect(start, rect.centery + 13, end - start, 2), theme.GOLD, 0)
    if focused:
        ui.panel(box((end + 1, rect.centery), 2, 22), theme.GOLD, 0)


def pager(
    ui: Canvas,
    centre: tuple[float, float],
    name: str,
    page: int,
    pages: int,
    go: Callable[[int], object],
) -> None:
    """Its buttons are named `previous-` and `next-`, and then the name."""
    if pages < 2:
        return
    place = say("{page} of {pages}", page=page + 1, pages=pages)
    ui.text(place, centre, theme.BODY, theme.MUTED)
    for direction, way, label, icon in (
        (-1, "previous", say("Previous page"), "left"),
        (1, "next", say("Next page"), "right"),
    ):
        rect = box((centre[0] + direction * 92, centre[1]), 56, 40)
        button(ui, rect, f"{way}-{name}", label, partial(go, (page + direction) % pages), icon=icon)
