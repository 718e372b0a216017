"""Draws the chips that cross the table as a deal is paid for."""

from collections.abc import Iterator
from math import ceil, pi, sin

from pygame import Surface, Vector2

from game.ui.kit.cache import cached_picture
from game.ui.kit.canvas import Canvas
from game.ui.kit.easing import eased, staggered
from game.ui.kit.shapes import from_svg_elements
from game.ui.table.drawing.own_seat import own_portrait_centre
from game.ui.table.layout import TableLayout
from game.ui.table.moments import Showdown

CHIP_SIDE, POINTS_A_CHIP, MOST_CHIPS, ARCH = 30, 10, 8, 46
WINNINGS, PENALTY = "#e8a820", "#c22c38"


def draw_chips(ui: Canvas, showdown: Showdown, layout: TableLayout) -> None:
    colour = PENALTY if showdown.result.deal.format.limit else WINNINGS
    for at in chips_in_flight(showdown, layout):
        ui.put(_chip_picture(ui.px(CHIP_SIDE), colour), at)


def chips_in_flight(showdown: Showdown, layout: TableLayout) -> Iterator[Vector2]:
    """Losers pay the winner. In a pool nobody collects, and points go from a hand to its score."""
    deal = showdown.result.deal

    def plate(seat: int) -> Vector2:
        spot = layout.seats.get(seat)
        return Vector2(spot.plate.center) if spot else own_portrait_centre(layout)

    for seat, points in enumerate(deal.points if 0 < showdown.total_progress < 1 else ()):
        start, end = plate(seat), plate(deal.winner or 0)
        if deal.format.limit:
            start, end = Vector2(layout.message.center), start
        count = min(ceil(points / POINTS_A_CHIP), MOST_CHIPS)
        for chip in range(count):
            if 0 < (flown := staggered(showdown.total_progress, chip, count)) < 1:
                yield start.lerp(end, eased(flown)) - Vector2(0, ARCH * sin(pi * flown))


def preload_chips(ui: Canvas) -> None:
    for colour in (WINNINGS, PENALTY):
        _chip_picture(ui.px(CHIP_SIDE), colour)


@cached_picture
def _chip_picture(side: int, colour: str) -> Surface:
    notches = "".join(
        f'<rect x="-2.4" y="-14" width="4.8" height="5" transform="rotate({angle})"/>'
        for angle in range(0, 360, 60)
    )
    return from_svg_elements(
        (side, side),
        f'<g transform="translate({side / 2} {side / 2}) scale({side / 32})">'
        f'<circle cy="1.5" r="14.4" fill="#200c08"/><circle r="14.4" fill="{colour}"/>'
        f'<g fill="#fdf8e9">{notches}</g>'
        '<circle r="7" fill="none" stroke="#fdf8e9" stroke-width="1.4"/></g>',
    )
