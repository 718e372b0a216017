"""Petals, pearls, gems and stars. Those without a position are drawn about the origin."""

from tools.art.palette import DEEP_GOLD, GOLD, INK, WHITE
from tools.art.svg import Point, disc, dots, number, on_circle, polygon, shape


def inked(path: str, fill: str) -> str:
    """A flat colour inside a fine dark line, as a miniature painter lays it."""
    return shape(path, fill, INK, 0.9)


def petal(base: float, tip: float, half_width: float) -> str:
    """The outline of a lotus petal that points up, between two distances from the origin."""
    length = tip - base
    side, low, high = (number(n) for n in (half_width * 1.9, -base - length / 3, -tip + length / 4))
    neck = number(half_width / 2)
    return f"M0 {-base}C{side} {low} {neck} {high} 0 {-tip}C-{neck} {high} -{side} {low} 0 {-base}Z"


def pearls(centres: list[Point], radius: float = 1.9) -> str:
    # Darker discs behind the pearls stand in for outlines, which are slower to draw.
    return dots(centres, radius + 0.55, DEEP_GOLD) + dots(centres, radius, WHITE)


def gem(x: float, y: float, radius: float, colour: str) -> str:
    """A stone in a gold setting."""
    return (
        disc(x, y, radius + 0.6, INK)
        + disc(x, y, radius, GOLD)
        + disc(x, y, radius * 0.62, colour)
        + disc(x - radius * 0.2, y - radius * 0.22, radius * 0.16, WHITE)
    )


def star(radius: float) -> str:
    """The outline of a five-pointed star."""
    tips, notches = on_circle(10, radius), on_circle(10, radius / 2)
    return polygon((notches if corner % 2 else tips)[corner] for corner in range(10))
