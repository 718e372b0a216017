"""Draws hands and lists of cards in the large view, as tiles that show a rank and a suit."""

from collections.abc import Sequence

from pygame import FRect

from game.engine.cards import Wild
from game.engine.groups import Group
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.outline.blocks import Passage
from game.ui.parts.laid_hand import PENALTY_TRAY
from game.ui.parts.tiles import draw_tile
from game.words.cards import cards_text, group_label

TILE, PADDING, GAP, LABEL_HEIGHT = (56, 88), 4, 8, 38
LISTED_TILE, CAPTION_WIDTH = (52, 76), 340
ROW_HEIGHT = TILE[1] + PADDING + LABEL_HEIGHT


def trays_of(groups: Sequence[Group], width: float) -> list[FRect]:
    """Each group's tray, from the top left corner. Those that do not fit start another row."""
    trays: list[FRect] = []
    for group in groups:
        tray = FRect(0, 0, min(len(group.cards) * TILE[0] + 2 * PADDING, width), ROW_HEIGHT)
        if trays:
            tray.topleft = trays[-1].right + GAP, trays[-1].top
        if tray.right > width:
            tray.topleft = 0, tray.bottom + GAP
        trays.append(tray)
    return trays


def draw_hand(ui: Canvas, room: FRect, groups: Sequence[Group], wild: Wild) -> None:
    for group, at in zip(groups, trays_of(groups, room.w), strict=True):
        tray = at.move(room.topleft)
        top, bottom = theme.TRAYS[group.kind] if group.counts else PENALTY_TRAY
        ui.panel(tray, top, 10, fade_to=bottom)
        pitch = (tray.w - 2 * PADDING) / len(group.cards)
        for index, card in enumerate(group.cards):
            centre = tray.x + PADDING + (index + 0.5) * pitch, tray.y + PADDING + TILE[1] / 2
            draw_tile(ui, card, centre, (pitch, TILE[1]), wild)
        forms = group_label(group), group_label(group, brief=True)
        label = ui.first_that_fits(forms, tray.w - 4, theme.LABEL)
        y = tray.bottom - LABEL_HEIGHT / 2
        ui.text(label, (tray.centerx, y), theme.LABEL)
        if group.counts and not label:
            ui.icon("tick", (tray.centerx, y), 20, theme.CREAM)


def _caption_of(passage: Passage) -> str:
    return " ".join(passage.text.replace(cards_text(passage.cards), "").split())


def places_in_a_list(passage: Passage, width: float) -> list[FRect]:
    """The places of a list's cards, to the right of its caption if it has one."""
    left = CAPTION_WIDTH if _caption_of(passage) else 0
    per_row = int((width - left) // (LISTED_TILE[0] + PADDING))
    return [
        FRect((left, 0), LISTED_TILE).move(
            index % per_row * (LISTED_TILE[0] + PADDING),
            index // per_row * (LISTED_TILE[1] + PADDING),
        )
        for index in range(len(passage.cards))
    ]


def draw_list(ui: Canvas, room: FRect, passage: Passage) -> None:
    at, style = (room.x, room.y + LISTED_TILE[1] / 2), theme.Style(24, "Medium")
    ui.text(_caption_of(passage), at, style, theme.DARK, "midleft", CAPTION_WIDTH - GAP)
    for card, place in zip(passage.cards, places_in_a_list(passage, room.w), strict=True):
        draw_tile(ui, card, place.move(room.topleft).center, LISTED_TILE, passage.wild)
