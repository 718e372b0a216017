"""Draws the panel of Cards I need."""

from math import ceil

from pygame import FRect

from game.coach.values import NeededCards, Wanted
from game.engine.cards import JOKER, Wild
from game.ui.kit import theme
from game.ui.kit.canvas import CHIP, Canvas, box
from game.ui.kit.reuse import reused
from game.words.coach.advice import distance_text
from game.words.table.outs import outs_headings, outs_note

SUMMARY_HEIGHT, HEADING_HEIGHT, ROW_PITCH, CHIP_PITCH = 48, 22, 38, 43
MAX_ROWS, CHIPS_PER_ROW = 3, 7
DOT_PITCH = 7


@reused
def draw_outs(ui: Canvas, room: FRect, needed: NeededCards, wild: Wild) -> None:
    first, others = (_with_jokers_merged(each, wild) for each in (needed.first, needed.others))
    first_rows = min(ceil(len(first) / CHIPS_PER_ROW), MAX_ROWS - bool(others))
    other_rows = min(ceil(len(others) / CHIPS_PER_ROW), max(MAX_ROWS - 2 * first_rows, 1))
    parts = zip(outs_headings(needed), (first, others), (first_rows, other_rows), strict=True)
    shown = [part for part in parts if part[0]]
    height = SUMMARY_HEIGHT + sum(HEADING_HEIGHT + rows * ROW_PITCH for *_, rows in shown) + 4
    panel = room.move_to(h=height, bottom=room.bottom)
    ui.panel(panel, theme.SOLID_PANEL, 14, theme.EDGE, 1)
    left, width, top = panel.x + 12, panel.w - 24, panel.y + SUMMARY_HEIGHT
    title = distance_text(needed.plan)
    ui.text(title, (left, top - 32), theme.SMALL_LABEL, anchor="midleft", room=width)
    ui.text(outs_note(needed.plan), (left, top - 12), theme.TINY, theme.MUTED, "midleft", width)
    for heading, cards, rows in shown:
        ui.text(heading, (left, top + 9), theme.TINY, theme.GOLD, "midleft", width)
        _draw_wanted(ui, left, top + HEADING_HEIGHT, cards, rows * CHIPS_PER_ROW)
        top += HEADING_HEIGHT + rows * ROW_PITCH


def _with_jokers_merged(outs: Wanted, wild: Wild) -> Wanted:
    """Return the outs with all the jokers as one entry at the front, if any joker would do."""
    jokers = {face: left for face, left in outs.items() if face.is_joker(wild)}
    others = {face: left for face, left in outs.items() if face not in jokers}
    return ({JOKER: sum(jokers.values())} if JOKER in jokers else jokers) | others


def _draw_wanted(ui: Canvas, left: float, top: float, wanted: Wanted, places: int) -> None:
    """Draw the cards in so many places. If they do not fit, the last place counts the rest."""
    for index, (face, copies) in enumerate([*wanted.items()][:places]):
        row, column = divmod(index, CHIPS_PER_ROW)
        chip = FRect((left + column * CHIP_PITCH, top + row * ROW_PITCH), CHIP)
        if index == places - 1 and len(wanted) > places:
            ui.text(f"+{len(wanted) - index}", chip.center, theme.TINY, theme.MUTED)
            return
        ui.chip(face, chip)
        pitch = min(DOT_PITCH, CHIP[0] / copies)
        for dot in range(copies):
            at, side = (
                (chip.centerx + (dot - (copies - 1) / 2) * pitch, chip.bottom + 5),
                min(pitch - 1, 4),
            )
            ui.panel(box(at, side, side), theme.GOLD, 2)
