"""Fills the picture caches early, so that nothing delays a frame when it first appears in play."""

from pygame import FRect, Vector2

from game.engine.cards import FACES, HAND_SIZE
from game.ui.kit.canvas import CHIP, Canvas
from game.ui.kit.confetti import preload_petals
from game.ui.table.drawing.message import preload_statuses
from game.ui.table.drawing.own_hand.trays import preload_trays
from game.ui.table.drawing.piles import preload_piles
from game.ui.table.drawing.seat_display import SeatDisplay
from game.ui.table.drawing.seats import draw_portrait
from game.ui.table.drawing.showdown.chips import preload_chips
from game.ui.table.layout import (
    CARD_WIDTH,
    OWN_PORTRAIT_SIZE,
    PORTRAIT_SIZE,
    TOSS_CARD_WIDTH,
    TableLayout,
    hand_layout,
)
from game.ui.table.state import TableState


def preload(ui: Canvas, state: TableState, layout: TableLayout) -> None:
    me = state.players[state.view.seat]
    with ui.off_screen():
        preload_petals(ui)
        preload_chips(ui)
        preload_piles(ui, layout)
        preload_trays(ui, hand_layout(layout, [HAND_SIZE]).zones[0].rect)
        preload_statuses(ui, state, layout)
        for card in FACES:
            ui.chip(card, FRect((0, 0), CHIP))
        for side in (PORTRAIT_SIZE, OWN_PORTRAIT_SIZE):
            draw_portrait(ui, me, state.view.format, SeatDisplay(0, None, True), Vector2(), side)
    ui.preload_faces([layout.card_width, CARD_WIDTH, TOSS_CARD_WIDTH])
    ui.preload_portraits([player for player in state.players if player is not me], PORTRAIT_SIZE)
    ui.preload_portraits([me], OWN_PORTRAIT_SIZE)
