"""Draws the outs panel: a row for each suit, and a dot for each unseen card that would help."""

from pygame import FRect

from game.analysis.beliefs.live import LiveOuts
from game.engine.cards import RANK_NAMES, SUITS, Card
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, box
from game.ui.kit.reuse import reused
from game.words.cards import card_text
from game.words.outs import outs_heading

HEAD, ROW_PITCH, WIDEST_PITCH = 46, 25, 30


@reused
def draw_outs(ui: Canvas, room: FRect, outs: LiveOuts) -> None:
    suits = sorted({card.suit for card, _ in outs.outs if card.rank})
    panel = FRect(room.x, 0, room.w, HEAD + len(suits) * ROW_PITCH + 4)
    panel.bottom = room.bottom
    ui.panel(panel, theme.SOLID_PANEL, 14, theme.EDGE, 1)
    title, line = outs_heading(outs.distance, sum(count for _, count in outs.outs), outs.thrown)
    left = panel.x + 12
    ui.text(title, (left, panel.y + 15), theme.SMALL_LABEL, anchor="midleft", room=panel.w - 80)
    ui.text(line, (left, panel.y + 34), theme.TINY, theme.MUTED, "midleft", panel.w - 18)
    for card, unseen in outs.outs:
        if not card.rank:
            _draw_out(ui, FRect(panel.right - 64, panel.y + 4, 54, 22), card, unseen)
    for place, suit in enumerate(suits):
        row, top = (
            [out for out in outs.outs if out[0].suit == suit],
            panel.y + HEAD + place * ROW_PITCH,
        )
        pitch = min((panel.w - 36) / len(row), WIDEST_PITCH)
        ui.icon(SUITS[suit], (left + 6, top + 11), 14, theme.CREAM)
        for column, (card, unseen) in enumerate(row):
            _draw_out(ui, FRect(left + 18 + column * pitch, top, pitch - 2, 23), card, unseen)


def _draw_out(ui: Canvas, tile: FRect, card: Card, unseen: int) -> None:
    ink, name = ui.suit_ink(card), RANK_NAMES[card.rank] or card_text(card)
    ui.panel(tile, theme.CREAM, 4)
    ui.text(name, (tile.centerx, tile.y + 9), theme.Style(14, "SemiBold"), ink, room=tile.w)
    for dot in range(unseen):
        ui.panel(box((tile.centerx + (dot - (unseen - 1) / 2) * 6, tile.bottom - 4), 4, 4), ink, 2)
