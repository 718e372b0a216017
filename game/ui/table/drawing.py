"""Draws the table: a function of its state and its layout."""

from collections.abc import Callable

from game.ui.kit.canvas import Canvas
from game.ui.kit.room import draw_table_room
from game.ui.table.bars_view import Send, draw_bars, draw_toast
from game.ui.table.hand_view import draw_hand
from game.ui.table.layout import TableLayout
from game.ui.table.outs_view import draw_note, draw_outs
from game.ui.table.piles_view import draw_piles
from game.ui.table.seats_view import draw_seats
from game.ui.table.sprites import Sprites
from game.ui.table.state import TableState
from game.words.catalogue import say


def draw_table(
    ui: Canvas,
    state: TableState,
    layout: TableLayout,
    sprites: Sprites,
    send: Send,
    draw_extras: Callable[[Canvas], object],
) -> None:
    """Buttons `send` their intents. The extras are a screen's own, and lie under the cards."""
    draw_table_room(ui)
    draw_bars(ui, state, layout, send)
    draw_seats(ui, state, layout)
    if state.advice:
        draw_note(ui, layout.right_panel, say("Hint"), state.advice.text)
    if state.outs:
        draw_outs(ui, layout.left_panel, state.outs)
    draw_extras(ui)
    draw_piles(ui, state, layout, sprites)
    draw_toast(ui, state, layout)
    draw_hand(ui, state, layout, sprites)
    sprites.finish(ui)
