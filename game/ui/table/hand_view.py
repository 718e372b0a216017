"""Draws the player's hand: the trays, what they say, and the cards in them."""

import pygame
from pygame import FRect, Vector2

from game.engine.actions import Declare, Discard
from game.engine.cards import HAND_SIZE, Cards
from game.engine.groups import Group, Kind
from game.engine.view import View
from game.play.hand import Place, closed_up, inserted, moved
from game.play.labels import is_one_short, stands_for
from game.storage.match_file import MAX_GROUPS
from game.ui.kit import theme
from game.ui.kit.art import CARD_ASPECT
from game.ui.kit.canvas import Canvas, box
from game.ui.kit.confetti import draw_burst
from game.ui.kit.reuse import reused
from game.ui.kit.widgets import key_mark
from game.ui.table.drag import FACE_DOWN, Drag
from game.ui.table.layout import LIFT, ZONE_GAP, HandLayout, TableLayout, Zone, hand_layout
from game.ui.table.shapes import tag
from game.ui.table.sprites import Pose, Sprites
from game.ui.table.state import Flash, TableState, judged
from game.words.cards import NEEDS, becomes_label, card_text, group_label
from game.words.catalogue import say, say_count

PLAIN_EDGE = (255, 255, 255, 44)
LABEL = theme.Style(16, "SemiBold")
HELD_ZOOM = 1.04
PARTING = 12
"""How far a tray grows at each end to make room for the cards held over it."""
STAND_IN = (96, 48, 170)


def draw_hand(ui: Canvas, state: TableState, table: TableLayout, sprites: Sprites) -> None:
    groups, drag = state.shown_groups, state.drag
    if not groups or (state.opening and state.opening.turned_up < 1):
        return
    layout = hand_layout(table, list(map(len, groups)))
    place = drag.target if drag and isinstance(drag.target, Place) else None
    aimed = place.group if place and place.position is not None else None
    previews = (
        inserted(groups, drag.cards, place) if drag and place and aimed is not None else groups
    )
    known = [tuple(card for card in cards if card != FACE_DOWN) for cards in previews]
    verdicts = iter(judged(closed_up(known), state.view.wild, state.view.rules).groups)
    if not state.moment:
        _draw_new_group(ui, state, layout)
    for index, zone in enumerate(layout.zones):
        _draw_tray(ui, state, zone, index, next(verdicts) if known[index] else None, index == aimed)
    for index, zone in enumerate(layout.zones):
        cards = previews[index] if index == aimed else groups[index]
        rects = _parted(zone, len(cards), layout.step) if index == aimed else zone.cards
        _draw_cards(ui, state, sprites, cards, rects)
    if flash := state.now.flash:
        _draw_cheer(ui, flash, groups, layout)
    if drag:
        _draw_held(ui, state, sprites, drag, layout)


def _parted(zone: Zone, count: int, step: float) -> list[FRect]:
    """Places for more cards than the zone was laid out for."""
    first, last = zone.cards[0], zone.cards[-1]
    if count == len(zone.cards):
        return zone.cards
    step = min(step, (last.x - first.x + 2 * PARTING) / max(count - 1, 1))
    start = (first.x + last.x - step * (count - 1)) / 2
    return [first.move_to(x=start + place * step) for place in range(count)]


def _draw_tray(
    ui: Canvas, state: TableState, zone: Zone, index: int, group: Group | None, aimed: bool
) -> None:
    rect, showdown = zone.rect, state.showdown
    speaks = ui.settings.group_labels or showdown is not None
    if state.mode.hides_verdicts or state.opening or not speaks:
        group = None
    is_lighting = showdown and showdown.result.deal.winner == state.view.seat and showdown.hands
    if showdown and is_lighting and index >= showdown.groups_lit(len(state.shown_groups)):
        group = None
    fill: tuple[theme.Colour, theme.Colour] = theme.PLAIN_TRAY
    edge: theme.Colour = PLAIN_EDGE
    if group and group.kind is not Kind.LOOSE:
        fill, edge = (
            fill if group.waits_for else theme.TRAYS[group.kind],
            theme.KIND_INKS[group.kind],
        )
    flash = state.now.flash
    if flash and group and flash.cards == frozenset(group.cards) and flash.progress < 0.7:
        ui.glow(rect, edge, 13)
    if aimed and state.drag:
        grows = not set(state.drag.cards) <= set(state.groups[index])
        rect, edge = rect.inflate(2 * PARTING * grows, 0), theme.GOLD
    ui.panel(rect, fill[0], 13, edge, 1.6, fill[1])
    is_elsewhere = not (state.drag or state.moment or set(state.chosen) <= set(state.groups[index]))
    note = say("Move here") if is_elsewhere and state.selection.pinned else ""
    if is_elsewhere:
        key_mark(ui, (rect.right - 12, rect.top - 9), pygame.K_1 + index)
    if group:
        is_known = aimed and state.drag is not None and FACE_DOWN not in state.drag.cards
        _draw_label(ui, state.view, zone.label, group, is_known, showdown is not None, note)
    elif note:
        ui.text(note, zone.label.center, theme.TINY, theme.MUTED, room=rect.w - 6)
    else:
        ui.panel(box(zone.label.center, 36, 4), theme.EDGE, 2)


@reused
def _draw_label(
    ui: Canvas, view: View, rect: FRect, group: Group, aimed: bool, is_final: bool, note: str
) -> None:
    counts = group.kind is not Kind.LOOSE and not group.waits_for
    text, ink = group_label(group), theme.CREAM if counts else theme.KIND_INKS[group.kind]
    if group.kind is Kind.LOOSE and not group.points:
        text, ink = say_count("Spare joker", "Spare jokers", len(group.cards)), theme.VIOLET
    elif not is_final and is_one_short(group.cards, view.wild, view.rules):
        text, ink = say("One short · {points}", points=group.points), theme.CREAM
    elif aimed:
        text = becomes_label(group)
    second = say(NEEDS[group.waits_for]) if group.waits_for else note
    x, y = rect.centerx, rect.centery - 10 * bool(second)
    tick = 20 * (counts and not aimed)
    width = ui.text(text, (x + tick / 2, y), LABEL, ink, room=rect.w - 8 - tick + PARTING * aimed)
    if tick:
        ui.icon("tick", (x - width / 2 - 2, y), 13, ink)
    if second:
        ink = theme.CORAL if group.waits_for else theme.MUTED
        ui.text(second, (x, y + 18), theme.TINY, ink, room=rect.w - 6)


def _draw_new_group(ui: Canvas, state: TableState, layout: HandLayout) -> None:
    drag, at = state.drag, None
    if drag and isinstance(drag.target, Place) and drag.target.position is None:
        after = moved(state.groups, drag.cards, drag.target)
        changes = after != state.groups or not drag.by_label
        at = drag.target.group if len(after) <= MAX_GROUPS and changes else None
    in_slot = at == len(layout.zones) and not (drag and drag.by_label)
    if rect := layout.new_group:
        ink = theme.GOLD if in_slot else theme.CREAM if state.selection or drag else theme.MUTED
        edge = ink if in_slot else theme.BRASS_LIGHT if state.selection or drag else theme.EDGE
        ui.panel(rect, theme.PLAIN_TRAY[0], 13, edge, 1.6, theme.PLAIN_TRAY[1])
        ui.icon("plus", (rect.centerx, rect.centery - 26), 20, ink)
        for row, line in enumerate(ui.lines(say("New group"), rect.w - 4, theme.TINY)):
            at_row = rect.centerx, rect.centery + 4 + 20 * row
            ui.text(line, at_row, theme.TINY, ink, room=rect.w - 4)
    if drag and at is not None and not (in_slot and layout.new_group):
        zone = layout.zones[min(at, len(layout.zones) - 1)].rect
        x = zone.left - ZONE_GAP / 2 if at < len(layout.zones) else zone.right + ZONE_GAP / 2
        ui.panel(box((x, zone.centery), 6, zone.h + 10), theme.GOLD, 3)
        if not drag.by_label:
            tag(ui, (x, zone.bottom), say("New group"))


def _draw_cards(
    ui: Canvas, state: TableState, sprites: Sprites, cards: Cards, rects: list[FRect]
) -> None:
    view, held = state.view, state.drag.cards if state.drag else ()
    move = state.advice.move if state.advice else None
    hinted = move.card if isinstance(move, Discard | Declare) else None
    is_plain = state.opening or state.mode.hides_verdicts or set(held) & set(cards)
    faces = {} if is_plain else stands_for(cards, view.wild, view.rules)
    width, selection = rects[0].w, state.selection
    lying = [
        (card, sprites.move(ui, card, rect.move(0, -LIFT * (card in selection)).center, width))
        for card, rect in zip(cards, rects, strict=True)
        if card not in held
    ]
    for place, (card, pose) in enumerate(lying, start=1):
        if card in selection:
            _draw_raised(ui, card, pose, width)
        elif place < len(lying) and _covers_half(lying[place][1], pose, width):
            ui.covered_card(card, pose.centre, width)
        else:
            ui.card(card, pose.centre, width, zoom=pose.width / width)
        ui.wild_badge(card, 0 if state.opening else view.wild, pose.centre, width)
    for card, pose in lying:  # on top, since the next card may leave only a narrow strip
        rect = rects[0].move_to(center=pose.centre)
        if card in faces:
            chip = FRect(rect.x + 2, rect.bottom - 27, 38, 22)
            ui.panel(chip, STAND_IN, 7)
            ui.text(card_text(faces[card]), chip.center, theme.TINY, room=chip.w)
        if card == hinted:
            tag(ui, (rect.x + 24, rect.bottom - 40), say("Hint"))
        elif card == view.drawn:
            tag(ui, (rect.x + 24, rect.bottom - 40), say("new"), theme.BLUE)
        if card in state.selection.pinned and state.selection.cursor:
            ui.icon("tick", (rect.x + 16, rect.top - 9), 13, theme.CREAM)


def _covers_half(upper: Pose, lower: Pose, width: float) -> bool:
    across, down = upper.centre - lower.centre
    return upper.width == lower.width == width and abs(down) < 0.01 and 0 <= across <= width * 0.501


def _draw_raised(ui: Canvas, card: Card, pose: Pose, width: float) -> None:
    rect = box(pose.centre, width, width * CARD_ASPECT)
    ui.glow(rect, theme.GOLD, 7)
    ui.card(card, pose.centre, width, zoom=pose.width / width)
    ui.panel(rect.inflate(3, 3), None, 8, theme.GOLD, 3)


def _draw_cheer(ui: Canvas, flash: Flash, groups: tuple[Cards, ...], layout: HandLayout) -> None:
    for cards, zone in zip(groups, layout.zones, strict=True):
        if flash.is_first_pure and flash.cards == frozenset(cards):
            draw_burst(ui, zone.rect.inflate(150, 130), flash.progress, 2 * HAND_SIZE, fall=30)


def _draw_held(
    ui: Canvas, state: TableState, sprites: Sprites, drag: Drag, layout: HandLayout
) -> None:
    width = layout.card_width
    for place, card in enumerate(drag.cards):
        centre = drag.centre + Vector2(place * layout.step, 0)
        sprites.hold(ui, card, centre, width)
        ui.card(None if card == FACE_DOWN else card, centre, width, zoom=HELD_ZOOM)
        ui.wild_badge(card, state.view.wild, centre, width)
