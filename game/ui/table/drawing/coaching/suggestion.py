"""Draws the groups that the table is speaking of, with a button that makes them."""

from functools import partial

import pygame
from pygame import FRect

from game.engine.actions import Draw, Pile
from game.engine.cards import Cards, Grouping, Wild
from game.hand.suggestions import Suggestion
from game.ui.kit import theme
from game.ui.kit.canvas import CHIP, Canvas
from game.ui.kit.controls import ONCE
from game.ui.kit.reuse import reused
from game.ui.kit.widgets import button
from game.ui.table.input.intents import Intent, MoveAttempt, Regroup, Send
from game.ui.table.selection import Selection
from game.words.cards import card_text, cards_text
from game.words.catalogue import say

CHIP_WIDTH, CHIP_PITCH, ROW_PITCH, GROUP_GAP = 39, 40, 33, 12
PADDING, BUTTON_HEIGHT = 10, 34


@reused
def draw_suggestion(
    ui: Canvas, room: FRect, suggestion: Suggestion, wild: Wild, selection: Selection, send: Send
) -> None:
    """Draw the panel at the bottom of `room`."""
    rows = _in_rows(suggestion.shown, room.w - 2 * PADDING)
    height = len(rows) * ROW_PITCH + BUTTON_HEIGHT + 2 * PADDING
    panel = room.move_to(h=height, bottom=room.bottom)
    ui.panel(panel, theme.SOLID_PANEL, 14, theme.EDGE, 1)
    if not ui.settings.is_by_ear:  # By ear, the note beside it has just named the cards.
        groups = "; ".join(map(cards_text, suggestion.shown))
        ui.tell(say("Put these together: {groups}", groups=groups))
    for index, row in enumerate(rows):
        left, top = panel.centerx - _row_width(row) / 2, panel.y + PADDING + index * ROW_PITCH
        for group in row:
            for card in group:
                with ui.told_as():
                    ui.chip(card, FRect(left, top, CHIP_WIDTH, CHIP[1]), wild)
                left += CHIP_PITCH
            left += GROUP_GAP
    rect = panel.inflate(-2 * PADDING, 0).move_to(h=BUTTON_HEIGHT, bottom=panel.bottom - PADDING)
    label = say("Group my cards like this")
    intent: Intent = Regroup(suggestion.adopted, Selection(cursor=selection.cursor))
    if suggestion.taken is not None:
        label = say("Take {card} and group like this", card=card_text(suggestion.taken))
        intent = MoveAttempt(Draw(Pile.OPEN), groups=suggestion.adopted)
    button(ui, rect, "adopt", label, partial(send, intent), key=pygame.K_y)
    if ui.settings.is_by_ear:
        ui.tell(say("Y makes the groups that I name."), occasion=ONCE)


def _in_rows(groups: Grouping, width: float) -> list[list[Cards]]:
    """The groups, each in the first row that has room. One too long for a row is split."""
    most, rows = int(width // CHIP_PITCH), list[list[Cards]]()
    for part in (group[at : at + most] for group in groups for at in range(0, len(group), most)):
        if row := next((row for row in rows if _row_width([*row, part]) <= width), None):
            row.append(part)
        else:
            rows.append([part])
    return rows


def _row_width(row: list[Cards]) -> float:
    return sum(map(len, row)) * CHIP_PITCH + (len(row) - 1) * GROUP_GAP
