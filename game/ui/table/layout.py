"""Where everything on the table goes: pure functions of the window, the seats and the groups."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from pygame import FRect, Vector2
from pygame.typing import Point

from game.engine.cards import HAND_SIZE
from game.hand.grouping import MAX_GROUPS
from game.ui.kit.art import CARD_ASPECT, CARD_WIDTH
from game.ui.kit.canvas import box
from game.ui.kit.frame import LEAST_HEIGHT

LARGE_CARD_WIDTH = 122
FAN_CARD_WIDTH, TOSS_CARD_WIDTH = 32, 68
SMALL_HAND, WATCHED_HAND, BROAD_HAND = (370, 50), (500, 58), (590, 112)
"""The most room for a rival's face-up hand: among many, and among few with and without piles."""
HAND_GAP = 12
CAPTION_HEIGHT, WIDEST_PANEL, TALLEST_PANEL = 24, 400, 250
SELECTED_LIFT, SELECTION_BUTTON_HEIGHT = 20, 32
MARGIN, BAR_HEIGHT = 18, 62
MAIN_WIDTH, DROP_WIDTH, BAR_BUTTON_HEIGHT, TOP_BUTTON_HEIGHT = 160, 108, 42, 38
PORTRAIT_SIZE, OWN_PORTRAIT_SIZE, PLATE_SIZE = 78, 44, (140, 30)
PILE_PITCH = 137
ZONE_PADDING, ZONE_GAP, LABEL_HEIGHT, NEW_GROUP_WIDTH = 6, 12, 42, 68
RIM_WIDTH, WIDEST_HAND = 70, 1420
# How much of an overlapped card shows, as a share of its width. The least fits its corner index.
LEAST_STEP, ROOMY_STEP, MOST_STEP = 0.29, 0.42, 0.5
LARGE_SPACING = 100, 0.4
"""The width of New group, and the least step, in the large view."""

# These are the rivals' seats on the table's rim, as shares of the window's width and height.
_SIDE, _CORNER, _HIGH, _TOP = (0.082, 0.37), (0.245, 0.215), (0.33, 0.19), (0.5, 0.172)
_LEFT_SEATS = {1: (), 2: (_HIGH,), 3: (_CORNER,), 4: (_SIDE, _HIGH), 5: (_SIDE, _CORNER)}


@dataclass(frozen=True)
class SeatLayout:
    face: Vector2
    plate: FRect
    inward: int
    """This is +1 if the middle of the table is to the seat's right, and -1 if to its left."""
    at_side: bool
    row_y: float
    """The middle of the row of cards that the seat threw and holds. A side seat has two rows."""
    hand: FRect
    """Where the seat's hand lies face up while the piles are on the table."""
    shown_hand: FRect
    """Where it lies in the showdown."""


@dataclass(frozen=True, eq=False)
class TableLayout:
    area: FRect
    seats: dict[int, SeatLayout]
    """The layout of each rival by seat number, in clockwise order from the left."""
    turned: FRect
    closed: FRect
    open: FRect
    slot: FRect
    message: FRect
    """The strip between the piles and the hand, for the status line, a hint or a question."""
    high_message: FRect
    """The same strip, moved up over the piles' captions to clear the selection's button."""
    left_panel: FRect
    """The free felt to the left of the piles, below any seat and above the hand."""
    right_panel: FRect
    hand: FRect
    bar: FRect
    main_button: FRect
    card_width: float
    own_score: FRect
    own_points: FRect
    is_large: bool = False
    """Whether it is the layout of the large view, whose cards overlap less."""

    @property
    def has_side_seats(self) -> bool:
        return any(seat.at_side for seat in self.seats.values())

    @property
    def between_panels(self) -> FRect:
        """The strip over the hand, between the side panels and below `high_message`."""
        left, top = self.left_panel.right + HAND_GAP, self.high_message.bottom
        return FRect(left, top, self.area.w - 2 * left, self.left_panel.bottom - top)

    def above_selection(self, panel: FRect) -> FRect:
        """A side panel, less the strip in which the button above raised cards may appear."""
        return panel.move_to(h=self.high_message.bottom - panel.top)


@dataclass(frozen=True)
class GroupZone:
    rect: FRect
    label: FRect
    cards: list[FRect]


@dataclass(frozen=True)
class HandLayout:
    zones: list[GroupZone]
    new_group: FRect | None
    card_width: float
    step: float


@lru_cache(maxsize=4)
def table_layout(
    size: tuple[float, float], players: int, me: int, large_cards: bool
) -> TableLayout:
    area = FRect((0, 0), size)
    card_width = LARGE_CARD_WIDTH if large_cards else CARD_WIDTH
    middle, spare_height = area.centerx, area.h - LEAST_HEIGHT
    bar = FRect(0, area.h - BAR_HEIGHT, area.w, BAR_HEIGHT)
    hand_height = card_width * CARD_ASPECT + ZONE_PADDING + LABEL_HEIGHT
    hand = FRect(0, bar.y - 5 - hand_height, area.w, hand_height)
    taller = (card_width - CARD_WIDTH) * CARD_ASPECT
    piles_y = 312 + spare_height * 0.55 - taller * 0.8
    turned, closed, open_pile, slot = (
        box((middle + offset * PILE_PITCH, piles_y), CARD_WIDTH, CARD_WIDTH * CARD_ASPECT)
        for offset in (-1.5, -0.5, 0.5, 1.5)
    )
    hand_top = hand.y - SELECTED_LIFT + 4
    message = box((middle, (closed.bottom + 26 + hand_top) / 2), 760, 60)
    main_button = box(bar.center, MAIN_WIDTH, BAR_BUTTON_HEIGHT).move_to(right=area.right - MARGIN)
    seats = _seat_layouts(area, players - 1, taller, turned)
    panel_top = max([hand_top - TALLEST_PANEL, *(s.plate.bottom + 6 for s in seats if s.at_side)])
    panel_width = min(turned.left - 26, WIDEST_PANEL)
    left_panel = FRect(turned.left - 16 - panel_width, panel_top, panel_width, hand_top - panel_top)
    return TableLayout(
        area=area,
        seats={(me + index) % players: seat for index, seat in enumerate(seats, start=1)},
        turned=turned,
        closed=closed,
        open=open_pile,
        slot=slot,
        message=message,
        high_message=message.move_to(bottom=hand_top - SELECTION_BUTTON_HEIGHT - 2),
        left_panel=left_panel,
        right_panel=left_panel.move_to(right=area.w - left_panel.left),
        hand=hand,
        bar=bar,
        main_button=main_button,
        card_width=card_width,
        own_score=box((MARGIN + DROP_WIDTH + 94, bar.centery), 176, 54),
        own_points=box((MARGIN + DROP_WIDTH + 416, bar.centery), 110, 56),
    )


def _seat_layouts(area: FRect, rivals: int, taller_hand: float, piles: FRect) -> list[SeatLayout]:
    """The rivals' seats, clockwise from the left. Those on the right mirror those on the left."""
    spots = [*_LEFT_SEATS[rivals], *[_TOP] * (rivals % 2)]
    # The hands that are not at a side lie in one row, which stays clear of the side seats' faces.
    row_left = area.w * _SIDE[0] + PORTRAIT_SIZE * 0.7 if _SIDE in spots else HAND_GAP
    third = (area.w - 2 * row_left - 2 * HAND_GAP) / 3
    small = min(SMALL_HAND[0], third), SMALL_HAND[1]
    sizes = (small, small) if rivals > 2 else (WATCHED_HAND, BROAD_HAND)
    seats = []
    for spot in spots:
        at_side = spot == _SIDE
        plate = _plate(area, spot).move(0, -taller_hand * at_side)
        hand, shown = (_below(plate, size) for size in sizes)
        for rect in (hand, shown) if spot != _TOP else ():
            middle = rect.w / 2 + HAND_GAP if _TOP in spots else 2 * HAND_GAP
            rect.left = max(min(rect.left, area.centerx - middle - rect.w), HAND_GAP)
        if at_side:
            hand.w = min(hand.w, piles.left - 2 * HAND_GAP - hand.left)
        # A side seat's rows rise only half as far as it does, to clear the corner seat's row.
        row_y = plate.centery - 36 + taller_hand / 2 if at_side else plate.bottom + 24
        seats.append(SeatLayout(_face_over(plate), plate, 1, at_side, row_y, hand, shown))
    return [*seats, *(_mirrored(seat, area) for seat in reversed(seats[: rivals // 2]))]


def _plate(area: FRect, spot: tuple[float, float]) -> FRect:
    return box((area.w * spot[0], area.h * spot[1] - 6), *PLATE_SIZE)


def _face_over(plate: FRect) -> Vector2:
    return Vector2(plate.centerx, plate.centery - 48)


def _below(plate: FRect, size: Point) -> FRect:
    return FRect((0, 0), size).move_to(midtop=(plate.centerx, plate.bottom + 5))


def _mirrored(seat: SeatLayout, area: FRect) -> SeatLayout:
    plate, hand, shown = (
        rect.move_to(right=area.w - rect.left) for rect in (seat.plate, seat.hand, seat.shown_hand)
    )
    return SeatLayout(_face_over(plate), plate, -1, seat.at_side, seat.row_y, hand, shown)


def hand_layout(table: TableLayout, sizes: Sequence[int], spaced_for: int = 0) -> HandLayout:
    """Lay out groups of these sizes from the left, on the felt if they fit, else over the rim too.

    They are spaced as fourteen cards in `spaced_for` groups would be, so that where a card lies
    depends only on the cards to its left.
    """
    return _hand_layout(table, tuple(sizes), max(spaced_for, len(sizes)))


@lru_cache(maxsize=8)
def _hand_layout(table: TableLayout, sizes: tuple[int, ...], count: int) -> HandLayout:
    overlaps = HAND_SIZE + 1 - count
    # Half a card lies between the last group and New group, so that an overshoot joins the group.
    # An eighth group takes most of that space, since there can be no ninth.
    new_width, least_step = LARGE_SPACING if table.is_large else (NEW_GROUP_WIDTH, LEAST_STEP)
    overshoot = table.card_width / (6 if table.is_large else 2)
    extra = overshoot + new_width if count < MAX_GROUPS else NEW_GROUP_WIDTH / 2
    trays = count * 2 * ZONE_PADDING + (count - 1) * ZONE_GAP
    needed = trays + extra + table.card_width * (count + overlaps * ROOMY_STEP)
    felt = min(table.hand.w - 2 * RIM_WIDTH * (not table.is_large), WIDEST_HAND)
    span = min(max(felt, needed), table.hand.w - 20)
    room = span - trays - extra
    width = min(table.card_width, room // (count + overlaps * least_step))
    step = min(width * MOST_STEP, (room - count * width) / overlaps)

    height = width * CARD_ASPECT + ZONE_PADDING + LABEL_HEIGHT
    right, top = table.hand.centerx + span / 2, table.hand.bottom - height
    length = trays + count * width + overlaps * step
    left = min(table.hand.centerx - length / 2, right - extra - length)
    zones = []
    for size in sizes:
        rect = FRect(left, top, width + (size - 1) * step + 2 * ZONE_PADDING, height)
        first = FRect(left + ZONE_PADDING, top + ZONE_PADDING, width, width * CARD_ASPECT)
        label = FRect(left, first.bottom, rect.w, LABEL_HEIGHT)
        zones.append(GroupZone(rect, label, [first.move(index * step, 0) for index in range(size)]))
        left = rect.right + ZONE_GAP
    new_group = FRect(right - new_width, top, new_width, height)
    return HandLayout(zones, new_group if len(sizes) < MAX_GROUPS else None, width, step)


def seat_centre(table: TableLayout, seat: int) -> Vector2:
    """Return the point that a seat's cards fly from and to."""
    spot = table.seats.get(seat)
    return spot.face + Vector2(spot.inward * 40, -14) if spot else Vector2(table.hand.center)
