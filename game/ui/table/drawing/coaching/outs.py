"""Draws the panel of Cards I need."""

from itertools import product
from math import ceil

from pygame import FRect

from game.coach.values import NeededCards, Wanted
from game.engine.cards import JOKER, Card, Wild
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, box
from game.ui.kit.reuse import reused
from game.ui.outline.left_out import left_out_of_the_outline
from game.words.cards import cards_text
from game.words.coach.advice import distance_text
from game.words.table.outs import outs_headings, outs_note

TITLE_HEIGHT, HEADING_HEIGHT, ROW_PITCH = 33, 22, 33
SMALL_CHIP, CHIP_PITCH, DOT_PITCH = (34, 25), 36, 9


@reused
def draw_outs(
    ui: Canvas, room: FRect, needed: NeededCards, wild: Wild, offered: Card | None
) -> None:
    """Draw the panel at the bottom of `room`. The open card, if it is `offered`, has an outline."""
    first, others = (_with_jokers_merged(each, wild) for each in (needed.first, needed.others))
    lists = zip(outs_headings(needed), (first, others), strict=True)
    told = [distance_text(needed.plan.distance), outs_note(needed.plan) * bool(needed.plan.thrown)]
    told += [f"{heading}: {cards_text(cards)}" if cards else heading for heading, cards in lists]
    ui.tell("; ".join(filter(None, told)))
    _draw_panel(ui, room, needed, (first, others), wild, offered)


@left_out_of_the_outline
def _draw_panel(
    ui: Canvas,
    room: FRect,
    needed: NeededCards,
    lists: tuple[Wanted, Wanted],
    wild: Wild,
    offered: Card | None,
) -> None:
    first, others = lists
    width, free, shown = room.w - 20, room.h - TITLE_HEIGHT - 4, []
    per_row = int((width + 2) // CHIP_PITCH)
    for heading, cards in zip(outs_headings(needed), (first, others), strict=True):
        rows = min(ceil(len(cards) / per_row), int((free - HEADING_HEIGHT) // ROW_PITCH))
        if heading and (rows > 0 or not cards):
            shown.append((heading, cards, rows))
            free -= HEADING_HEIGHT + rows * ROW_PITCH
    panel = room.move_to(h=room.h - free, bottom=room.bottom)
    ui.panel(panel, theme.SOLID_PANEL, 14, theme.EDGE, 1)
    left, top = panel.x + 10, panel.y + TITLE_HEIGHT
    used = ui.text(
        distance_text(needed.plan.distance), (left, top - 18), theme.SMALL_LABEL, anchor="midleft"
    )
    note = outs_note(needed.plan)
    if used + ui.width_of(note, theme.TINY) * 0.9 + 12 < width:
        at = left + width, top - 18
        ui.text(note, at, theme.TINY, theme.MUTED, "midright", width - used - 12)
    lit = offered and (
        JOKER if offered.is_joker(wild) and JOKER in first | others else offered.face
    )
    for heading, cards, rows in shown:
        ui.text(heading, (left, top + 9), theme.TINY, theme.GOLD, "midleft", width)
        places = [
            FRect((left + column * CHIP_PITCH, top + HEADING_HEIGHT + row * ROW_PITCH), SMALL_CHIP)
            for row, column in product(range(rows), range(per_row))
        ]
        _draw_wanted(ui, places, cards, wild, lit)
        top += HEADING_HEIGHT + rows * ROW_PITCH


def _with_jokers_merged(outs: Wanted, wild: Wild) -> Wanted:
    """Return the outs with all the jokers as one entry at the front, if any joker would do."""
    jokers = {face: left for face, left in outs.items() if face.is_joker(wild)}
    others = {face: left for face, left in outs.items() if face not in jokers}
    return ({JOKER: sum(jokers.values())} if JOKER in jokers else jokers) | others


def _draw_wanted(
    ui: Canvas, places: list[FRect], wanted: Wanted, wild: Wild, lit: Card | None
) -> None:
    """Draw each card with a dot for each copy. The last place counts any that do not fit."""
    for index, (chip, (face, copies)) in enumerate(zip(places, wanted.items(), strict=False)):
        if chip is places[-1] and len(wanted) > len(places):
            ui.text(f"+{len(wanted) - index}", chip.center, theme.TINY, theme.MUTED)
            return
        ui.chip(face, chip, wild)
        if face == lit:
            ui.panel(chip.inflate(4, 4), None, 7, theme.NAMED, 3)
        pitch = min(DOT_PITCH, chip.w / copies)
        for dot in range(copies):
            at = chip.centerx + (dot - (copies - 1) / 2) * pitch, chip.bottom + 4
            ui.panel(box(at, min(pitch - 1, 6), min(pitch - 1, 6)), theme.GOLD, 3)
