"""A hand laid on the table in its groups, for results, replays and the rules."""

from collections.abc import Sequence

from pygame import FRect

from game.engine.cards import Card, Cards, Wild
from game.engine.groups import Group
from game.ui.kit import theme
from game.ui.kit.art import CARD_ASPECT
from game.ui.kit.canvas import Canvas, box
from game.words.cards import group_label

LABEL_ROOM, GAP, PADDING, RADIUS = 24, 8, 5, 9
LEAST_STEP, MOST_STEP = 0.36, 0.6
MIN_LABELLED_HEIGHT = 88
"""Below this height there are no labels, and only a tray's colour shows its group's kind."""
MARK_SIDE = 12

PENALTY_TRAY = ((104, 34, 36), (62, 20, 22))


def draw_laid_hand(
    ui: Canvas,
    room: FRect,
    groups: Sequence[Group],
    wild: Wild,
    judged: bool = True,
    lit: Cards = (),
) -> dict[Card, FRect]:
    """Draw the groups as large as fits, on trays if `judged`, and return each card's rect."""
    rects = {}
    labelled = judged and room.h >= MIN_LABELLED_HEIGHT
    count, below = len(groups), LABEL_ROOM if labelled else PADDING
    overlaps = sum(len(group.cards) - 1 for group in groups)
    free, tallest = room.w - count * 2 * PADDING - (count - 1) * GAP, room.h - PADDING - below
    width = min(tallest / CARD_ASPECT, free / (count + overlaps * LEAST_STEP))
    width = width // 4 * 4  # Multiples of 4 leave fewer sizes to cache.
    step = min(width * MOST_STEP, (free - count * width) / max(overlaps, 1))
    height = width * CARD_ASPECT + PADDING + below
    left, top = room.x, room.centery - height / 2
    centre_y = top + PADDING + width * CARD_ASPECT / 2
    for group in groups:
        tray = FRect(left, top, width + (len(group.cards) - 1) * step + 2 * PADDING, height)
        if judged:
            _draw_tray(ui, tray, group)
        for index, card in enumerate(group.cards):
            centre = left + PADDING + width / 2 + index * step, centre_y
            ui.card(card, centre, width)
            rects[card] = box(centre, width, width * CARD_ASPECT)
            if card in lit:
                ui.light_card(centre, width)
            ui.wild_badge(card, wild, centre, width)
        if labelled:
            _draw_label(ui, tray, group)
        left = tray.right + GAP
    return rects


def _draw_tray(ui: Canvas, tray: FRect, group: Group) -> None:
    """Draw a group's tray in its kind's colour, fading to red if the group does not count."""
    top, bottom = theme.TRAYS.get(group.kind, PENALTY_TRAY)
    if group.counts:
        ui.panel(tray, top, RADIUS, theme.KIND_INKS[group.kind], 1, bottom)
    else:
        ui.panel(tray, top, RADIUS, theme.CORAL, 1, PENALTY_TRAY[1])


def _draw_label(ui: Canvas, tray: FRect, group: Group) -> None:
    ink = theme.KIND_INKS[group.kind] if group.counts else theme.CORAL
    mark = "tick" if group.counts else "cross" if group.waits_for else None
    mark_width = MARK_SIDE + 4 if mark else 0
    room, labels = tray.w - mark_width - 6, (group_label(group), group_label(group, brief=True))
    text = next((label for label in labels if ui.width_of(label, theme.TINY) <= room), "")
    y = tray.bottom - LABEL_ROOM / 2
    width = ui.text(text, (tray.centerx + mark_width / 2, y), theme.TINY, ink, room=room)
    if mark:
        ui.icon(mark, (tray.centerx - width / 2 - 2, y), MARK_SIDE, ink)
