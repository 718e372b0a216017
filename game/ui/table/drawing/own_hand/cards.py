"""Draws the player's hand: the cards in their trays, and those that are held."""

from typing import NamedTuple

from msgspec.structs import replace
from pygame import FRect, Vector2

from game.engine.cards import HAND_SIZE, Card, Cards, Grouping, Wild
from game.engine.rules import Rules
from game.engine.view import Status
from game.hand.grouping import HandTarget, inserted, without_empty
from game.hand.labels import stands_for
from game.hand.reading import read
from game.ui.kit import theme
from game.ui.kit.art import CARD_ASPECT
from game.ui.kit.canvas import Canvas, box
from game.ui.kit.confetti import draw_burst
from game.ui.kit.reuse import laid_out_a_frame_ahead, redrawn_in_turn, reused
from game.ui.outline.left_out import left_out_of_the_outline
from game.ui.table.dragging.drag import FACE_DOWN, Drag
from game.ui.table.drawing.own_hand.trays import TRAY_GROWTH, draw_new_group, draw_tray
from game.ui.table.drawing.shapes import draw_tag
from game.ui.table.layout import SELECTED_LIFT, GroupZone, HandLayout, TableLayout
from game.ui.table.selection import Selection
from game.ui.table.sprites import CardPose, Sprites
from game.ui.table.state import GroupGlow, TableState, TimedEffects
from game.words.cards import card_text
from game.words.catalogue import say

BADGES_AT = 0.4
"""The progress of the closed joker's reveal at which wild cards get their badges."""
GLOW_ENDS_AT = 0.7
"""The progress of a new group's flash at which its tray stops glowing."""
STANDS_FOR_FILL, DROPPED_SHADE = (96, 48, 170), (8, 20, 14, 84)


class _Marks(NamedTuple):
    """All that the cards of a group need from the table's state, which changes far more often."""

    held: Cards
    selection: Selection
    highlighted: Cards
    badged: Wild
    """The rank whose cards get a star."""
    stand_ins: tuple[Wild, Rules] | None
    """What decides the card that each joker stands for, if that is to be shown."""
    tagged: Card | None
    is_tag_a_hint: bool


@left_out_of_the_outline
def draw_hand(ui: Canvas, state: TableState, table: TableLayout, sprites: Sprites) -> None:
    drag = state.drag
    if state.opening and state.opening.face_up_progress < 1:
        _draw_finished(ui, table, None, sprites)
    elif state.showdown:
        _draw_finished(ui, table, replace(state, moment=state.showdown.for_the_own_hand()), sprites)
    else:
        _draw_laid(ui, replace(state, drag=drag and drag.without_pointer()), table, sprites)
    if drag:
        _draw_held(ui, state.view.wild, sprites, drag, state.hand_layout(table))


@redrawn_in_turn
def _draw_finished(
    ui: Canvas, table: TableLayout, state: TableState | None, sprites: Sprites
) -> None:
    """Draw the hand of a finished deal, which can wait since nobody holds it. None clears it."""
    if not state:
        return
    _draw_laid(ui, state, table, sprites)
    has_dropped = state.view.statuses[state.view.seat] is Status.DROPPED
    if has_dropped and state.groups and state.showdown and state.showdown.has_begun:
        for zone in state.hand_layout(table).zones:  # It must not outshine the winner's hand.
            ui.panel(zone.cards[0].union(zone.cards[-1]), DROPPED_SHADE, 7)


@reused
def _draw_laid(ui: Canvas, state: TableState, table: TableLayout, sprites: Sprites) -> None:
    groups, drag = state.shown_groups, state.drag
    if not groups:
        return
    layout = state.hand_layout(table)
    aimed, previews = None, groups
    if drag and isinstance(drag.target, HandTarget) and drag.target.position is not None:
        aimed, previews = drag.target.group, inserted(groups, drag.cards, drag.target)
    flash = state.effects.flash
    glow = flash._replace(progress=0) if flash and flash.progress < GLOW_ENDS_AT else None
    own = replace(state.without_rivals_moves(), effects=TimedEffects(flash=glow))
    _draw_trays(ui, own, layout, previews, aimed)
    marks = _marks_of(state)
    for index, zone in enumerate(layout.zones):
        cards = previews[index] if index == aimed else groups[index]
        rects = _spread_rects(zone, len(cards), layout.step) if index == aimed else zone.cards
        _draw_cards(ui, cards, rects, marks, sprites)
    if flash:
        ui.moving = True
        _draw_confetti(ui, flash, groups, layout)


@laid_out_a_frame_ahead
def _draw_trays(
    ui: Canvas, state: TableState, layout: HandLayout, previews: Grouping, aimed: int | None
) -> None:
    """`previews` are the groups as they would be if the held cards were let go."""
    known = [tuple(card for card in cards if card != FACE_DOWN) for cards in previews]
    judged_groups = iter(read(without_empty(known), state.wild, state.view.rules).hand.groups)
    is_idle = state.has_left and not (state.drag or state.selection)
    if state.options.can_regroup and not (state.moment or is_idle):
        draw_new_group(ui, state, layout)
    groups, lit = state.shown_groups, () if state.drag else state.groups_for_new_card
    unaimed = replace(state, drag=state.drag and replace(state.drag, target=None))
    for index, zone in enumerate(layout.zones):
        group = next(judged_groups) if known[index] else None
        draw_tray(ui, unaimed, zone, index, group, index == aimed, groups[index] in lit)


def _spread_rects(zone: GroupZone, count: int, step: float) -> list[FRect]:
    """Return a rect for each of `count` cards, in a zone that was laid out for fewer."""
    first, last = zone.cards[0], zone.cards[-1]
    if count == len(zone.cards):
        return zone.cards
    step = min(step, (last.x - first.x + 2 * TRAY_GROWTH) / max(count - 1, 1))
    start = (first.x + last.x - step * (count - 1)) / 2
    return [first.move_to(x=start + index * step) for index in range(count)]


def _marks_of(state: TableState) -> _Marks:
    reveal, hinted = state.effects.reveal, state.advice.card if state.advice else None
    tagged = hinted or state.view.drawn  # Only one card is tagged, since tags could overlap.
    has_tag = tagged and (state.options.can_regroup or tagged not in state.selection)
    return _Marks(
        held=state.drag.cards if state.drag else (),
        selection=state.selection,
        highlighted=state.highlighted,
        badged=None if state.opening or (reveal and reveal.progress < BADGES_AT) else state.wild,
        stand_ins=None
        if state.opening or not state.help.group_labels
        else (state.wild, state.view.rules),
        tagged=tagged if has_tag else None,
        is_tag_a_hint=hinted is not None,
    )


@reused
def _draw_cards(
    ui: Canvas, cards: Cards, rects: list[FRect], marks: _Marks, sprites: Sprites
) -> None:
    width, selection = rects[0].w, marks.selection
    lying = []
    for card, rect in zip(cards, rects, strict=True):
        if card not in marks.held:
            centre = rect.move(0, -SELECTED_LIFT * (card in selection)).center
            lying.append((card, sprites.move(ui, card, centre, width)))
    if ui.moving:  # Gliding cards are slow to paint, so the seats and the bars should wait.
        ui.next_load = max(ui.next_load, 1)
    for next_index, (card, pose) in enumerate(lying, start=1):
        if card in selection:
            _draw_raised(ui, card, pose, width)
        elif pose.width == width:
            is_covered = next_index < len(lying) and _covers_half(lying[next_index][1], pose, width)
            ui.lying_card(card, pose.centre, width, is_covered)
        else:
            ui.card(card, pose.centre, width, zoom=pose.width / width)
        if card in marks.highlighted and card not in selection:
            ui.light_card(pose.centre, width)
        ui.wild_badge(card, marks.badged, pose.centre, width)
    is_whole = len(lying) == len(cards)
    faces = stands_for(cards, *marks.stand_ins) if marks.stand_ins and is_whole else {}
    for card, pose in lying:  # These marks come last, or the next card could cover them.
        if card in faces or card in selection or card == marks.tagged:
            _draw_marks(
                ui, card, box(pose.centre, width, width * CARD_ASPECT), faces.get(card), marks
            )


def _draw_marks(ui: Canvas, card: Card, rect: FRect, face: Card | None, marks: _Marks) -> None:
    if face and not ui.is_large:
        chip = FRect(rect.x + 2, rect.bottom - 27, 38, 22)
        ui.panel(chip, STANDS_FOR_FILL, 7)
        ui.text(card_text(face), chip.center, theme.TINY, room=chip.w)
    if card in marks.selection.pinned and marks.selection.cursor:
        ui.icon("tick", (rect.x + 16, rect.top - 9), 13, theme.CREAM)
    if card == marks.tagged:
        label, colour = (
            (say("Hint"), theme.GOLD) if marks.is_tag_a_hint else (say("new"), theme.BLUE)
        )
        draw_tag(ui, (rect.x + 24, rect.bottom - (18 if ui.is_large else 40)), label, colour)


def _covers_half(upper: CardPose, lower: CardPose, width: float) -> bool:
    across, down = upper.centre - lower.centre
    return upper.width == lower.width == width and abs(down) < 0.01 and 0 <= across <= width * 0.501


def _draw_raised(ui: Canvas, card: Card, pose: CardPose, width: float) -> None:
    rect = box(pose.centre, width, width * CARD_ASPECT)
    ui.glow(rect, theme.GOLD, 7)
    ui.card(card, pose.centre, width, zoom=pose.width / width)
    ui.panel(rect.inflate(3, 3), None, 8, theme.GOLD, 3)


def _draw_confetti(ui: Canvas, flash: GroupGlow, groups: Grouping, layout: HandLayout) -> None:
    for cards, zone in zip(groups, layout.zones, strict=True):
        if flash.is_first_pure and flash.cards == frozenset(cards):
            draw_burst(ui, zone.rect.inflate(150, 130), flash.progress, 2 * HAND_SIZE)


def _draw_held(ui: Canvas, wild: Wild, sprites: Sprites, drag: Drag, layout: HandLayout) -> None:
    width = layout.card_width
    for index, card in enumerate(drag.cards):
        centre = drag.centre + Vector2(index * layout.step, 0)
        sprites.enter(card, centre, width, ui.now)
        ui.held_card(None if card == FACE_DOWN else card, centre, width)
        ui.wild_badge(card, wild, centre, width)
