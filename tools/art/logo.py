"""The game's name in gold, on a cusped and beaded plaque like the cards' backs."""

import math
from itertools import pairwise

from tools.art.cards.backs import BACKS
from tools.art.lettering import serif_outline
from tools.art.ornaments import gem, petal
from tools.art.palette import DEEP_GOLD, GOLD, INK, IVORY, PALE_GOLD, darker, lighter
from tools.art.svg import (
    Point,
    document,
    dots,
    faint,
    glow,
    line,
    mirrored,
    on_curve,
    placed,
    polygon,
    shape,
)

WIDTH, HEIGHT = 680, 300
COLOURS = BACKS["crimson"]
# A quarter of the plaque, from its top to its right-hand tip: ends and control points by turns.
QUARTER = (
    *((0, -136), (16, -114), (66, -114), (128, -114), (146, -90)),
    *((240, -106), (258, -58), (296, -56), (302, -28), (306, -8), (330, 0)),
)
BEAD_PITCH = 9.5


def _quarter(inset: float) -> list[Point]:
    across, down = 1 - inset / 270, 1 - inset / 112
    curves = (on_curve(14, *QUARTER[start : start + 3]) for start in range(0, len(QUARTER) - 1, 2))
    return [(x * across, y * down) for curve in curves for x, y in curve]


def _all_round(quarter: list[Point]) -> list[Point]:
    half = quarter + [(x, -y) for x, y in reversed(quarter)]
    return half + [(-x, y) for x, y in reversed(half)]


def _plaque(inset: float) -> str:
    return polygon(_all_round(_quarter(inset)))


def _beads(inset: float) -> list[Point]:
    """At even steps along the outline."""
    beads, ahead = [], BEAD_PITCH / 2
    for start, end in pairwise(_quarter(inset)):
        length = math.dist(start, end)
        while ahead < length:
            share = ahead / length
            beads.append(
                (start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share)
            )
            ahead += BEAD_PITCH
        ahead -= length
    return _all_round(beads)


def _spray() -> str:
    """A jewelled petal between two of gold, pointing up from the origin."""
    side = placed(0, 0, shape(petal(5, 24, 4), GOLD), turn=52)
    middle = shape(petal(3, 34, 7), COLOURS.jewel, GOLD, 1.3) + shape(petal(11, 23, 2.4), PALE_GOLD)
    return mirrored(0, side) + middle


def _gilded(outline: str, weight: float) -> str:
    """Letters thickened by a stroke, raised on a darker edge and a shadow."""
    return (
        faint(0.6, placed(0, 2.2 * weight, shape(outline, INK, INK, 2.6 * weight)))
        + placed(0, 0.8 * weight, shape(outline, DEEP_GOLD, DEEP_GOLD, 1.5 * weight))
        + shape(outline, "url(#leaf)", "url(#leaf)", weight)
    )


def logo() -> str:
    rule = line("M20 0H74", GOLD, 1.2) + dots([(81, 0), (89, 0)], 1.7, PALE_GOLD)
    leaf = placed(0, 0, shape(petal(8, 32, 4), GOLD), turn=90)
    parts = (
        glow("field", (0, -20), 300, lighter(COLOURS.field, 0.02), darker(COLOURS.field, 0.6)),
        glow("leaf", (0, -900), 970, IVORY, GOLD).replace('offset="0"', 'offset="0.87"'),
        *(faint(0.2, placed(0, 5, shape(_plaque(-out), "#000000"))) for out in (1.5, 4.5)),
        shape(_plaque(0), GOLD),
        shape(_plaque(4), darker(COLOURS.jewel, 0.35)),
        dots(_beads(10), 2, PALE_GOLD),
        shape(_plaque(15), GOLD),
        shape(_plaque(17.3), "url(#field)"),
        _gilded(serif_outline("INDIAN", -48, 31, 13), 1.1),
        _gilded(serif_outline("RUMMY", 48, 76, 10), 2.4),
        mirrored(0, placed(254, 0, _spray(), turn=90)),
        placed(0, 78, mirrored(0, rule, leaf), gem(0, 0, 6.5, COLOURS.jewel)),
        placed(0, -97, gem(0, 0, 4, COLOURS.jewel)),
    )
    return document(WIDTH, HEIGHT, placed(WIDTH / 2, HEIGHT / 2, *parts))
