"""Draws the buttons, the status line and the hand's standing."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from game.engine.actions import Drop, Show
from game.engine.groups import Lack
from game.engine.legality import dropping_barred, refusal
from game.engine.view import Phase
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, box, columns
from game.ui.kit.widgets import BUTTON_HEIGHT, button
from game.ui.table import commands
from game.ui.table.hand_view import tag
from game.ui.table.intents import Ask, Attempt, Intent
from game.ui.table.layout import MARGIN, TableLayout
from game.ui.table.state import Mode, TableState
from game.words.catalogue import say
from game.words.table import points_at_stake, score_text, score_unit

Send = Callable[[Intent], object]


def draw_bars(ui: Canvas, state: TableState, layout: TableLayout, send: Send) -> None:
    if status := state.mode.status:
        rect, mine = layout.status, state.my_turn
        ui.panel(rect, theme.SOLID_PANEL, rect.h / 2, theme.GOLD if mine else theme.EDGE)
        ui.text(status, rect.center, theme.LABEL if mine else theme.BODY, room=rect.w - 30)
    _draw_turn_buttons(ui, state, layout, send)
    _draw_bottom_bar(ui, state, layout.bar, send)
    _draw_top_bar(ui, state.mode, send)


def _draw_top_bar(ui: Canvas, mode: Mode, send: Send) -> None:
    button(ui, FRect(MARGIN, 12, 104, 40), "menu", say("Menu"), partial(send, Ask.MENU))
    ui.text(mode.heading, (MARGIN + 122, 32), theme.BODY, theme.MUTED, "midleft", 640)
    outs, discards, scores = columns(FRect(ui.area.right - MARGIN - 428, 12, 428, 40), 3, 10)
    if mode.offers_help:
        button(ui, outs, "outs", say("Outs"), partial(send, Ask.OUTS), key=pygame.K_p)
    button(ui, discards, "discards", say("Discards"), partial(send, Ask.DISCARDS), key=pygame.K_v)
    button(ui, scores, "scores", say("Scores"), partial(send, Ask.SCORES), key=pygame.K_b)


def _draw_turn_buttons(ui: Canvas, state: TableState, layout: TableLayout, send: Send) -> None:
    row = FRect(layout.right_panel.left, layout.status.y, layout.right_panel.w, layout.status.h)
    solid = partial(button, ui, solid=True)
    if state.mode.can_skip:
        solid(
            row,
            "skip-to-the-result",
            say("Skip to the result"),
            partial(send, Ask.SKIP),
            key=pygame.K_k,
        )
        return
    first, second = columns(row, 2, 14)
    ready = state.my_turn and state.view.phase is Phase.DISCARD and len(state.chosen) == 1
    discard, declare = (partial(send, how(state)) for how in (commands.discard, commands.declare))
    solid(
        first, "discard", say("Discard"), discard, key=pygame.K_d, primary=ready, dimmed=not ready
    )
    if state.my_turn and state.view.phase is Phase.DECLARE:
        show = partial(send, Attempt(Show(state.groups)))
        solid(second, "show", say("Show"), show, key=pygame.K_f, primary=True)
    else:
        solid(second, "declare", say("Declare"), declare, key=pygame.K_f, dimmed=not ready)
    if not state.mode.hides_verdicts:
        _draw_requirements(ui, state, row.move_to(left=layout.left_panel.left))


def _draw_requirements(ui: Canvas, state: TableState, rect: FRect) -> None:
    lacks = state.as_grouped.lacks
    names = {Lack.PURE_SEQUENCE: say("Pure sequence"), Lack.SECOND_SEQUENCE: say("Second sequence")}
    ui.panel(rect, theme.SOLID_PANEL, rect.h / 2, theme.EDGE, 1)
    for (lack, name), left in zip(names.items(), (14, 166), strict=True):
        icon, ink = ("cross", theme.CORAL) if lack in lacks else ("tick", theme.GREEN)
        ui.icon(icon, (rect.x + left + 8, rect.centery), 14, ink)
        ui.text(name, (rect.x + left + 22, rect.centery), theme.SMALL, ink, "midleft")


def _draw_bottom_bar(ui: Canvas, state: TableState, bar: FRect, send: Send) -> None:
    view, y = state.view, bar.centery
    ui.panel(bar.inflate(2, 0).inflate(0, 2).move(0, 1), theme.BAR, 0)
    tools: list[tuple[str, str, Callable[[TableState], Intent], int, bool]] = [
        ("sort", say("Sort"), commands.sort, pygame.K_s, True),
        ("group", say("Group"), commands.group_chosen, pygame.K_g, bool(state.chosen)),
        ("undo", say("Undo"), lambda _: Ask.UNDO, pygame.K_z, state.can_undo),
    ]
    if state.mode.offers_help:
        tools.insert(1, ("arrange", say("Arrange"), commands.arrange, pygame.K_a, True))
        tools.append(("hint", say("Hint"), lambda _: Ask.HINT, pygame.K_h, state.can_hint))

    def use(tool: Callable[[TableState], Intent]) -> None:
        send(tool(state))

    width = 128 * len(tools)
    row = box((bar.right - MARGIN - width / 2, y), width, BUTTON_HEIGHT - 2)
    for cell, (name, label, tool, key, useful) in zip(
        columns(row, len(tools), 8), tools, strict=True
    ):
        button(
            ui, cell, name, label, partial(use, tool), key=key, dimmed=not (useful and view.hand)
        )

    drop = FRect(MARGIN, row.y, 144, row.h)
    if not dropping_barred(view):
        dimmed = refusal(view, Drop()) is not None
        label = say("Drop · {points}", points=view.drop_cost)
        button(
            ui, drop, "drop", label, partial(send, Attempt(Drop())), key=pygame.K_x, dimmed=dimmed
        )
        if state.advice and state.advice.move == Drop():
            tag(ui, box(drop.midtop, 56, 22).move(0, -6), say("Hint"))

    left = drop.right + 28
    ui.portrait("you", (left + 20, y), 40)
    score = f"{score_text(view.scores[view.seat], view.format)} {score_unit(view.format)}"
    ui.text(
        ui.settings.shown_name, (left + 50, y - 11), theme.SMALL_LABEL, anchor="midleft", room=160
    )
    ui.text(score, (left + 50, y + 11), theme.SMALL, theme.MUTED, "midleft")
    if view.hand and not state.mode.hides_verdicts:
        points = points_at_stake(view, state.as_grouped.points)
        x = left + 222
        ui.text(points, (x, y), theme.LABEL, theme.GOLD, "midleft", row.left - x - 10)


def draw_toast(ui: Canvas, state: TableState, layout: TableLayout) -> None:
    if state.toast:
        text, is_refusal = state.toast.text, state.toast.is_refusal
        at = (layout.status.centerx, layout.closed.bottom - 8)
        rect = box(at, ui.width_of(text, theme.LABEL) + 44, 36)
        ui.panel(
            rect,
            theme.ALERT if is_refusal else theme.CREAM,
            19,
            theme.CORAL if is_refusal else None,
        )
        ui.text(text, rect.center, theme.LABEL, theme.CREAM if is_refusal else theme.DARK)
