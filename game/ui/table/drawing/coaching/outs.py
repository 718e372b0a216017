"""Draws the panel of Cards I need."""

from math import ceil
from typing import NamedTuple

from pygame import FRect

from game.coach.values import NeededCards, Wanted
from game.engine.actions import Pile
from game.engine.cards import JOKER, Card, Wild
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, box
from game.ui.kit.controls import Line
from game.ui.kit.pane import BAR_ROOM
from game.ui.kit.reuse import reused
from game.ui.kit.scrolling import scrolling
from game.ui.outline.left_out import left_out_of_the_outline
from game.ui.table.state import TableState
from game.words.cards import cards_text
from game.words.catalogue import say
from game.words.coach.advice import distance_text
from game.words.table.outs import outs_headings, outs_note

TITLE_HEIGHT, HEADING_HEIGHT, ROW_PITCH = 31, 25, 33
SMALL_CHIP, CHIP_PITCH, DOT_PITCH = (34, 25), 36, 9
SEATS_WITH_SIDES, FIT_A_LOW_PANEL, MOST_DOTS = 5, 18, 4


class _List(NamedTuple):
    heading: str
    cards: Wanted

    @property
    def cells(self) -> list[Card | int]:
        """The cards, and after any that has too many copies for dots, their number."""
        return [
            cell
            for face, copies in self.cards.items()
            for cell in ((face, copies) if copies > MOST_DOTS else (face,))
        ]


def has_second_panel(state: TableState) -> bool:
    """Whether the list's second part stands apart, on the free felt to the right of the piles."""
    needed = state.outs if state.shows_outs and not state.suggestion else None
    return needed is not None and len(_lists_of(state, needed)) > 1


def _lists_of(state: TableState, needed: NeededCards) -> list[_List]:
    """One long list is cut in two where side seats leave the panels low."""
    parts = (_with_jokers_merged(each, state.view.wild) for each in (needed.first, needed.others))
    lists = [*filter(any, map(_List, outs_headings(needed), parts))]
    if len(lists) != 1 or len(state.players) < SEATS_WITH_SIDES or state.suggestion:
        return lists
    heading, cards = lists[0].heading, [*lists[0].cards.items()]
    cuts = cards[:FIT_A_LOW_PANEL], cards[FIT_A_LOW_PANEL:]
    return [_List(heading, dict(cut)) for cut in cuts] if cuts[1] else lists


def draw_outs(
    ui: Canvas, state: TableState, needed: NeededCards, left: FRect, right: FRect
) -> None:
    """Draw each panel at the bottom of its room. The open card has an outline, if it is needed."""
    wild, lists = state.view.wild, _lists_of(state, needed)
    title, note = distance_text(needed.plan.distance), outs_note(needed.plan)
    if not needed.plan.distance and state.suggestion:
        title = say("Regroup, then declare")
    ui.tell("; ".join(filter(None, (title, note))))
    for index, (heading, cards) in enumerate(lists):
        ui.tell(heading if not index or heading != lists[0].heading else "")
        ui.controls.add_line(Line(cards_text(cards), None, wild=wild, cards=tuple(cards)))
    lit = None
    if state.can_draw(Pile.OPEN):
        offered = state.view.open_pile[-1]
        takes_any_joker = any(JOKER in each.cards for each in lists)
        lit = JOKER if offered.is_joker(wild) and takes_any_joker else offered.face
    if has_second_panel(state):
        _draw_panel(ui, right, "more-outs", "", "", [lists.pop()], wild, lit)
    _draw_panel(ui, left, "outs-list", title, note, lists, wild, lit)


@left_out_of_the_outline
def _draw_panel(
    ui: Canvas,
    room: FRect,
    name: str,
    title: str,
    note: str,
    lists: list[_List],
    wild: Wild,
    lit: Card | None,
) -> None:
    width, head = room.w - 20, TITLE_HEIGHT if title else 8
    if head + _height_of(lists, width) + 4 > room.h:
        width -= BAR_ROOM - 6
    height = _height_of(lists, width)
    panel = room.move_to(h=min(head + height + 4, room.h), bottom=room.bottom)
    _draw_backing(ui, panel, title, note)
    body = FRect(panel.x + 10, panel.y + head, panel.w - 14, panel.h - head - 4)
    with scrolling(ui, body, name, height, show=(0, 0), subject=lists) as content:
        key = say("Dots: copies left") if title and lists and lists[0].cards else ""
        _draw_lists(ui, content.move_to(w=width), lists, key, wild, lit)


def _per_row(width: float) -> int:
    return int((width + 2) // CHIP_PITCH)


def _height_of(lists: list[_List], width: float) -> float:
    rows = sum(ceil(len(each.cells) / _per_row(width)) for each in lists)
    return len(lists) * HEADING_HEIGHT + rows * ROW_PITCH


@reused
def _draw_backing(ui: Canvas, panel: FRect, title: str, note: str) -> None:
    ui.panel(panel, theme.SOLID_PANEL, 14, theme.EDGE, 1)
    y, width = panel.y + TITLE_HEIGHT - 18, panel.w - 20
    used = ui.text(title, (panel.x + 10, y), theme.SMALL_LABEL, anchor="midleft") if title else 0
    if note and used + ui.width_of(note, theme.TINY) * 0.9 + 12 < width:
        ui.text(note, (panel.right - 10, y), theme.TINY, theme.MUTED, "midright", width - used - 12)


@reused
def _draw_lists(
    ui: Canvas, room: FRect, lists: list[_List], key: str, wild: Wild, lit: Card | None
) -> None:
    top = room.y
    for each in lists:
        y = top + 11
        used = ui.text(each.heading, (room.x, y), theme.TINY, theme.GOLD, "midleft", room.w)
        if each is lists[0] and used + ui.width_of(key, theme.TINY) + 12 < room.w:
            ui.text(key, (room.right, y), theme.TINY, theme.MUTED, "midright")
        for index, cell in enumerate(each.cells):
            row, column = divmod(index, _per_row(room.w))
            at = room.x + column * CHIP_PITCH, top + HEADING_HEIGHT + row * ROW_PITCH
            chip = FRect(at, SMALL_CHIP)
            if isinstance(cell, Card):
                _draw_wanted(ui, chip, cell, each.cards[cell], wild, cell == lit)
            else:
                ui.text(
                    f"\N{MULTIPLICATION SIGN}{cell}",
                    chip.midleft,
                    theme.TINY,
                    theme.GOLD,
                    "midleft",
                    chip.w,
                )
        top += _height_of([each], room.w)


def _with_jokers_merged(outs: Wanted, wild: Wild) -> Wanted:
    """Return the outs with all the jokers as one entry at the front, if any joker would do."""
    jokers = {face: left for face, left in outs.items() if face.is_joker(wild)}
    others = {face: left for face, left in outs.items() if face not in jokers}
    return ({JOKER: sum(jokers.values())} if JOKER in jokers else jokers) | others


def _draw_wanted(
    ui: Canvas, chip: FRect, face: Card, copies: int, wild: Wild, is_lit: bool
) -> None:
    """Draw the card with a dot for each copy."""
    ui.chip(face, chip, wild)
    if is_lit:
        ui.panel(chip.inflate(4, 4), None, 7, theme.NAMED, 3)
    for dot in range(copies if copies <= MOST_DOTS else 0):
        at = chip.centerx + (dot - (copies - 1) / 2) * DOT_PITCH, chip.bottom + 4
        ui.panel(box(at, 6, 6), theme.GOLD, 3)
