"""Draws the rivals' hands face up at their seats. The one that is pointed at is shown large too."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.engine.cards import Wild, flatten
from game.engine.groups import Arrangement, Group, Kind
from game.hand.sorting import naturals_and_jokers
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, box
from game.ui.kit.controls import Control, Role
from game.ui.kit.reuse import redrawn_in_turn
from game.ui.kit.widgets import add_control
from game.ui.outline.left_out import left_out_of_the_outline
from game.ui.parts.laid_hand import draw_shown_hand, tell_hand
from game.ui.table.drawing.seats import TEXT_BACKING
from game.ui.table.drawing.shapes import draw_tag
from game.ui.table.layout import CAPTION_HEIGHT, MARGIN, TableLayout
from game.ui.table.state import TableState
from game.words.catalogue import say
from game.words.spoken.table import spoken_groups

LARGE_HAND_WIDTH, TIP_WIDTH = 1060, 240


class FaceUpHand(NamedTuple):
    name: str
    groups: Sequence[Group]
    wild: Wild
    reason: str = ""
    """Why the hand scored as it did, or "" while it is still in play."""


def draw_watched_hands(ui: Canvas, state: TableState, layout: TableLayout) -> FaceUpHand | None:
    """Draw the hands that the player is watching, and return the one that is pointed at."""
    if not state.watched:
        return None
    pointed = None
    for seat, spot in layout.seats.items():
        if laid := state.watched.get(seat):
            hand = FaceUpHand(state.names[seat], laid.groups, laid.wild)
            draw_shown_hand(ui, spot.hand, _with_one_loose_group(laid), laid.wild, is_scored=False)
            if layout.has_side_seats and not spot.at_side:  # It lies beside another seat too.
                draw_caption(ui, spot.hand, hand.name)
            pointed = hand if add_hand_control(ui, seat, spot.hand, hand) else pointed
    return pointed


def _with_one_loose_group(hand: Arrangement) -> tuple[Group, ...]:
    """A small hand has no room for a tray under each of its near-groups."""
    loose = [group for group in hand.groups if group.kind is Kind.LOOSE]
    finished = tuple(group for group in hand.groups if group.kind is not Kind.LOOSE)
    cards = flatten(naturals_and_jokers(flatten(each.cards for each in loose), hand.wild))
    points = sum(each.points for each in loose)
    return (*finished, Group(cards, Kind.LOOSE, points)) if loose else finished


@left_out_of_the_outline
@redrawn_in_turn
def draw_caption(ui: Canvas, hand: FRect, text: str) -> None:
    if text:
        at, room = (hand.centerx, hand.bottom + CAPTION_HEIGHT / 2 + 1), hand.w - 4
        width = min(ui.width_of(text, theme.TINY), room) + 14
        ui.panel(box(at, width, CAPTION_HEIGHT - 2), TEXT_BACKING, CAPTION_HEIGHT / 2 - 1)
        ui.text(text, at, theme.TINY, room=room)


@left_out_of_the_outline
def draw_pointing_tip(ui: Canvas, layout: TableLayout) -> None:
    text = say("Point at a hand to see it large")
    width = min(ui.width_of(text, theme.TINY), TIP_WIDTH) + 14
    draw_caption(ui, FRect(layout.area.right - MARGIN - width, 58, width, 0), text)


def add_hand_control(ui: Canvas, seat: int, rect: FRect, hand: FaceUpHand) -> bool:
    """Make the hand a control, and return whether the pointer or the keyboard's focus is on it."""
    if ui.is_outline_only:
        ui.tell(hand.name, is_heading=True)
        tell_hand(ui, hand.groups, hand.wild)
        return False
    name = f"hand-{seat + 1}"
    cards = spoken_groups(hand.groups, hand.wild) if ui.is_spoken else ""
    control = Control(name, rect, label=hand.name, role=Role.GROUP, value=cards)
    has_focus = ui.shows_keys and ui.controls.input_state.focus == name
    return add_control(ui, control, 9) or has_focus


@left_out_of_the_outline
def draw_magnified_hand(ui: Canvas, layout: TableLayout, hand: FaceUpHand | None) -> None:
    """Draw the hand that is pointed at, if any, over the player's own and as large."""
    if hand:
        ui.cover(_backing(layout).inflate(0, 28))
    _draw_on_backing(ui, layout, hand)


def _backing(layout: TableLayout) -> FRect:
    return layout.hand.inflate(-8, 8).move_to(bottom=layout.bar.top)


@redrawn_in_turn
def _draw_on_backing(ui: Canvas, layout: TableLayout, hand: FaceUpHand | None) -> None:
    if hand:
        backing = _backing(layout)
        room = box(backing.center, LARGE_HAND_WIDTH, backing.h - 16).move(0, 4)
        ui.panel(backing, theme.SOLID_PANEL, 18, theme.BRASS)
        draw_shown_hand(ui, room, hand.groups, hand.wild, is_scored=bool(hand.reason))
        title = " · ".join(filter(None, (hand.name, hand.reason)))
        draw_tag(ui, (backing.centerx, backing.top - 2), title, theme.CREAM)
