"""Draws the rivals' hands face up at their seats. The one that is pointed at is shown large too."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.engine.cards import Wild
from game.engine.groups import Group
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, box
from game.ui.kit.controls import Control, Role
from game.ui.kit.reuse import redrawn_in_turn
from game.ui.kit.widgets import add_control
from game.ui.outline.left_out import left_out_of_the_outline
from game.ui.parts.laid_hand import draw_shown_hand, tell_hand
from game.ui.table.drawing.shapes import draw_tag
from game.ui.table.layout import TableLayout
from game.ui.table.state import TableState
from game.words.spoken.table import spoken_groups

LARGE_HAND_WIDTH = 1060


class FaceUpHand(NamedTuple):
    name: str
    groups: Sequence[Group]
    wild: Wild


def draw_watched_hands(ui: Canvas, state: TableState, layout: TableLayout) -> FaceUpHand | None:
    """Draw the hands that the player is watching, and return the one that is pointed at."""
    pointed = None
    for seat, spot in layout.seats.items():
        if state.watched and (laid := state.watched.get(seat)):
            hand = FaceUpHand(state.names[seat], laid.groups, laid.wild)
            draw_shown_hand(ui, spot.hand, hand.groups, hand.wild)
            pointed = hand if add_hand_control(ui, seat, spot.hand, hand) else pointed
    return pointed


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
    return layout.hand.inflate(-8, 4).move_to(bottom=layout.bar.top)


@redrawn_in_turn
def _draw_on_backing(ui: Canvas, layout: TableLayout, hand: FaceUpHand | None) -> None:
    if hand:
        backing = _backing(layout)
        room = box(backing.center, LARGE_HAND_WIDTH, backing.h - 12)
        ui.panel(backing, theme.SOLID_PANEL, 18, theme.BRASS)
        draw_shown_hand(ui, room, hand.groups, hand.wild)
        draw_tag(ui, (backing.x + 70, backing.top), hand.name, theme.CREAM)
