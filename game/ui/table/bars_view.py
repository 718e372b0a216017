"""Draws the buttons, the status line and the hand's standing."""

from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from game.engine.actions import Drop
from game.engine.groups import Lack
from game.engine.legality import dropping_barred, refusal
from game.engine.view import Phase
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, box, columns
from game.ui.kit.widgets import BUTTON_HEIGHT, button
from game.ui.table.hand_view import tag
from game.ui.table.layout import MARGIN
from game.words.table import points_at_stake, score_text, score_unit

if TYPE_CHECKING:
    from game.ui.table.scene import Table

REQUIREMENTS = {Lack.PURE_SEQUENCE: "Pure sequence", Lack.SECOND_SEQUENCE: "Second sequence"}


def draw_bars(ui: Canvas, table: "Table") -> None:
    table.draw_status(ui)
    _draw_turn_buttons(ui, table)
    _draw_bottom_bar(ui, table)
    _draw_top_bar(ui, table)


def _draw_top_bar(ui: Canvas, table: "Table") -> None:
    button(ui, FRect(MARGIN, 12, 104, 40), "menu", "Menu", table.open_menu)
    ui.text(table.heading, (MARGIN + 122, 32), theme.BODY, theme.MUTED, "midleft", 640)
    outs, discards, scores = columns(FRect(ui.area.right - MARGIN - 428, 12, 428, 40), 3, 10)
    if table.offers_help:
        button(ui, outs, "outs", "Outs", table.coach.toggle_outs, key=pygame.K_p)
    button(ui, discards, "discards", "Discards", table.open_discards, key=pygame.K_v)
    button(ui, scores, "scores", "Scores", table.open_scores, key=pygame.K_b)


def _draw_turn_buttons(ui: Canvas, table: "Table") -> None:
    live, status = table.live, table.layout.status
    row = FRect(table.layout.right_panel.left, status.y, table.layout.right_panel.w, status.h)
    solid_button = partial(button, ui, solid=True)
    if table.can_skip:
        solid_button(row, "skip-to-the-result", "Skip to the result", table.skip, key=pygame.K_k)
        return
    first, second = columns(row, 2, 14)
    showing = live.my_turn and live.view.phase is Phase.DECLARE
    ready = live.my_turn and live.view.phase is Phase.DISCARD and len(table.grouper.chosen) == 1
    solid_button(
        first, "discard", "Discard", table.discard, key=pygame.K_d, primary=ready, dimmed=not ready
    )
    if showing:
        solid_button(second, "show", "Show", table.show, key=pygame.K_f, primary=True)
    else:
        solid_button(second, "declare", "Declare", table.declare, key=pygame.K_f, dimmed=not ready)
    if not table.hides_verdicts:
        _draw_requirements(ui, table, FRect(table.layout.left_panel.left, status.y, row.w, row.h))


def _draw_requirements(ui: Canvas, table: "Table", rect: FRect) -> None:
    lacks = table.live.as_grouped.lacks
    ui.panel(rect, theme.SOLID_PANEL, rect.h / 2, theme.EDGE, 1)
    for (lack, name), left in zip(REQUIREMENTS.items(), (14, 166), strict=True):
        icon, ink = ("cross", theme.CORAL) if lack in lacks else ("tick", theme.GREEN)
        ui.icon(icon, (rect.x + left + 8, rect.centery), 14, ink)
        ui.text(name, (rect.x + left + 22, rect.centery), theme.SMALL, ink, "midleft")


def _draw_bottom_bar(ui: Canvas, table: "Table") -> None:
    live, bar = table.live, table.layout.bar
    view, y = live.view, bar.centery
    ui.panel(bar.inflate(2, 0).inflate(0, 2).move(0, 1), theme.BAR, 0)
    grouper = table.grouper
    commands = [
        ("sort", "Sort", grouper.sort, pygame.K_s, True),
        ("group", "Group", grouper.group_chosen, pygame.K_g, bool(grouper.chosen)),
        ("undo", "Undo", grouper.undo, pygame.K_z, live.hand.can_undo),
    ]
    if table.offers_help:
        commands.insert(1, ("arrange", "Arrange", grouper.arrange, pygame.K_a, True))
        commands.append(("hint", "Hint", table.coach.ask, pygame.K_h, table.coach.can_hint))
    width = 128 * len(commands)
    row = box((bar.right - MARGIN - width / 2, y), width, BUTTON_HEIGHT - 2)
    cells = columns(row, len(commands), 8)
    for cell, (name, label, press, key, useful) in zip(cells, commands, strict=True):
        button(ui, cell, name, label, press, key=key, dimmed=not (useful and view.hand))

    drop = FRect(MARGIN, row.y, 144, row.h)
    if not dropping_barred(view):
        dimmed = refusal(view, Drop()) is not None
        label = f"Drop · {view.drop_cost}"
        button(ui, drop, "drop", label, table.drop, key=pygame.K_x, dimmed=dimmed)
        if table.coach.hint and table.coach.hint.move == Drop():
            tag(ui, box(drop.midtop, 56, 22).move(0, -6), "Hint")

    left = drop.right + 28
    ui.portrait("you", (left + 20, y), 40)
    score = f"{score_text(view.scores[view.seat], view.format)} {score_unit(view.format)}"
    ui.text(
        ui.settings.shown_name, (left + 50, y - 11), theme.SMALL_LABEL, anchor="midleft", room=160
    )
    ui.text(score, (left + 50, y + 11), theme.SMALL, theme.MUTED, "midleft")
    if view.hand and not table.hides_verdicts:
        points = points_at_stake(view, live.as_grouped.points)
        x = left + 222
        ui.text(points, (x, y), theme.LABEL, theme.GOLD, "midleft", row.left - x - 10)


def draw_toast(ui: Canvas, table: "Table") -> None:
    if table.toast:
        text, is_refusal = table.toast
        at = (table.layout.status.centerx, table.layout.closed.bottom - 8)
        rect = box(at, ui.width_of(text, theme.LABEL) + 44, 36)
        ui.panel(
            rect,
            theme.ALERT if is_refusal else theme.CREAM,
            19,
            theme.CORAL if is_refusal else None,
        )
        ui.text(text, rect.center, theme.LABEL, theme.CREAM if is_refusal else theme.DARK)
