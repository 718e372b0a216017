"""Draws the panels beside the piles: a note, and the outs with a dot for each unseen card."""

from itertools import groupby

from pygame import FRect

from game.analysis.beliefs.outs import LiveOuts
from game.engine.cards import RANK_NAMES, SUITS, Card
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, box
from game.words.cards import card_text
from game.words.outs import outs_heading

HEAD, ROW_PITCH, WIDEST_PITCH = 62, 31, 34


def draw_outs(ui: Canvas, room: FRect, outs: LiveOuts) -> None:
    rows = [list(row) for _, row in groupby(sorted(outs.outs), key=lambda out: out[0].suit)]
    panel = box(room.center, room.w, HEAD + len(rows) * ROW_PITCH + 7)
    ui.panel(panel, theme.SOLID_PANEL, 16, theme.EDGE)
    title, line = outs_heading(outs.distance, sum(count for _, count in outs.outs), outs.thrown)
    ui.text(title, (panel.x + 14, panel.y + 22), theme.LABEL, theme.GOLD, "midleft")
    ui.text(line, (panel.x + 14, panel.y + 45), theme.SMALL, theme.MUTED, "midleft", panel.w - 24)
    for place, row in enumerate(rows):
        top, pitch = (
            panel.y + HEAD + place * ROW_PITCH,
            min((panel.w - 46) / len(row), WIDEST_PITCH),
        )
        suit = row[0][0].suit
        icon = SUITS[suit] if suit < len(SUITS) else "star"
        ui.icon(icon, (panel.x + 22, top + 14), 16, theme.CREAM)
        for column, (card, unseen_copies) in enumerate(row):
            width = pitch - 2 if card.rank else 60
            _draw_out(ui, FRect(panel.x + 38 + column * pitch, top, width, 28), card, unseen_copies)


def _draw_out(ui: Canvas, tile: FRect, card: Card, unseen: int) -> None:
    ink = ui.suit_ink(card)
    ui.panel(tile, theme.CREAM, 5)
    name = RANK_NAMES[card.rank] or card_text(card)
    ui.text(name, (tile.centerx, tile.y + 11), theme.SMALL_LABEL, ink, room=tile.w)
    for dot in range(unseen):
        ui.panel(
            box((tile.centerx + (dot - (unseen - 1) / 2) * 7, tile.bottom - 5), 5, 5), ink, 2.5
        )


def draw_note(
    ui: Canvas, room: FRect, title: str, text: str, ink: theme.Colour = theme.GOLD
) -> None:
    width, head = room.w - 32, 42 if title else 12
    fits = ui.height_of(text, width) + head + 12 <= room.h
    style = theme.BODY if fits else theme.SMALL
    panel = box(room.center, room.w, ui.height_of(text, width, style) + head + 12)
    ui.panel(panel, theme.SOLID_PANEL, 16, ink)
    ui.text(title, (panel.x + 16, panel.y + 25), theme.LABEL, ink, "midleft", width)
    ui.paragraph(text, (panel.x + 16, panel.y + head), width, style)
