"""Where everything goes on the table of the large view, and which layout the settings ask for."""

from dataclasses import replace
from functools import lru_cache

from pygame import FRect, Vector2

from game.ui.kit.canvas import Canvas, box, columns
from game.ui.kit.frame import LEAST_HEIGHT
from game.ui.table.layout import SELECTED_LIFT, TableLayout, table_layout

EDGE, BUTTON_HEIGHT = 8, 50
SEAT_TOP, SEAT_HEIGHT, WIDEST_SEAT = 62, 122, 400
LARGE_PILE_PITCH, WIDEST_ROW = 154, 1500


def layout_for(ui: Canvas, players: int, me: int, shows_all_hands: bool = False) -> TableLayout:
    """Larger cards push the piles up, into the room that the rivals' face-up hands need."""
    if ui.settings.large_view:
        return _large_layout(ui.area.size, players, me)
    return table_layout(ui.area.size, players, me, ui.settings.large_cards and not shows_all_hands)


@lru_cache(maxsize=4)
def _large_layout(size: tuple[float, float], players: int, me: int) -> TableLayout:
    """The rivals stand in a row, over the piles at the left and the notes at the right."""
    usual = table_layout(size, players, me, large_cards=True)
    area, rivals = usual.area, players - 1
    row = box((area.centerx, 0), min(area.w - 2 * EDGE, WIDEST_SEAT * rivals), SEAT_HEIGHT)
    plates = columns(row.move_to(top=SEAT_TOP), rivals, 6)
    seats = {
        seat: replace(spot, plate=plate, face=Vector2(plate.center), inward=0)
        for (seat, spot), plate in zip(usual.seats.items(), plates, strict=True)
    }
    left = area.centerx - min(area.w, WIDEST_ROW) / 2 + EDGE
    y = SEAT_TOP + SEAT_HEIGHT + 14 + usual.closed.h / 2 + (area.h - LEAST_HEIGHT) / 2
    turned, closed, open_pile, slot = (
        usual.closed.move_to(center=(left + (index + 0.5) * LARGE_PILE_PITCH, y))
        for index in range(4)
    )
    own = FRect(area.right - EDGE - 560, 6, 560, BUTTON_HEIGHT)
    return replace(
        usual,
        seats=seats,
        turned=turned,
        closed=closed,
        open=open_pile,
        slot=slot,
        own_score=own.move_to(w=260),
        own_points=own.move_to(w=294, right=own.right),
        is_large=True,
    )


def notes_rect(layout: TableLayout) -> FRect:
    """The paper beside the piles, on which all the words of the table stand."""
    top, left = SEAT_TOP + SEAT_HEIGHT + 6, layout.slot.centerx + LARGE_PILE_PITCH / 2 + 6
    right = layout.area.w - (layout.turned.centerx - LARGE_PILE_PITCH / 2)
    return FRect(left, top, right - left, layout.hand.top - SELECTED_LIFT - 2 - top)
