"""Draws the panel of needed cards: those that finish a near-group, or else all the outs."""

from pygame import FRect

from game.coach.values import Plan, Wait, Wanted
from game.engine.cards import JOKER, Wild
from game.engine.groups import Lack
from game.ui.kit import theme
from game.ui.kit.canvas import CHIP, Canvas, box
from game.ui.kit.reuse import reused
from game.words.catalogue import say
from game.words.coach.advice import distance_text
from game.words.table.outs import outs_heading, outs_note

SUMMARY_HEIGHT, HEADING_HEIGHT, ROW_PITCH, CHIP_PITCH = 48, 22, 38, 43
MAX_ROWS, CHIPS_PER_ROW, MAX_DOTS = 3, 7, 6


@reused
def draw_outs(ui: Canvas, room: FRect, plan: Plan, wild: Wild) -> None:
    waits, outs = plan.waits_to_list, _with_jokers_merged(plan.outs, wild)
    rows = [] if waits else _in_rows(outs)[:MAX_ROWS]
    others = {face: outs[face] for face in outs if not any(face in w.wanted for w in waits)}
    has_room = 0 < len(waits) < MAX_ROWS and plan.needs is Lack.ALL_GROUPED
    also = dict([*others.items()][: CHIPS_PER_ROW - 2]) if has_room else {}
    row_count = len(rows or waits) + bool(also)
    height = SUMMARY_HEIGHT + HEADING_HEIGHT * bool(plan.distance) + row_count * ROW_PITCH + 4
    panel = FRect(room.x, room.bottom - height, room.w, height)
    ui.panel(panel, theme.SOLID_PANEL, 14, theme.EDGE, 1)
    left, width, top = panel.x + 12, panel.w - 24, panel.y + SUMMARY_HEIGHT
    ui.text(distance_text(plan), (left, top - 32), theme.SMALL_LABEL, anchor="midleft", room=width)
    ui.text(outs_note(plan), (left, top - 12), theme.TINY, theme.MUTED, "midleft", width)
    if plan.distance:
        heading = outs_heading(plan, unlisted=len(outs) - sum(map(len, rows)))
        ui.text(heading, (left, top + 9), theme.TINY, theme.GOLD, "midleft", width)
    top += HEADING_HEIGHT
    for row, wanted in enumerate(rows):
        _draw_wanted(ui, left, top + row * ROW_PITCH, wanted)
    for row, near_group in enumerate(waits):
        _draw_near_group(ui, left, top + row * ROW_PITCH, near_group, wild)
    if also:
        top += len(waits) * ROW_PITCH
        at, indent = (left, top + CHIP[1] / 2), 2 * CHIP_PITCH
        ui.text(say("Also good"), at, theme.TINY, theme.MUTED, "midleft", indent - 4)
        _draw_wanted(ui, left + indent, top, also)


def _with_jokers_merged(outs: Wanted, wild: Wild) -> Wanted:
    """Return the outs with all the jokers as one entry at the front, if any joker would do."""
    jokers = {face: left for face, left in outs.items() if face.is_joker(wild)}
    others = {face: left for face, left in outs.items() if face not in jokers}
    return ({JOKER: sum(jokers.values())} if JOKER in jokers else jokers) | others


def _in_rows(wanted: Wanted) -> list[Wanted]:
    outs = [*wanted.items()]
    return [dict(outs[at : at + CHIPS_PER_ROW]) for at in range(0, len(outs), CHIPS_PER_ROW)]


def _draw_near_group(ui: Canvas, left: float, top: float, group: Wait, wild: Wild) -> None:
    for index, card in enumerate(group.cards):
        ui.chip(card, FRect((left + index * CHIP_PITCH, top), CHIP), wild)
    left += len(group.cards) * CHIP_PITCH
    ui.text(say("needs"), (left + 36, top + CHIP[1] / 2), theme.TINY, theme.MUTED, room=70)
    _draw_wanted(ui, left + 76, top, group.wanted)


def _draw_wanted(ui: Canvas, left: float, top: float, wanted: Wanted) -> None:
    for index, (face, unseen) in enumerate(wanted.items()):
        chip = FRect((left + index * CHIP_PITCH, top), CHIP)
        ui.chip(face, chip)
        dots = min(unseen, MAX_DOTS)
        for dot in range(dots):
            at = chip.centerx + (dot - (dots - 1) / 2) * 7, chip.bottom + 5
            ui.panel(box(at, 4, 4), theme.GOLD, 2)
