"""Draws the whole table, back to front, from its state and its layout."""

from msgspec.structs import replace

from game.ui.kit.canvas import Canvas
from game.ui.kit.reuse import reused
from game.ui.kit.scenery import draw_table_scenery
from game.ui.table.drawing.bars import draw_bottom_bar, draw_top_bar
from game.ui.table.drawing.coaching.outs import draw_outs
from game.ui.table.drawing.coaching.suggestion import draw_suggestion
from game.ui.table.drawing.message import draw_hint_details, draw_message
from game.ui.table.drawing.opening import draw_opening
from game.ui.table.drawing.own_hand.cards import draw_hand
from game.ui.table.drawing.own_hand.selection_button import draw_selection_button
from game.ui.table.drawing.piles import draw_piles
from game.ui.table.drawing.seats import draw_remark, draw_seats
from game.ui.table.drawing.showdown.rivals_hands import draw_pointing_tip, draw_watched_hands
from game.ui.table.drawing.showdown.showdown import draw_over_showdown, draw_showdown
from game.ui.table.drawing.showdown.stage import losers_rooms
from game.ui.table.input.intents import Send
from game.ui.table.layout import TableLayout
from game.ui.table.mode import TableMode
from game.ui.table.sprites import Sprites
from game.ui.table.state import TableState


def draw_table(
    ui: Canvas,
    state: TableState,
    layout: TableLayout,
    sprites: Sprites,
    send: Send,
    mode: TableMode,
) -> None:
    """Draw one frame of the table. A button that is pressed calls `send` with its intent."""
    draw_table_scenery(ui)
    ui.load += bool(state.opening and state.opening.is_dealing)  # Many cards are in the air.
    # The parts that ignore drags and animations get a state without them, so they can be reused.
    still = replace(state, drag=None, effects=replace(state.effects, flash=None, reveal=None))
    seated = replace(still, moment=state.moment.for_the_seats()) if state.moment else still
    _draw_bars_and_seats(ui, seated, layout, send)
    if state.showdown and state.showdown.has_begun and not state.is_listing_discards:
        pointed = draw_showdown(ui, state, state.showdown, layout)
    else:
        pointed = draw_watched_hands(ui, state, layout)
        draw_piles(ui, state, layout, sprites)
        draw_message(ui, layout, still)
    if _shows_small_hands(state, layout) and not (pointed or state.effects.remark):
        draw_pointing_tip(ui, layout)
    if not (state.is_listing_discards or state.opening):
        _draw_side_panels(ui, seated, layout, send)
    mode.draw_under_cards(ui)
    draw_remark(ui, state, layout)
    if state.opening:
        draw_opening(ui, state, state.opening, layout, sprites)
    draw_hand(ui, state, layout, sprites)
    draw_selection_button(ui, state, layout, send)
    sprites.end_frame(ui, state.cards_in_sight)
    draw_over_showdown(ui, state, layout, pointed)
    if not ui.is_outline_only:
        mode.draw_over_cards(ui)


def _shows_small_hands(state: TableState, layout: TableLayout) -> bool:
    if showdown := state.showdown:
        is_in_sight = showdown.is_over and not state.is_listing_discards
        return is_in_sight and bool(losers_rooms(layout, showdown))
    return bool(state.watched)


@reused
def _draw_bars_and_seats(ui: Canvas, state: TableState, layout: TableLayout, send: Send) -> None:
    own = state.without_rivals_moves()
    draw_bottom_bar(ui, own, layout, send)
    draw_top_bar(ui, layout, replace(own, moment=own.moment and replace(own.moment, time=0)), send)
    draw_seats(ui, state, layout)


@reused
def _draw_side_panels(ui: Canvas, state: TableState, layout: TableLayout, send: Send) -> None:
    left, right = map(layout.above_selection, (layout.left_panel, layout.right_panel))
    if state.advice and state.advice.shows_details:
        draw_hint_details(ui, right, state.advice.hint, state.view)
    elif suggestion := state.suggestion:
        draw_suggestion(ui, right, suggestion, state.view.wild, state.selection, send)
    if state.shows_outs and state.outs:
        draw_outs(ui, state, state.outs, left, right)
