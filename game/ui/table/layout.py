"""Where everything on the table goes: pure functions of the window, the seats and the groups."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from pygame import FRect, Vector2

from game.engine.cards import HAND_SIZE
from game.storage.match_file import MAX_GROUPS
from game.ui.kit.art import CARD_ASPECT
from game.ui.kit.canvas import box

CARD_WIDTH, LARGE_CARD_WIDTH = 104, 128
SEAT_CARD_WIDTH, LIFT = 34, 18
MARGIN, BAR_HEIGHT = 24, 62
SEAT_HEIGHT, WIDEST_SEAT, SEAT_GAP, WIDEST_SEATING = 64, 290, 12, 1600
ZONE_PADDING, ZONE_GAP, LABEL_HEIGHT, NEW_GROUP_WIDTH = 7, 12, 44, 86
# How much of an overlapped card shows, as a share of its width. The index needs the least.
LEAST_STEP, MOST_STEP = 0.29, 0.52


@dataclass(frozen=True)
class TableLayout:
    area: FRect
    seats: dict[int, FRect]
    """The other players, clockwise from the left."""
    rail: FRect
    closed: FRect
    open: FRect
    slot: FRect
    status: FRect
    left_panel: FRect
    right_panel: FRect
    hand: FRect
    bar: FRect
    card_width: float


@dataclass(frozen=True)
class Zone:
    rect: FRect
    label: FRect
    cards: list[FRect]


@dataclass(frozen=True)
class HandLayout:
    zones: list[Zone]
    new_group: FRect | None
    card_width: float
    step: float


@lru_cache(maxsize=4)
def table_layout(
    size: tuple[float, float], players: int, me: int, large_cards: bool
) -> TableLayout:
    area = FRect((0, 0), size)
    card_width = LARGE_CARD_WIDTH if large_cards else CARD_WIDTH
    middle, spare = area.centerx, min(area.h - 760, 400)
    bar = FRect(0, area.h - BAR_HEIGHT, area.w, BAR_HEIGHT)
    hand_height = card_width * CARD_ASPECT + ZONE_PADDING + LABEL_HEIGHT
    hand = FRect(MARGIN, bar.y - 12 - hand_height, area.w - 2 * MARGIN, hand_height)
    status = box((middle, hand.y - 44 - spare * 0.15), 500, 42)

    seats_y = 112 + spare * 0.2
    pitch = (min(area.w, WIDEST_SEATING) - 2 * MARGIN + SEAT_GAP) / max(players - 1, 3)
    seat = box((middle, seats_y), min(pitch - SEAT_GAP, WIDEST_SEAT), SEAT_HEIGHT)
    seats = {
        (me + place) % players: seat.move((place - players / 2) * pitch, 0)
        for place in range(1, players)
    }

    top, bottom = seats_y + 80, status.y - 8
    piles_y = (top + bottom - 30) / 2
    closed, open_pile, slot = (
        box((middle + offset, piles_y), CARD_WIDTH, CARD_WIDTH * CARD_ASPECT)
        for offset in (-98, 44, 186)
    )
    reach = min(area.w / 2 - MARGIN, 700)
    return TableLayout(
        area=area,
        seats=seats,
        rail=FRect(middle - reach + 20, seats_y, 2 * reach - 40, status.centery - seats_y),
        closed=closed,
        open=open_pile,
        slot=slot,
        status=status,
        left_panel=FRect(middle - 616, top, 348, bottom - top),
        right_panel=FRect(middle + 268, top, 348, bottom - top),
        hand=hand,
        bar=bar,
        card_width=card_width,
    )


def hand_layout(table: TableLayout, sizes: Sequence[int]) -> HandLayout:
    """Zones for groups of these sizes. An empty group keeps the room of one card."""
    count = len(sizes)
    extra = ZONE_GAP + NEW_GROUP_WIDTH if count < MAX_GROUPS else 0
    fixed = count * 2 * ZONE_PADDING + (count - 1) * ZONE_GAP + extra
    room = table.hand.w - fixed
    width = min(table.card_width, room // (count + (HAND_SIZE + 1 - count) * LEAST_STEP))
    overlaps = sum(max(size - 1, 0) for size in sizes)
    step = min(width * MOST_STEP, (room - count * width) / max(overlaps, 1))

    height = width * CARD_ASPECT + ZONE_PADDING + LABEL_HEIGHT
    left = table.hand.centerx - (fixed + count * width + overlaps * step) / 2
    top = table.hand.bottom - height
    zones = []
    for size in sizes:
        rect = FRect(left, top, width + max(size - 1, 0) * step + 2 * ZONE_PADDING, height)
        first = FRect(left + ZONE_PADDING, top + ZONE_PADDING, width, width * CARD_ASPECT)
        label = FRect(left, first.bottom, rect.w, LABEL_HEIGHT)
        zones.append(Zone(rect, label, [first.move(place * step, 0) for place in range(size)]))
        left = rect.right + ZONE_GAP
    new_group = FRect(left, top, NEW_GROUP_WIDTH, height) if extra else None
    return HandLayout(zones, new_group, width, step)


def seat_centre(table: TableLayout, seat: int) -> Vector2:
    return Vector2(table.seats.get(seat, table.hand).center)
