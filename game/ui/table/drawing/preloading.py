"""Fills the picture caches early, so that nothing delays a frame when it first appears in play."""

from itertools import product

from pygame import FRect, Vector2

from game.engine.cards import FACES, HAND_SIZE
from game.engine.notation import parse_cards
from game.engine.rules import CLASSIC
from game.hand.reading import read_ungrouped
from game.ui.kit import theme
from game.ui.kit.art import CARD_WIDTH
from game.ui.kit.canvas import CHIP, Canvas
from game.ui.kit.confetti import preload_petals
from game.ui.kit.widgets import preload_buttons
from game.ui.parts.laid_hand import SHOWN_HEIGHTS, draw_shown_hand, tile_size
from game.ui.parts.tiles import draw_tile
from game.ui.table.drawing.message import OWN_TURN_STYLE, preload_statuses
from game.ui.table.drawing.own_hand.trays import preload_trays
from game.ui.table.drawing.piles import preload_piles
from game.ui.table.drawing.seat_display import SeatDisplay
from game.ui.table.drawing.seats import CHANGE_STYLE, PLATE_STYLE, draw_portrait, preload_seats
from game.ui.table.drawing.showdown.chips import preload_chips
from game.ui.table.drawing.showdown.stage import stage_among, winners_room
from game.ui.table.layout import (
    BAR_BUTTON_HEIGHT,
    MAIN_WIDTH,
    OWN_PORTRAIT_SIZE,
    PORTRAIT_SIZE,
    TOP_BUTTON_HEIGHT,
    TableLayout,
    hand_layout,
)
from game.ui.table.state import TableState

_EVERY_KIND_OF_GROUP = parse_cards("2H 3H 4H 9S 10S JK KS KD KC 5C 8D JH AC")
_STYLES_IN_PLAY = (
    *(theme.TINY, theme.SMALL, theme.SMALL_LABEL, theme.BODY, theme.LABEL, theme.BUTTON_LABEL),
    *(theme.DISPLAY, OWN_TURN_STYLE, PLATE_STYLE, CHANGE_STYLE),
)


def preload(ui: Canvas, state: TableState, layout: TableLayout) -> None:
    me = state.players[state.view.seat]
    ui.preload_letters(_STYLES_IN_PLAY)
    with ui.off_screen():
        _preload_panels(ui, state, layout)
        preload_petals(ui)
        preload_chips(ui)
        preload_piles(ui, layout)
        if not ui.is_large:
            _preload_showdown(ui, state, layout)
        preload_trays(ui, hand_layout(layout, [HAND_SIZE]).zones[0].rect)
        ui.wild_badge(FACES[0], FACES[0].rank, (0, 0), layout.card_width)
        for player in state.players:
            ui.player(player, (0, 0), OWN_PORTRAIT_SIZE)
        preload_statuses(ui, state, layout)
        for card in FACES:
            ui.chip(card, FRect((0, 0), CHIP))
        for side in (PORTRAIT_SIZE, OWN_PORTRAIT_SIZE):
            draw_portrait(ui, me, state.view.format, SeatDisplay(0, None, True), Vector2(), side)
    ui.preload_faces([layout.card_width, CARD_WIDTH])
    ui.preload_portraits([player for player in state.players if player is not me], PORTRAIT_SIZE)
    ui.preload_portraits([me], OWN_PORTRAIT_SIZE)


def _preload_panels(ui: Canvas, state: TableState, layout: TableLayout) -> None:
    """Draw a panel of each kind. One that differs only in its width is then quick to draw."""
    for height in (BAR_BUTTON_HEIGHT, TOP_BUTTON_HEIGHT):
        preload_buttons(ui, FRect(0, 0, MAIN_WIDTH, height))
    preload_seats(ui, state, layout)


def _preload_showdown(ui: Canvas, state: TableState, layout: TableLayout) -> None:
    """Draw every kind of tray at each size, and every tile. The cards stay face down."""
    room = next(iter(layout.seats.values())).shown_hand
    groups = read_ungrouped(_EVERY_KIND_OF_GROUP, None, CLASSIC).final.hand.groups
    tiled = [room, winners_room(stage_among(layout, layout.seats.values()), layout)]
    for each in (*tiled, *(FRect(0, 0, layout.area.w, height) for height in SHOWN_HEIGHTS)):
        draw_shown_hand(ui, each, groups, None, turned=0)
    for each, card in product(tiled, FACES):
        draw_tile(ui, card, (0, 0), tile_size(each), state.view.open_wild)
