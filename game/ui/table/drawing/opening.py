"""Draws the start of a deal: the toss, and the cards going round and turning up."""

from pygame import Vector2

from game.engine.cards import HAND_SIZE
from game.engine.view import Status, View
from game.ui.kit import theme
from game.ui.kit.art import CARD_ASPECT, CARD_WIDTH
from game.ui.kit.canvas import Canvas, box
from game.ui.kit.easing import eased, progress_in, staggered
from game.ui.outline.left_out import left_out_of_the_outline
from game.ui.table.drawing.shapes import draw_turning_card
from game.ui.table.layout import (
    FAN_CARD_WIDTH,
    TOSS_CARD_WIDTH,
    TableLayout,
    hand_layout,
    seat_centre,
)
from game.ui.table.moments import Opening
from game.ui.table.sprites import Sprites
from game.ui.table.state import TableState

FLIGHT_SHARE = 0.25
"""How long one card is in the air, as a share of the time that dealing takes."""
FLIGHTS_PER_RIVAL = 3


@left_out_of_the_outline
def draw_opening(
    ui: Canvas, state: TableState, opening: Opening, layout: TableLayout, sprites: Sprites
) -> None:
    if opening.is_tossing:
        _draw_toss(ui, opening, layout)
    elif opening.face_up_progress < 1:
        _draw_rivals_cards(ui, state.view, opening, layout)
        _draw_own_cards(ui, state, opening, layout, sprites)


def _draw_toss(ui: Canvas, opening: Opening, layout: TableLayout) -> None:
    width = TOSS_CARD_WIDTH
    for seat, card in enumerate(opening.toss):
        centre = Vector2(layout.hand.center)
        if spot := layout.seats.get(seat):
            centre = spot.face + Vector2(spot.inward * 112, 16)
        if seat == opening.first and opening.toss_progress == 1:
            ui.glow(box(centre, width + 6, width * CARD_ASPECT + 6), theme.GOLD, 8)
        ui.cover(box(centre, width, width * CARD_ASPECT))
        face = card if opening.toss_progress > 0.5 else None
        ui.resized_card(face, centre, CARD_WIDTH, width / CARD_WIDTH)
        ui.turn_last(opening.toss_progress)


def _flights(opening: Opening, count: int) -> list[float]:
    """How far each of that many cards has flown, from 0 to 1."""
    dealt, gap = opening.deal_progress, (1 - FLIGHT_SHARE) / (count - 1)
    starts = (index * gap for index in range(count))
    return [progress_in(dealt, start, start + FLIGHT_SHARE) for start in starts]


def _draw_rivals_cards(ui: Canvas, view: View, opening: Opening, layout: TableLayout) -> None:
    playing = [seat for seat in layout.seats if view.statuses[seat] is Status.PLAYING]
    seats = playing * FLIGHTS_PER_RIVAL
    for seat, flown in zip(seats, _flights(opening, len(seats)), strict=True):
        if 0 < flown < 1:
            centre = Vector2(layout.closed.center).lerp(seat_centre(layout, seat), eased(flown))
            width = CARD_WIDTH + (FAN_CARD_WIDTH - CARD_WIDTH) * eased(flown)
            ui.card(None, centre, CARD_WIDTH, zoom=width / CARD_WIDTH)


def _draw_own_cards(
    ui: Canvas, state: TableState, opening: Opening, layout: TableLayout, sprites: Sprites
) -> None:
    if not state.view.hand:
        return
    hand = hand_layout(layout, [HAND_SIZE], state.spaced_for)
    flights, face_up = _flights(opening, HAND_SIZE), opening.face_up_progress
    width = hand.card_width
    for index, (card, rect) in enumerate(zip(state.view.hand, hand.zones[0].cards, strict=True)):
        if face_up:
            draw_turning_card(ui, card, rect.center, width, staggered(face_up, index, HAND_SIZE))
        elif flights[index] == 1:
            ui.lying_card(
                None, rect.center, width, half_covered=flights[index + 1 : index + 2] == [1]
            )
        elif flights[index]:
            ui.card(
                None, Vector2(layout.closed.center).lerp(rect.center, eased(flights[index])), width
            )
        if flights[index]:  # If the rest is skipped, the card glides on from here.
            sprites.enter(card, rect.center, width, ui.now)
