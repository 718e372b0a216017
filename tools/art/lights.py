"""Lamps, fireworks and chandeliers. Those without a position are drawn about the origin."""

from tools.art.ornaments import petal
from tools.art.outlines import box, strokes, swag, thread
from tools.art.palette import DEEP_GOLD, GOLD, IVORY, PALE_GOLD, SAFFRON, darker, lighter
from tools.art.shading import halo
from tools.art.svg import Point, dots, faint, line, on_circle, oval, placed, shape

LAMPLIGHT = "#ffc85a"


def flame(height: float) -> str:
    outer = shape(petal(0, height, height * 0.27), SAFFRON)
    middle = shape(petal(0, height * 0.76, height * 0.19), LAMPLIGHT)
    return outer + middle + shape(petal(0, height * 0.46, height * 0.11), IVORY)


def diya(clay: str = "#c2562a") -> str:
    """A clay lamp, 24 wide, with the origin at its wick."""
    return (
        shape("M-12 0Q-10 10 0 10Q10 10 12 0Z", clay)
        + oval(0, 0, 12, 2.4, GOLD)
        + oval(0, 0, 10, 1.5, darker(clay, 0.5))
        + dots(swag(5, (-7, 4.4), (7, 4.4), 2.2), 0.9, PALE_GOLD)
        + flame(16)
    )


def firework(x: float, y: float, radius: float, colour: str) -> str:
    outer = zip(on_circle(40, radius * 0.5)[::2], on_circle(40, radius * 0.88)[::2], strict=True)
    inner = zip(on_circle(40, radius * 0.16)[1::2], on_circle(40, radius * 0.64)[1::2], strict=True)
    return halo(x, y, radius * 1.1, colour, 0.5) + placed(
        x,
        y,
        line(strokes(outer), colour, radius / 26),
        line(strokes(inner), lighter(colour, 0.55), radius / 40),
        dots(on_circle(20, radius), radius / 26, lighter(colour, 0.6)),
        dots(on_circle(40, radius * 0.76)[1::2], radius / 40, IVORY),
    )


def fairy_lights(points: list[Point], radius: float, *colours: str) -> str:
    bulbs = (
        faint(0.22, dots(points[first :: len(colours)], radius * 2.1, colour))
        + dots(points[first :: len(colours)], radius, colour)
        for first, colour in enumerate(colours)
    )
    return line(thread(points), darker(DEEP_GOLD, 0.4), radius / 3) + "".join(bulbs)


def paper_lantern(colour: str) -> str:
    """It hangs 40 from the origin, streamers and all."""
    streamers = strokes(((x, 22), (x * 1.15, 40 - abs(x))) for x in (-5, -2.5, 0, 2.5, 5))
    return (
        halo(0, 11, 22, LAMPLIGHT, 0.6)
        + line(streamers, lighter(colour, 0.2), 1.3)
        + shape("M-6 1H6L11 11L6 21H-6L-11 11Z", colour, GOLD, 0.7)
        + shape("M0 2L7 11L0 20L-7 11Z", PALE_GOLD, GOLD, 0.7)
        + shape(box(-6.5, 0, 13, 2.2) + box(-6.5, 20, 13, 2.2), GOLD)
    )


def chandelier(glow: float = 0.6) -> str:
    """It hangs 48 from the origin, and is 56 wide."""
    parts = [halo(0, 24, 40, LAMPLIGHT, glow), line("M0 0V42", GOLD, 1.6)]
    for y, reach, candles in ((16, 15, 4), (29, 26, 6)):
        ring = swag(candles, (-reach, y), (reach, y), 3)
        for width in (reach, reach / 2):
            parts.append(dots(swag(13, (-width, y + 2), (width, y + 2), reach / 2), 0.75, IVORY))
        parts += [
            line(strokes(((0, y - 15), cup) for cup in ring), DEEP_GOLD, 0.4),
            line(thread(ring), GOLD, 1.8),
            line(strokes((cup, (cup[0], cup[1] - 4)) for cup in ring), IVORY, 1.5),
            *(placed(cup[0], cup[1] - 4.5, flame(5.5)) for cup in ring),
        ]
    return "".join(parts) + shape("M0 42L2.2 45L0 50L-2.2 45Z", IVORY)
