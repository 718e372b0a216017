"""A hand laid on the table in its groups, for results, replays and the rules."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.engine.cards import HAND_SIZE, Card, Wild
from game.engine.groups import Group
from game.hand.grouping import MAX_GROUPS
from game.ui.kit import theme
from game.ui.kit.art import CARD_ASPECT, CARD_WIDTH
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Line
from game.ui.kit.easing import staggered
from game.ui.kit.reuse import redrawn_in_turn
from game.ui.outline.left_out import left_out_of_the_outline
from game.ui.parts.tiles import TILE_ASPECT, draw_tile
from game.words.cards import cards_text, group_label, groups_text
from game.words.catalogue import say, say_count

LABEL_ROOM, GAP, PADDING, RADIUS = 24, 8, 5, 9
LEAST_STEP, MOST_STEP = 0.36, 0.6
LEAST_CARD_WIDTH, TILE_PADDING, USUAL_GROUPS = 56, 2.5, 5
MIN_LABELLED_HEIGHT = 84
"""Below this height there are no labels, and only a tray's colour shows its group's kind."""
MARK_SIDE = 12
SHOWN_HEIGHTS = 178, 142
"""A shown hand of cards has one of these heights, to be drawn ahead. A lower one is of tiles."""

PENALTY_TRAY = ((104, 34, 36), (62, 20, 22))


class _Spacing(NamedTuple):
    size: tuple[float, float]
    step: float
    padding: float
    is_tiled: bool
    ready_width: float = 0
    """A larger width at which the cards are already drawn, so that they need only be shrunk."""


def draw_laid_hand(
    ui: Canvas,
    room: FRect,
    groups: Sequence[Group],
    wild: Wild,
    judged: bool = True,
) -> dict[Card, FRect]:
    """Draw the groups from the left, as large as fits, and return each card's rect."""
    spacing = _card_spacing(room, groups, judged and room.h >= MIN_LABELLED_HEIGHT)
    if judged:
        tell_hand(ui, groups, wild)
    with ui.told_as("" if judged else "; ".join(cards_text(group.cards) for group in groups)):
        return _draw_groups(ui, room, room.x, groups, wild, spacing, len(groups) * judged, 1)


def tell_hand(ui: Canvas, groups: Sequence[Group], wild: Wild) -> None:
    if ui.controls.takes_lines:
        ui.controls.add_line(Line(groups_text(groups), None, groups=groups, wild=wild))


@left_out_of_the_outline
@redrawn_in_turn
def draw_shown_hand(
    ui: Canvas,
    room: FRect,
    groups: Sequence[Group],
    wild: Wild,
    marked: int = MAX_GROUPS,
    turned: float = 1,
    is_scored: bool = True,
    laid: int = MAX_GROUPS,
) -> None:
    """Draw a hand in the middle of `room`: as cards, or as tiles where cards would be too small.

    The first `laid` groups are drawn, and the first `marked` lie on trays. `turned` runs from 0,
    all face down, to 1. Only a hand that `is_scored` has red trays for what does not count.
    """
    if groups:
        left = room.centerx - shown_width(room, groups) / 2
        spacing = _shown_spacing(room, groups)
        _draw_groups(ui, room, left, groups[:laid], wild, spacing, marked, turned, is_scored)


def shown_width(room: FRect, groups: Sequence[Group]) -> float:
    spacing = _shown_spacing(room, groups)
    return sum(_tray_width(group, spacing) + GAP for group in groups) - GAP


def _shown_spacing(room: FRect, groups: Sequence[Group]) -> _Spacing:
    is_labelled = room.h >= MIN_LABELLED_HEIGHT
    height = next((each for each in SHOWN_HEIGHTS if each <= room.h), room.h)
    cards = _card_spacing(room.move_to(h=height), groups, is_labelled)
    if height not in SHOWN_HEIGHTS or cards.size[0] < LEAST_CARD_WIDTH:
        size = tile_size(room, len(groups), sum(len(group.cards) for group in groups))
        return _Spacing(size, size[0], TILE_PADDING, is_tiled=True)
    return cards._replace(ready_width=CARD_WIDTH)


def _card_spacing(room: FRect, groups: Sequence[Group], is_labelled: bool) -> _Spacing:
    count, overlaps = len(groups), sum(len(group.cards) - 1 for group in groups)
    free = room.w - count * 2 * PADDING - (count - 1) * GAP
    tallest = room.h - PADDING - (LABEL_ROOM if is_labelled else PADDING)
    width = min(tallest / CARD_ASPECT, free / (count + overlaps * LEAST_STEP))
    width = width // 4 * 4  # Multiples of 4 leave fewer sizes to cache.
    step = min(width * MOST_STEP, (free - count * width) / max(overlaps, 1))
    return _Spacing((width, width * CARD_ASPECT), step, PADDING, False)


def tile_size(
    room: FRect, groups: int = USUAL_GROUPS, cards: int = HAND_SIZE
) -> tuple[float, float]:
    """All usual hands get one size, so that their tiles can be drawn ahead."""
    free = room.w - max(groups, USUAL_GROUPS) * (2 * TILE_PADDING + GAP) + GAP
    below = LABEL_ROOM if room.h >= MIN_LABELLED_HEIGHT else TILE_PADDING
    tallest = room.h - TILE_PADDING - below
    width = min(free / cards, tallest / 1.4) // 1
    return width, min(tallest, width * TILE_ASPECT)


def _tray_width(group: Group, spacing: _Spacing) -> float:
    return spacing.size[0] + (len(group.cards) - 1) * spacing.step + 2 * spacing.padding


def _draw_groups(
    ui: Canvas,
    room: FRect,
    left: float,
    groups: Sequence[Group],
    wild: Wild,
    spacing: _Spacing,
    marked: int,
    turned: float,
    is_scored: bool = True,
) -> dict[Card, FRect]:
    size, step, padding, is_tiled, ready_width = spacing
    is_labelled = room.h >= MIN_LABELLED_HEIGHT and room.h - size[1] >= LABEL_ROOM
    height = size[1] + padding + (LABEL_ROOM if is_labelled else padding)
    top, count = room.centery - height / 2, sum(len(group.cards) for group in groups)
    rects: dict[Card, FRect] = {}
    for index, group in enumerate(groups):
        tray = FRect(left, top, _tray_width(group, spacing), height)
        if index < marked:
            _draw_tray(ui, tray, group, is_scored)
        for column, card in enumerate(group.cards):
            share = staggered(turned, len(rects), count)
            rect = rects[card] = FRect((left + padding + column * step, top + padding), size)
            if is_tiled:
                draw_tile(ui, card if share > 0.5 else None, rect.center, size, wild)
            else:
                width = max(rect.w, ready_width)
                ui.resized_card(card if share > 0.5 else None, rect.center, width, rect.w / width)
            ui.turn_last(share)
            if share == 1 and not is_tiled:
                ui.wild_badge(card, wild, rect.center, rect.w)
        if is_labelled and index < marked:
            _draw_label(ui, tray, group)
        left = tray.right + GAP
    return rects


def _draw_tray(ui: Canvas, tray: FRect, group: Group, is_scored: bool) -> None:
    """Draw a group's tray in its kind's colour, fading to red if its cards are charged."""
    top, bottom = theme.TRAYS.get(group.kind, PENALTY_TRAY)
    if group.counts:
        ui.panel(tray, top, RADIUS, theme.KIND_INKS[group.kind], 1, bottom)
    elif is_scored and group.points:
        ui.panel(tray, top, RADIUS, theme.RED, 2.5, PENALTY_TRAY[1])
    else:
        ui.panel(tray, theme.PLAIN_TRAY[0], RADIUS, theme.EDGE, 1, theme.PLAIN_TRAY[1])


def _draw_label(ui: Canvas, tray: FRect, group: Group) -> None:
    y = tray.bottom - LABEL_ROOM / 2
    if not (group.counts or group.points):
        forms = say_count("Spare joker", "Spare jokers", len(group.cards)), say("Joker"), "0"
        text = ui.first_that_fits(forms, tray.w - 6, theme.TINY)
        ui.text(text, (tray.centerx, y), theme.TINY, theme.VIOLET)
        return
    ink = theme.KIND_INKS[group.kind] if group.counts else theme.CORAL
    mark = "tick" if group.counts else "cross" if group.waits_for else None
    free = tray.w - ui.width_of(group_label(group), theme.TINY)
    if group.counts and 2 * PADDING <= free < MARK_SIDE + 2 * PADDING:
        mark = None  # The whole name says more than a tick.
    mark_width = MARK_SIDE + 4 if mark else 0
    room, labels = tray.w - mark_width - 6, (group_label(group), group_label(group, brief=True))
    text = ui.first_that_fits(labels, room, theme.TINY)
    width = ui.text(text, (tray.centerx + mark_width / 2, y), theme.TINY, ink, room=room)
    if mark:
        ui.icon(mark, (tray.centerx - width / 2 - 2, y), MARK_SIDE, ink)
