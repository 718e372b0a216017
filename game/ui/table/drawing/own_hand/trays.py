"""Draws the tray under each of the player's groups, with its label, and the New group tray."""

import pygame
from pygame import FRect

from game.engine.groups import Group, Kind, Lack
from game.hand.grouping import MAX_GROUPS, HandTarget, moved
from game.hand.near_groups import is_near_group
from game.hand.sorting import only_jokers
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, box
from game.ui.kit.reuse import reused
from game.ui.kit.widgets import key_mark
from game.ui.table.dragging.drag import FACE_DOWN
from game.ui.table.drawing.shapes import draw_tag
from game.ui.table.layout import NEW_GROUP_WIDTH, ZONE_GAP, GroupZone, HandLayout
from game.ui.table.state import TableState
from game.words.cards import becomes_label, card_text, group_label, needs_text
from game.words.catalogue import say, say_count

Gradient = tuple[theme.Colour, theme.Colour]
PLAIN_EDGE = (74, 78, 72)
LABEL_STYLE = theme.Style(16, "SemiBold")
TWO_LINE_STYLE = theme.Style(15, "SemiBold")
CORNER_RADIUS = 13
TRAY_GROWTH = 12
"""How far a tray grows at each end to make room for the cards held over it."""


@reused
def draw_tray(
    ui: Canvas,
    state: TableState,
    zone: GroupZone,
    index: int,
    group: Group | None,
    aimed: bool,
    is_lit: bool,
) -> None:
    rect, showdown = zone.rect, state.showdown
    if state.opening or not (state.help.group_labels or showdown):
        group = None
    is_lighting = (
        showdown and showdown.was_declared and showdown.result.deal.winner == state.view.seat
    )
    if showdown and is_lighting and index >= showdown.groups_lit(len(state.shown_groups)):
        group = None
    fill: Gradient = theme.PLAIN_TRAY
    edge: theme.Colour = PLAIN_EDGE
    if group and group.kind is not Kind.LOOSE:
        fill = fill if group.waits_for else theme.TRAYS[group.kind]
        edge = theme.KIND_INKS[group.kind]
    flash = state.effects.flash
    if flash and group and flash.cards == frozenset(group.cards):
        ui.glow(rect, edge, CORNER_RADIUS)
    if aimed and state.drag:
        grows = not set(state.drag.cards) <= set(state.groups[index])
        rect, edge = rect.inflate(2 * TRAY_GROWTH * grows, 0), theme.GOLD
    if is_lit:
        ui.glow(rect, theme.NAMED, CORNER_RADIUS)
        edge = theme.NAMED
    _draw_base(ui, rect, fill, edge)
    is_target = state.options.can_regroup and not (
        state.drag or state.moment or set(state.chosen) <= set(state.groups[index])
    )
    note = say("Move here") if is_target and state.selection.pinned else ""
    if group and not note and not state.drag and _counts_as_two(group, state):
        note = say("counts as two")
    if group and group.kind.is_sequence and only_jokers(group.cards, state.wild):
        note = note or say("all jokers")
    if group and group.waits_for and group.points:
        note = needs_text(group, state.view.rules)
    if is_lit and state.view.drawn:
        note = say("Click to add {card}", card=card_text(state.view.drawn))
    if ui.is_large:
        _draw_large_label(ui, zone.label, group, state, is_target and bool(state.selection.pinned))
        return
    if is_target:
        key_mark(ui, (rect.right - 12, rect.top - 9), pygame.K_1 + index)
    if group:
        is_known = aimed and state.drag is not None and FACE_DOWN not in state.drag.cards
        is_near = not showdown and is_near_group(group.cards, state.view.wild, state.view.rules)
        _draw_label(ui, zone.label, group, is_known, is_near, note, is_lit)
    elif note:
        ui.text(note, zone.label.center, theme.TINY, theme.MUTED, room=rect.w - 6)
    else:
        ui.panel(box(zone.label.center, 36, 4), theme.EDGE, 2)


def _draw_large_label(
    ui: Canvas, rect: FRect, group: Group | None, state: TableState, is_target: bool
) -> None:
    """Draw the longest of the label's forms that fits. A tick or a cross tells what colour does."""
    if group is None or is_target:
        if is_target and ui.width_of(say("Move here"), LABEL_STYLE) <= rect.w - 6:
            ui.text(say("Move here"), rect.center, LABEL_STYLE, theme.MUTED)
        elif is_target:
            ui.icon("plus", rect.center, 22, theme.MUTED)
        return
    forms = [group_label(group), group_label(group, brief=True)]
    if group.kind is Kind.LOOSE and not group.points:
        forms = [say_count("Spare joker", "Spare jokers", len(group.cards)), say("Joker")]
    elif not state.showdown and is_near_group(group.cards, state.view.wild, state.view.rules):
        forms[0] = say("One short · {points}", points=group.points)
    mark = "tick" if group.counts else "cross" if group.waits_for and group.points else ""
    side = 24 * bool(mark)
    text = ui.first_that_fits(forms, rect.w - 6 - side, LABEL_STYLE)
    width = ui.text(text, (rect.centerx + side / 2, rect.centery), LABEL_STYLE)
    if mark:
        ui.icon(mark, (rect.centerx - width / 2 - 1, rect.centery), 18, theme.CREAM)


def _counts_as_two(group: Group, state: TableState) -> bool:
    """Whether this one long sequence is what meets both requirements of a winning hand."""
    hand = state.reading
    sequences = [each.cards for each in hand.hand.groups if each.kind.is_sequence]
    return sequences == [group.cards] and not {*hand.lacks} - {Lack.ALL_GROUPED}


@reused
def _draw_base(ui: Canvas, rect: FRect, fill: Gradient, edge: theme.Colour) -> None:
    ui.panel(rect, fill[0], CORNER_RADIUS, edge, 1.6, fill[1])


def preload_trays(ui: Canvas, rect: FRect) -> None:
    for fill in (theme.PLAIN_TRAY, *theme.TRAYS.values()):
        _draw_base(ui, rect, fill, theme.GOLD)
    for ink in (theme.GOLD, theme.CREAM):
        _draw_empty_tray(ui, rect.move_to(w=NEW_GROUP_WIDTH), ink, ink)


@reused
def _draw_label(
    ui: Canvas, rect: FRect, group: Group, aimed: bool, is_near: bool, note: str, is_lit: bool
) -> None:
    counts = group.counts
    text, ink = group_label(group), theme.CREAM if counts else theme.KIND_INKS[group.kind]
    if group.kind is Kind.LOOSE and not group.points:
        text, ink = say_count("Spare joker", "Spare jokers", len(group.cards)), theme.VIOLET
    elif is_near:
        text, ink = say("One short · {points}", points=group.points), theme.CREAM
    elif aimed:
        text = becomes_label(group)
    waits_for = group.waits_for and group.points and not is_lit
    x, y = rect.centerx, rect.centery - 10 * bool(note)
    tick = 20 * (counts and not aimed)
    room = rect.w - 8 - tick + TRAY_GROWTH * aimed
    # Two lines fill a label, so they cannot grow with the text size and keep their vowel marks.
    style = ui.unscaled(TWO_LINE_STYLE) if note else LABEL_STYLE
    width = ui.text(text, (x + tick / 2, y), style, ink, room=room)
    if tick:
        ui.icon("tick", (x - width / 2 - 2, y), 13, ink)
    if note:
        ink = theme.CORAL if waits_for else theme.BLUE if is_lit else theme.MUTED
        ui.text(note, (x, y + 19), ui.unscaled(theme.TINY), ink, room=rect.w - 6)


def draw_new_group(ui: Canvas, state: TableState, layout: HandLayout) -> None:
    drag, at = state.drag, None
    if drag and isinstance(drag.target, HandTarget) and drag.target.position is None:
        after = moved(state.groups, drag.cards, drag.target)
        changes = after != state.groups or not drag.by_label
        at = drag.target.group if len(after) <= MAX_GROUPS and changes else None
    in_slot = at == len(layout.zones) and not (drag and drag.by_label)
    if rect := layout.new_group:
        ink = theme.GOLD if in_slot else theme.CREAM if state.selection or drag else theme.MUTED
        edge = ink if in_slot else theme.BRASS_LIGHT if state.selection or drag else theme.EDGE
        _draw_empty_tray(ui, rect, edge, ink)
    if drag and at is not None and not (in_slot and layout.new_group):
        zone = layout.zones[min(at, len(layout.zones) - 1)].rect
        x = zone.left - ZONE_GAP / 2 if at < len(layout.zones) else zone.right + ZONE_GAP / 2
        ui.panel(box((x, zone.centery), 6, zone.h + 10), theme.GOLD, 3)
        if not drag.by_label:
            draw_tag(ui, (x, zone.bottom), say("New group"))


@reused
def _draw_empty_tray(ui: Canvas, rect: FRect, edge: theme.Colour, ink: theme.Colour) -> None:
    _draw_base(ui, rect, theme.PLAIN_TRAY, edge)
    ui.icon("plus", (rect.centerx, rect.centery - 26), 20, ink)
    for row, word in enumerate(say("New group").split()):
        y = rect.centery + 4 + (ui.pitch_of(theme.TINY) + 4) * row
        ui.text(word, (rect.centerx, y), theme.TINY, ink, room=rect.w - 4)
