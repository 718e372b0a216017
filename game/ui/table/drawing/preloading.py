"""Fills the picture caches early, so that nothing delays a frame when it first appears in play."""

from itertools import product

from pygame import FRect, Vector2

from game.engine.cards import FACES, HAND_SIZE
from game.engine.notation import parse_cards
from game.engine.rules import CLASSIC
from game.hand.reading import read_ungrouped
from game.ui.kit.art import CARD_WIDTH
from game.ui.kit.canvas import CHIP, Canvas
from game.ui.kit.confetti import preload_petals
from game.ui.parts.laid_hand import SHOWN_HEIGHTS, draw_shown_hand, tile_size
from game.ui.parts.tiles import draw_tile
from game.ui.table.drawing.message import preload_statuses
from game.ui.table.drawing.own_hand.trays import preload_trays
from game.ui.table.drawing.piles import preload_piles
from game.ui.table.drawing.seat_display import SeatDisplay
from game.ui.table.drawing.seats import draw_portrait
from game.ui.table.drawing.showdown.chips import preload_chips
from game.ui.table.drawing.showdown.showdown import is_crowded, stage_below
from game.ui.table.layout import (
    OWN_PORTRAIT_SIZE,
    PORTRAIT_SIZE,
    TableLayout,
    hand_layout,
)
from game.ui.table.state import TableState

_EVERY_KIND_OF_GROUP = parse_cards("2H 3H 4H 9S 10S JK KS KD KC 5C 8D JH AC")


def preload(ui: Canvas, state: TableState, layout: TableLayout) -> None:
    me = state.players[state.view.seat]
    with ui.off_screen():
        preload_petals(ui)
        preload_chips(ui)
        preload_piles(ui, layout)
        if not ui.is_large:
            _preload_showdown(ui, state, layout)
        preload_trays(ui, hand_layout(layout, [HAND_SIZE]).zones[0].rect)
        preload_statuses(ui, state, layout)
        for card in FACES:
            ui.chip(card, FRect((0, 0), CHIP))
        for side in (PORTRAIT_SIZE, OWN_PORTRAIT_SIZE):
            draw_portrait(ui, me, state.view.format, SeatDisplay(0, None, True), Vector2(), side)
    ui.preload_faces([layout.card_width, CARD_WIDTH])
    ui.preload_portraits([player for player in state.players if player is not me], PORTRAIT_SIZE)
    ui.preload_portraits([me], OWN_PORTRAIT_SIZE)


def _preload_showdown(ui: Canvas, state: TableState, layout: TableLayout) -> None:
    """Draw every kind of tray at each size, and every tile. The cards stay face down."""
    room = next(iter(layout.seats.values())).shown_hand
    groups = read_ungrouped(_EVERY_KIND_OF_GROUP, None, CLASSIC).final.hand.groups
    stage = stage_below(layout, [*layout.seats])
    for each in (room, stage, *(FRect(0, 0, layout.area.w, height) for height in SHOWN_HEIGHTS)):
        draw_shown_hand(ui, each, groups, None, turned=0)
    for each, card in product([room, stage] if is_crowded(stage) else [room], FACES):
        draw_tile(ui, card, (0, 0), tile_size(each), state.view.open_wild)
