"""Draws ahead of need whatever would cost a frame if it were first drawn in mid-play."""

from pygame import FRect, Vector2

from game.engine.cards import FACES, HAND_SIZE
from game.ui.kit.canvas import CHIP, Canvas
from game.ui.table.drawing.message import rehearse_statuses
from game.ui.table.drawing.piles import rehearse_piles
from game.ui.table.drawing.seat_display import SeatLook
from game.ui.table.drawing.seats import draw_face
from game.ui.table.drawing.trays import rehearse_trays
from game.ui.table.layout import (
    CARD_WIDTH,
    FACE,
    OWN_FACE,
    WINNERS_CARD_WIDTH,
    TableLayout,
    hand_layout,
)
from game.ui.table.state import TableState


def prepare(ui: Canvas, state: TableState, layout: TableLayout) -> None:
    me = state.players[state.view.seat]
    with ui.rehearsal():
        rehearse_piles(ui, layout)
        rehearse_trays(ui, hand_layout(layout, [HAND_SIZE]).zones[0].rect)
        rehearse_statuses(ui, state, layout)
        for card in FACES:
            ui.chip(card, FRect((0, 0), CHIP))
        for side in (FACE, OWN_FACE):
            draw_face(ui, me, state.view.format, SeatLook(0, None, True), Vector2(), side)
    ui.prepare_faces([layout.card_width, CARD_WIDTH, layout.shown_card_width, WINNERS_CARD_WIDTH])
    ui.prepare_players([player for player in state.players if player is not me], FACE)
    ui.prepare_players([me], OWN_FACE)
