"""Draws the player's hand: the zones, their labels, and the cards in them."""

from pygame import FRect, Vector2

from game.engine.actions import Declare, Discard
from game.engine.cards import Card, Grouping
from game.engine.groups import Group, judge
from game.play.hand import Place, closed_up, moved
from game.storage.match_file import MAX_GROUPS
from game.ui.kit import theme
from game.ui.kit.art import CARD_ASPECT, CARD_CORNER
from game.ui.kit.canvas import INDEX_STRIP, Canvas, box
from game.ui.table.drag import FACE_DOWN, Drag
from game.ui.table.layout import LIFT, ZONE_GAP, HandLayout, TableLayout, Zone, hand_layout
from game.ui.table.sprites import Sprites
from game.ui.table.state import TableState
from game.words.cards import NEEDS, becomes_label, group_label
from game.words.catalogue import say

DRAG_TILT = -4


def draw_hand(ui: Canvas, state: TableState, table: TableLayout, sprites: Sprites) -> None:
    drag, groups = state.drag, state.groups
    if not groups:
        return
    shown = drag.shown(groups) if drag else groups
    layout = hand_layout(table, list(map(len, shown)))
    _draw_zones(ui, state, shown, layout)
    _draw_new_group(ui, state, layout)
    for group, zone in zip(shown, layout.zones, strict=True):
        for card, rect in zip(group, zone.cards, strict=True):
            if not (drag and card in drag.cards):
                _draw_resting(ui, state, sprites, card, rect)
    if drag:
        _draw_held(ui, state, sprites, drag, layout)


def _draw_zones(ui: Canvas, state: TableState, shown: Grouping, layout: HandLayout) -> None:
    view, drag, selected = state.view, state.drag, state.selected
    labelled = ui.settings.group_labels and not state.mode.hides_verdicts
    known = [tuple(card for card in group if card != FACE_DOWN) for group in shown]
    judged = iter(judge(closed_up(known), view.wild, view.rules).groups)
    for index, (cards, zone) in enumerate(zip(known, layout.zones, strict=True)):
        aimed = drag is not None and drag.lands_in(shown[index])
        ui.well(zone.rect, theme.GOLD if aimed else None)
        if not cards:
            continue
        group, note = next(judged), ""
        if not drag and not selected <= set(cards):
            note = say("{key}: move here", key=index + 1) if state.cursor else say("Move here")
        if labelled:
            _draw_label(ui, zone, group, aimed and cards == shown[index], note)
        elif note:
            ui.text(note, zone.label.center, theme.TINY, theme.GOLD)
        else:
            ui.panel(box(zone.label.center, 36, 4), theme.EDGE, 2)


def _draw_label(ui: Canvas, zone: Zone, group: Group, aimed: bool, note: str) -> None:
    label = becomes_label(group) if aimed else group_label(group)
    ink = theme.GOLD if aimed else theme.KIND_INKS[group.kind]
    second = note or (say(NEEDS[group.waits_for]) if group.waits_for else "")
    x, y = zone.label.center
    ui.text(
        label, (x, y - 8 * bool(second)), theme.Style(16, "SemiBold"), ink, room=zone.rect.w - 6
    )
    if second:
        ink = theme.GOLD if note else theme.CORAL
        ui.text(second, (x, y + 11), theme.TINY, ink, room=zone.rect.w - 6)


def _draw_new_group(ui: Canvas, state: TableState, layout: HandLayout) -> None:
    drag, at = state.drag, None
    if (
        drag
        and not drag.by_label
        and isinstance(drag.target, Place)
        and drag.target.position is None
    ):
        fits = len(moved(state.groups, drag.cards, drag.target)) <= MAX_GROUPS
        at = drag.target.group if fits else None
    if rect := layout.new_group:
        lit = at == len(layout.zones) or bool(state.selected and not drag)
        ink = theme.GOLD if lit else theme.MUTED
        ui.panel(rect, theme.GOLD_WASH if lit else None, 14, ink if lit else theme.EDGE, 2)
        ui.icon("plus", (rect.centerx, rect.centery - 26), 20, ink)
        for row, line in enumerate(ui.lines(say("New group"), rect.w - 16, theme.SMALL)):
            ui.text(line, (rect.centerx, rect.centery + 4 + 20 * row), theme.SMALL, ink)
    if at is not None and at < len(layout.zones):
        zone = layout.zones[at].rect
        x = zone.left - ZONE_GAP / 2
        ui.panel(box((x, zone.centery), 5, zone.h), theme.GOLD, 2.5)
        tag(ui, box((x, zone.bottom), 104, 24).clamp(ui.area), say("New group"))


def tag(ui: Canvas, rect: FRect, text: str) -> None:
    ui.panel(rect, theme.GOLD, rect.h / 2)
    ui.text(text, rect.center, theme.Style(14, "SemiBold"), theme.DARK, room=rect.w - 2)


def _draw_resting(ui: Canvas, state: TableState, sprites: Sprites, card: Card, rect: FRect) -> None:
    hint = state.advice
    hinted = hint and isinstance(hint.move, Discard | Declare) and hint.move.card == card
    lift = LIFT if card in state.selected else LIFT / 2 if hinted or card == state.cursor else 0
    centre = sprites.draw(ui, card, (rect.centerx, rect.centery - lift), rect.w)
    if centre is None:
        return
    outline = box(centre, rect.w + 4, rect.h + 4)
    if card in state.selected or hinted:
        wash = theme.GOLD_WASH if card in state.selected else None
        ui.panel(outline, wash, rect.w * CARD_CORNER + 2, theme.GOLD, 3.5)
    if card == state.cursor:
        ui.panel(outline.inflate(6, 6), None, rect.w * CARD_CORNER + 5, theme.BLUE, 3.5)
    if hinted:
        tag(ui, box((outline.left + 24, outline.top - 13), 48, 20), say("Hint"))
    _draw_badges(ui, state, card, centre, rect.w)


def _draw_held(
    ui: Canvas, state: TableState, sprites: Sprites, drag: Drag, layout: HandLayout
) -> None:
    width = layout.card_width
    for place, card in enumerate(drag.cards):
        centre = drag.pointer - drag.grip + (place * layout.step, 0)
        sprites.hold(ui, card, centre, width)
        tilt = DRAG_TILT if len(drag.cards) == 1 else 0
        ui.card(None if card == FACE_DOWN else card, centre, width, tilt)
        _draw_badges(ui, state, card, centre, width)


def _draw_badges(ui: Canvas, state: TableState, card: Card, centre: Vector2, width: float) -> None:
    view = state.view
    ui.wild_badge(card, view.wild, centre, width)
    if card == view.drawn:
        at = centre + Vector2(INDEX_STRIP * width + 7, width * CARD_ASPECT * 0.4)
        tag(ui, box(at, 36, 18), say("new"))
