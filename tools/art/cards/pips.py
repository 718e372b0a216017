"""The pips of a number card.

They are small, set in gold and kept inside the window, where the corner's suit is large, plain
and on bare paper. So the corner is never counted, and is the boldest thing in a fanned hand.
"""

from tools.art.cards.stock import CENTRE, double_headed, window
from tools.art.cards.suits import PIP_OUTLINES, Suit
from tools.art.ornaments import petal
from tools.art.palette import DEEP_GOLD, GOLD, PAPER, mix
from tools.art.svg import Point, mirrored, placed, shape

PIP_SIZE = 33
LEFT, MIDDLE, RIGHT = -25, 0, 25


def _column(x: float, *rows: float) -> list[Point]:
    return [(x, y) for y in rows]


def _sides(*rows: float) -> list[Point]:
    return _column(LEFT, *rows) + _column(RIGHT, *rows)


# Measured from the centre of the card.
PIP_PLACES = {
    "2": _column(MIDDLE, -70, 70),
    "3": _column(MIDDLE, -90, 0, 90),
    "4": _sides(-70, 70),
    "5": _sides(-80, 80) + _column(MIDDLE, 0),
    "6": _sides(-90, 0, 90),
    "7": _sides(-90, 0, 90) + _column(MIDDLE, -45),
    "8": _sides(-90, 0, 90) + _column(MIDDLE, -45, 45),
    "9": _sides(-105, -42, 42, 105) + _column(MIDDLE, 0),
    "10": _sides(-110, -30, 30, 110) + _column(MIDDLE, -70, 70),
}


def _lotus() -> str:
    """A bud that hangs in the head of the arch."""
    leaf = shape(petal(0, 13, 3.4), GOLD, DEEP_GOLD, 0.7)
    return placed(
        CENTRE[0], 23, mirrored(0, placed(0, 0, leaf, turn=55, scale=0.85)), leaf, turn=180
    )


def pips(rank: str, suit: Suit) -> str:
    outline = PIP_OUTLINES[suit.letter]
    pip = shape(outline, GOLD, GOLD, 15) + shape(outline, suit.ink)
    laid = (
        placed(x, y, pip, scale=PIP_SIZE / 100, turn=180 if y > 0 else 0)
        for x, y in PIP_PLACES[rank]
    )
    return window(mix(suit.sky, PAPER, 0.35)) + double_headed(_lotus()) + placed(*CENTRE, *laid)
