"""Where a showdown's hands lie, and the felt that they leave for the winner: the stage."""

from collections.abc import Iterable

from pygame import FRect

from game.ui.kit.canvas import box
from game.ui.parts.laid_hand import SHOWN_HEIGHTS
from game.ui.table.layout import CAPTION_HEIGHT, HAND_GAP, SeatLayout, TableLayout
from game.ui.table.moments import Showdown

STAGE_WIDTH, BANNER_HEIGHT, LINE_HEIGHT = 940.0, 50, 34
TILED_HEIGHT = 100
"""The height of the winner's hand where the stage is too low for cards."""


def losers_rooms(layout: TableLayout, showdown: Showdown) -> dict[int, FRect]:
    losers = showdown.hands.keys() - {showdown.result.deal.winner}
    return {seat: spot.shown_hand for seat, spot in layout.seats.items() if seat in losers}


def stage_of(layout: TableLayout, showdown: Showdown) -> FRect:
    losers = losers_rooms(layout, showdown)
    # Among three or more, the seat opposite may need the whole top row's depth for its caption.
    keeps_top_row = len(layout.seats) > 2
    in_the_way = (
        spot
        for seat, spot in layout.seats.items()
        if seat in losers or (keeps_top_row and not spot.at_side)
    )
    return stage_among(layout, in_the_way)


def stage_among(layout: TableLayout, seats: Iterable[SeatLayout]) -> FRect:
    """The free felt between those seats' shown hands, with their captions, and the player's."""
    top, width = layout.closed.top - 30, STAGE_WIDTH
    for spot in seats:
        hand = spot.shown_hand
        if spot.at_side:
            width = min(width, 2 * abs(layout.area.centerx - hand.centerx) - hand.w - 4 * HAND_GAP)
        else:
            top = max(top, hand.bottom + CAPTION_HEIGHT)
    return FRect(layout.area.centerx - width / 2, top, width, layout.hand.top - 4 - top)


def winners_room(stage: FRect, layout: TableLayout) -> FRect:
    """Where the winner's hand lies, with the banner above it and the verdict below."""
    free = stage.h - BANNER_HEIGHT - LINE_HEIGHT
    heights = SHOWN_HEIGHTS[-1:] if layout.has_side_seats else SHOWN_HEIGHTS
    height = next((each for each in heights if each <= free), TILED_HEIGHT)
    return box(stage.center, stage.w, height).move(0, (BANNER_HEIGHT - LINE_HEIGHT) / 2)
