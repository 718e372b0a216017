"""A hand laid on the table in its groups, for results, replays and the rules."""

from collections.abc import Sequence

from pygame import FRect, Vector2

from game.engine.groups import Group, Kind
from game.ui.kit import theme
from game.ui.kit.art import CARD_ASPECT
from game.ui.kit.canvas import Canvas
from game.words.cards import group_label

LABEL_ROOM, GAP, PADDING = 21, 8, 4
LEAST_STEP, MOST_STEP = 0.36, 0.62
READABLE_WIDTH, LEAST_SHOWN = 76, 0.62
"""In a low row the cards stay large enough to read, and only this share of their height shows."""


def draw_laid_hand(
    ui: Canvas, room: FRect, groups: Sequence[Group], wild: int, labels: bool = True
) -> None:
    """The cards are as large as the room allows; those that cost points stand in a marked box."""
    count, below = len(groups), LABEL_ROOM if labels else PADDING
    overlaps = sum(len(group.cards) - 1 for group in groups)
    free, tallest = room.w - count * 2 * PADDING - (count - 1) * GAP, room.h - PADDING - below
    widest = max(min(tallest / CARD_ASPECT / LEAST_SHOWN, READABLE_WIDTH), tallest / CARD_ASPECT)
    width = min(widest, free / (count + overlaps * LEAST_STEP)) // 4 * 4  # few sizes to cache
    step = min(width * MOST_STEP, (free - count * width) / max(overlaps, 1))
    shown = min(width * CARD_ASPECT, tallest)
    left, top = room.x, room.centery - (shown + PADDING + below) / 2
    for group in groups:
        first = FRect(left + PADDING, top + PADDING, width, shown)
        span = width + (len(group.cards) - 1) * step
        zone = FRect(left, top, span + 2 * PADDING, shown + PADDING + below)
        charged = labels and (group.points > 0 or group.kind is Kind.LOOSE)
        ui.panel(zone, theme.WELL, 8, theme.CORAL if charged else None, 1)
        for place, card in enumerate(group.cards):
            rect = first.move(place * step, 0)
            ui.card_top(card, rect)
            centre = Vector2(rect.centerx, rect.y + width * CARD_ASPECT / 2)
            ui.wild_badge(card, wild, centre, width)
        if labels:
            _draw_label(ui, zone, group, theme.CORAL if charged else theme.KIND_INKS[group.kind])
        left = zone.right + GAP


def _draw_label(ui: Canvas, zone: FRect, group: Group, ink: theme.Colour) -> None:
    text = group_label(group)
    if ui.width_of(text, theme.TINY) > zone.w - 2:
        text = group_label(group, brief=True)
    ui.text(text, (zone.centerx, zone.bottom - LABEL_ROOM / 2), theme.TINY, ink, room=zone.w - 2)
