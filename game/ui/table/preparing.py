"""Draws ahead of need whatever would cost a frame if it were first drawn in mid-play."""

from pygame import Vector2

from game.ui.kit.canvas import Canvas
from game.ui.table.layout import CARD_WIDTH, FACE, OWN_FACE, WINNERS_CARD_WIDTH, TableLayout
from game.ui.table.piles_view import rehearse_piles
from game.ui.table.seats import SeatLook
from game.ui.table.seats_view import draw_face
from game.ui.table.state import TableState


def prepare(ui: Canvas, state: TableState, layout: TableLayout) -> None:
    me = state.players[state.view.seat]
    with ui.rehearsal():
        rehearse_piles(ui, layout)
        for side in (FACE, OWN_FACE):
            draw_face(ui, me, state.view.format, SeatLook(0, None, True), Vector2(), side)
    ui.prepare_faces([layout.card_width, CARD_WIDTH, layout.shown_card_width, WINNERS_CARD_WIDTH])
    ui.prepare_players([player for player in state.players if player is not me], FACE)
    ui.prepare_players([me], OWN_FACE)
