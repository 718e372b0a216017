"""Polished metal, and the wooden plinth that most trophies stand on."""

from tools.art.outlines import box, path
from tools.art.palette import DEEP_GOLD, GOLD, WHITE, darker
from tools.art.shading import shaded
from tools.art.svg import placed, shape

Tones = tuple[str, ...]
"""The colours across a rounded thing, from left to right."""

BRASS = (DEEP_GOLD, "#fff0b8", GOLD, "#d39c2e", "#8e5e16")
SILVER = ("#8b98aa", WHITE, "#d3dce6", "#a6b2c2", "#66728a")
WALNUT = ("#6b3418", "#b06a36", "#8e4c24", "#753a1a", "#54260f")


def polished(outline: str, half_width: float, tones: Tones = BRASS, centre: float = 50) -> str:
    left, right = (centre - half_width, 0), (centre + half_width, 0)
    return shaded(outline, left, right, *tones, edge=darker(tones[-1], 0.35))


def ring(y: float, radius: float, tones: Tones = BRASS) -> str:
    """A round plate on the middle line."""
    halves = path("a", radius, radius, "0 0 1", 2 * radius, 0, "a", radius, radius, "0 0 1")
    return polished(path("M", 50 - radius, y, halves, -2 * radius, 0, "z"), radius, tones)


def plinth(half_width: float = 22, tones: Tones = BRASS) -> str:
    """Its top is at y = 85."""
    left, width = 50 - half_width, 2 * half_width
    return (
        polished(box(left, 87, width, 9), half_width, WALNUT)
        + polished(box(left - 3, 95.5, width + 6, 4.5), half_width + 3, WALNUT)
        + polished(box(left - 1, 85, width + 2, 2.4), half_width, tones)
        + polished(box(41, 89.5, 18, 4), 9, tones)
    )


def stem(top: float, tones: Tones = BRASS) -> str:
    """It flares down to the plinth, with a knop near its top."""
    shaft = path("M47", top, "H53V76Q54 82 64 85H36Q46 82 47 76Z")
    knop = path("M43", top + 5, "q7-5 14 0q-7 5-14 0z")
    return polished(shaft, 12, tones) + polished(knop, 7, tones)


def sparkle(x: float, y: float, radius: float) -> str:
    outline = "M0 -10Q1 -1 10 0Q1 1 0 10Q-1 1-10 0Q-1 -1 0 -10Z"
    return placed(x, y, shape(outline, "#fffbe6"), scale=radius / 10)
