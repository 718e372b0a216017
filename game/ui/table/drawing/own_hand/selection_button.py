"""Draws the button just above the raised cards: Discard for one card, Group for several."""

from functools import partial

from game.engine.view import Phase
from game.ui.kit.canvas import Canvas, box
from game.ui.kit.widgets import button, button_width
from game.ui.table.input import commands
from game.ui.table.input.intents import Send
from game.ui.table.layout import SELECTED_LIFT, SELECTION_BUTTON_HEIGHT, TableLayout
from game.ui.table.state import TableState
from game.words.catalogue import say, say_as

LEAST_WIDTH = 104


def has_selection_button(state: TableState) -> bool:
    chosen = state.chosen
    if not chosen or state.moment or state.is_listing_discards:
        return False
    if len(chosen) == 1:
        return state.awaits(Phase.DISCARD) and not (state.win or state.options.is_exercise)
    return chosen not in state.groups and "undo" not in state.options.hidden_buttons


def draw_selection_button(ui: Canvas, state: TableState, table: TableLayout, send: Send) -> None:
    if state.drag or not has_selection_button(state):
        return
    name, label, intent = (
        "group-raised",
        say_as("to make a group", "Group"),
        commands.group_chosen(state),
    )
    if len(state.chosen) == 1:
        name, label, intent = "discard-raised", say("Discard"), commands.discard(state)
    rects = (rect for zone in state.hand_layout(table).zones for rect in zone.cards)
    raised = [rect for card, rect in zip(state.cards, rects, strict=True) if card in state.chosen]
    size = button_width(ui, LEAST_WIDTH, label), SELECTION_BUTTON_HEIGHT
    rect = box(raised[0].unionall(raised).center, *size)
    rect.bottom = raised[0].top - SELECTED_LIFT - 4
    ui.cover(rect)
    button(ui, rect.clamp(ui.area), name, label, partial(send, intent))
