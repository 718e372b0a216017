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
LOWEST_LABELLED = 88
"""In a lower room the cards need all the height, and the trays' colours have to do."""
MARK_SIDE = 12

COSTLY_TRAY = ((104, 34, 36), (62, 20, 22))


def draw_laid_hand(
    ui: Canvas,
    room: FRect,
    groups: Sequence[Group],
    wild: Wild,
    judged: bool = True,
    lit: Cards = (),
) -> dict[Card, FRect]:
    """Whole cards, as large as the room allows, and where each lies. Only if `judged`, in trays."""
    places = {}
    labelled = judged and room.h >= LOWEST_LABELLED
    count, below = len(groups), LABEL_ROOM if labelled else PADDING
    overlaps = sum(len(group.cards) - 1 for group in groups)
    free, tallest = room.w - count * 2 * PADDING - (count - 1) * GAP, room.h - PADDING - below
    width = min(tallest / CARD_ASPECT, free / (count + overlaps * LEAST_STEP))
    width = width // 4 * 4  # few sizes to cache
    step = min(width * MOST_STEP, (free - count * width) / max(overlaps, 1))
    height = width * CARD_ASPECT + PADDING + below
    left, top = room.x, room.centery - height / 2
    for group in groups:
        tray = FRect(left, top, width + (len(group.cards) - 1) * step + 2 * PADDING, height)
        if judged:
            _draw_tray(ui, tray, group)
        for place, card in enumerate(group.cards):
            centre = (
                left + PADDING + width / 2 + place * step,
                top + PADDING + width * CARD_ASPECT / 2,
            )
            ui.card(card, centre, width)
            places[card] = box(centre, width, width * CARD_ASPECT)
            if card in lit:
                ui.light_card(centre, width)
            ui.wild_badge(card, wild, centre, width)
        if labelled:
            _draw_label(ui, tray, group)
        left = tray.right + GAP
    return places


def _draw_tray(ui: Canvas, tray: FRect, group: Group) -> None:
    """A group that does not count starts in its kind's colour, and ends in that of loose cards."""
    top, bottom = theme.TRAYS.get(group.kind, COSTLY_TRAY)
    if group.counts:
        ui.panel(tray, top, RADIUS, theme.KIND_INKS[group.kind], 1, bottom)
    else:
        ui.panel(tray, top, RADIUS, theme.CORAL, 1, COSTLY_TRAY[1])


def _draw_label(ui: Canvas, tray: FRect, group: Group) -> None:
    ink = theme.KIND_INKS[group.kind] if group.counts else theme.CORAL
    mark = "tick" if group.counts else "cross" if group.waits_for else None
    lead = MARK_SIDE + 4 if mark else 0
    room, labels = tray.w - lead - 6, (group_label(group), group_label(group, brief=True))
    text = next((label for label in labels if ui.width_of(label, theme.TINY) <= room), "")
    y = tray.bottom - LABEL_ROOM / 2
    width = ui.text(text, (tray.centerx + lead / 2, y), theme.TINY, ink, room=room)
    if mark:
        ui.icon(mark, (tray.centerx - width / 2 - 2, y), MARK_SIDE, ink)
