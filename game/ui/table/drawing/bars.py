"""Draws the bars above and below the table, with their buttons."""

from collections.abc import Callable
from functools import partial

import pygame
from msgspec.structs import replace
from pygame import FRect

from game.engine.actions import Drop, Show
from game.engine.legality import dropping_barred
from game.engine.view import Phase
from game.ui.dialog import draw_answers
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, box, columns
from game.ui.kit.reuse import redrawn_in_turn
from game.ui.kit.widgets import button, button_width
from game.ui.table.drawing.own_seat import draw_own_seat, own_portrait_centre
from game.ui.table.input import commands
from game.ui.table.input.intents import Ask, Intent, MoveAttempt, Refuse, Send
from game.ui.table.layout import (
    BAR_BUTTON_HEIGHT,
    DROP_WIDTH,
    MAIN_WIDTH,
    MARGIN,
    TOP_BUTTON_HEIGHT,
    TableLayout,
)
from game.ui.table.state import TableState
from game.words.cards import card_text
from game.words.catalogue import say, say_as
from game.words.table.refusals import refusal_text

Command = Callable[[TableState], Intent]
GAP, DECLARE_WIDTH, TOOL_WIDTH = 8, 112, 76
MAX_TOOLS_WIDTH = 356


@redrawn_in_turn
def draw_top_bar(ui: Canvas, layout: TableLayout, state: TableState, send: Send) -> None:
    options = state.options
    button(
        ui, FRect(MARGIN, 12, 88, TOP_BUTTON_HEIGHT), "menu", say("Menu"), partial(send, Ask.MENU)
    )
    with ui.told_as():
        draw_heading(ui, options.heading, options.subheading)
    if "scores" not in options.hidden_buttons:
        _draw_list_buttons(ui, layout, state, send)


def draw_heading(ui: Canvas, heading: str, subheading: str) -> float:
    """Draw the two lines beside the top left button, and return the x at which they end."""
    left, y = MARGIN + 102, 31 - 12 * bool(subheading)
    width = min(
        max(ui.width_of(heading, theme.SMALL_LABEL), ui.width_of(subheading, theme.TINY)), 250
    )
    ui.panel(FRect(left - 8, 5, width + 16, 53), theme.BAR, 10)  # The scenery can be bright.
    ui.text(heading, (left, y), theme.SMALL_LABEL, anchor="midleft", room=250)
    ui.text(subheading, (left, y + 25), theme.TINY, theme.MUTED, "midleft", 250)
    return left + width + 8


def draw_bar_wood(ui: Canvas, bar: FRect) -> None:
    ui.panel(bar, theme.WOOD[0], 0, fade_to=theme.WOOD[1])
    ui.panel(bar.move_to(h=1.6), theme.BRASS, 0)


def _draw_list_buttons(ui: Canvas, layout: TableLayout, state: TableState, send: Send) -> None:
    buttons = [
        ("discards", say("Discards"), commands.list_discards(state), pygame.K_v, 108),
        ("scores", say("Scores"), Ask.SCORES, pygame.K_b, 96),
    ]
    if not (state.showdown or state.has_left):
        makes_way = state.advice or state.is_listing_discards
        is_on = state.wants_outs and state.help.aids and not makes_way
        label = say("Hide the list") if is_on else say("Cards I need")
        buttons.insert(0, ("outs", label, commands.with_aids(state, Ask.OUTS), pygame.K_p, 136))
    widths = [button_width(ui, least, label) for _, label, _, _, least in buttons]
    left = layout.area.right - MARGIN - sum(widths) - GAP * (len(buttons) - 1)
    for width, (name, label, intent, key, _) in zip(widths, buttons, strict=True):
        rect, press = FRect(left, 12, width, TOP_BUTTON_HEIGHT), partial(send, intent)
        button(ui, rect, name, label, press, key=key, dimmed=isinstance(intent, Refuse))
        left += width + GAP


def draw_bottom_bar(ui: Canvas, state: TableState, layout: TableLayout, send: Send) -> None:
    showdown = state.showdown
    # The buttons look the same all through a moment, while the player's score counts up.
    is_counting = showdown is not None and not showdown.is_over
    unmoving = state
    if state.moment and (is_counting or state.opening):
        unmoving = replace(state, moment=replace(state.moment, time=0))
    _draw_buttons(ui, layout, unmoving, send)
    free_until = layout.bar.right - MARGIN
    if state.options.next_steps and not is_counting:
        free_until = _next_step_rects(ui, state, layout.bar)[-1].left - GAP
    draw_own_seat(ui, own_portrait_centre(layout), state, free_until)


@redrawn_in_turn
def _draw_buttons(ui: Canvas, layout: TableLayout, state: TableState, send: Send) -> None:
    bar, showdown = layout.bar, state.showdown
    draw_bar_wood(ui, bar)
    row = box(bar.center, bar.w - 2 * MARGIN, BAR_BUTTON_HEIGHT)
    if state.options.next_steps:
        if not showdown or showdown.is_over:
            draw_answers(ui, _next_step_rects(ui, state, bar), state.options.next_steps)
    elif pass_on := state.options.pass_on:
        rect = row.move_to(w=MAIN_WIDTH + GAP + DECLARE_WIDTH, right=row.right)
        button(ui, rect, pass_on.name, pass_on.label, pass_on.give, key=pygame.K_n, primary=True)
        if not state.has_left:
            _draw_tool_buttons(ui, state, row, send)
    elif state.has_left and not showdown and not state.options.is_exercise:
        # These avoid the spot where Next deal appears, or a second click would skip the result.
        right = layout.main_button.left - 2 * GAP
        _draw_watch_buttons(ui, state, row.move_to(right=right), send)
    elif not showdown:
        _draw_move_buttons(ui, state, layout.main_button, send)
        _draw_tool_buttons(ui, state, row, send)
        _draw_drop_button(ui, state, row, send)


def _next_step_rects(ui: Canvas, state: TableState, bar: FRect) -> list[FRect]:
    """The places of the mode's buttons, from right to left."""
    right, rects = bar.right - MARGIN, []
    for index, step in enumerate(state.options.next_steps):
        width = max(ui.width_of(step.label, theme.LABEL) + 40, 112 if index else MAIN_WIDTH)
        rects.append(box(bar.center, width, BAR_BUTTON_HEIGHT).move_to(right=right))
        right -= width + GAP * (1 if index else 2)
    return rects


def _draw_watch_buttons(ui: Canvas, state: TableState, row: FRect, send: Send) -> None:
    if state.is_skipping:
        return
    watch, skip = columns(FRect(row.right - 440, row.y, 440, row.h), 2, 2 * GAP)
    label = say("Hide the hands") if state.watched else say("Watch the hands")
    button(ui, watch, "watch", label, partial(send, Ask.WATCH), key=pygame.K_w)
    label, press = say("Skip to the result"), partial(send, Ask.SKIP)
    button(ui, skip, "skip-to-the-result", label, press, key=pygame.K_k, primary=True)


def _draw_move_buttons(ui: Canvas, state: TableState, main: FRect, send: Send) -> None:
    if state.awaits(Phase.DECLARE):
        show = partial(send, MoveAttempt(Show(state.groups)))
        button(ui, main, "show", say("Show"), show, key=pygame.K_f, primary=True)
        return
    if "discard" in state.options.hidden_buttons:
        return
    wins, chosen = state.win is not None, state.chosen
    ready = state.awaits(Phase.DISCARD) and len(chosen) == 1
    label = say("Discard {card}", card=card_text(chosen[0])) if ready else say("Discard")
    press = partial(send, commands.discard(state))
    gold = ready and not wins and state.help.gold_declare != "never"
    button(ui, main, "discard", label, press, key=pygame.K_d, primary=gold, dimmed=not ready)
    if "declare" in state.options.hidden_buttons:
        return
    rect = FRect(main.x - GAP - DECLARE_WIDTH, main.y, DECLARE_WIDTH, main.h)
    press = partial(send, commands.declare(state))
    dimmed = not (wins or (ready and state.help.gold_declare != "cards"))
    button(ui, rect, "declare", say("Declare"), press, key=pygame.K_f, primary=wins, dimmed=dimmed)


def _draw_tool_buttons(ui: Canvas, state: TableState, row: FRect, send: Send) -> None:
    aids, hint = state.help.aids, say("Details") if state.advice else say("Hint")
    if state.advice and state.advice.hint.playing_on:
        hint = say("Play on")
    can_hint = aids and state.can_hint and not state.opening
    tools: list[tuple[str, str, Command, int, bool]] = [
        ("sort", say("Sort"), commands.sort, pygame.K_s, True),
        ("arrange", say("Arrange"), commands.arrange, pygame.K_a, aids),
        ("undo", say("Undo"), lambda _: Ask.UNDO, pygame.K_z, state.can_undo),
        ("hint", hint, partial(commands.with_aids, intent=Ask.HINT), pygame.K_h, can_hint),
    ]
    tools = [tool for tool in tools if tool[0] not in state.options.hidden_buttons]

    def use(command: Command) -> None:
        send(command(state))

    right = row.right - MAIN_WIDTH - DECLARE_WIDTH - 3 * GAP
    # Hint changes its label, so it is sized for them all and the other buttons stay put.
    hint_labels = [say("Hint"), say("Details"), say("Play on")]
    labels = {name: [label] for name, label, *_ in tools} | {"hint": hint_labels}
    widths = [button_width(ui, TOOL_WIDTH, *labels[name]) for name, *_ in tools]
    squeeze = min(MAX_TOOLS_WIDTH / sum(widths), 1) if tools else 1
    widths = [width * squeeze for width in widths]
    left = right - sum(widths) - 6 * (len(tools) - 1)
    for width, (name, label, command, key, useful) in zip(widths, tools, strict=True):
        rect = FRect(left, row.y, width, row.h)
        button(ui, rect, name, label, partial(use, command), key=key, dimmed=not useful)
        left += width + 6


def _draw_drop_button(ui: Canvas, state: TableState, row: FRect, send: Send) -> None:
    if "drop" in state.options.hidden_buttons:
        return
    rect, intent = row.move_to(w=DROP_WIDTH), commands.drop(state)
    label = say("Drop · {points}", points=state.view.drop_cost)
    if barred := dropping_barred(state.view):
        label, intent = say_as("to leave a deal", "Drop"), Refuse(refusal_text(barred))
    dimmed = bool(barred or (isinstance(intent, MoveAttempt) and state.objection(intent.move)))
    label = say("Stay in") if state.drops_next_turn else label
    is_hinted, press = (
        state.advice is not None and state.advice.move == Drop(),
        partial(send, intent),
    )
    button(ui, rect, "drop", label, press, key=pygame.K_x, primary=is_hinted, dimmed=dimmed)
