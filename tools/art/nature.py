"""Plants and skies, shared by the Tour's pictures, card backs and rooms."""

import math
from itertools import pairwise
from random import Random

from tools.art.ornaments import petal
from tools.art.outlines import path, strokes
from tools.art.palette import GOLD, ROSE, darker, lighter
from tools.art.svg import Point, dots, faint, line, mirrored, on_curve, placed, polygon, shape


def frond(turn: float, length: float, colour: str, leaflets: int = 12) -> str:
    """A palm leaf that leaves the origin so many degrees from upright, and droops."""
    across, up = math.sin(math.radians(turn)) * length, math.cos(math.radians(turn)) * length
    bend, tip = (across * 0.6, -up * 0.6 - length * 0.2), (across, length * 0.22 - up)
    blades = []
    for step, (start, end) in enumerate(pairwise(on_curve(leaflets + 1, (0, 0), bend, tip))):
        reach = leaflets * 0.19 * math.sin(math.pi * (step + 1.2) / (leaflets + 2))
        dx, dy = (end[0] - start[0]) * reach, (end[1] - start[1]) * reach
        for side in (-1, 1):
            point = (end[0] + dx * 0.7 + side * dy * 0.8, end[1] + dy * 0.7 - side * dx * 0.8)
            blades.append(polygon((start, (point[0], point[1] + length * 0.04), end)))
    return shape("".join(blades), colour) + line(path("M0 0Q", *bend, *tip), colour, length / 36)


def palm(foot: Point, crown: Point, size: float, leaf: str, bark: str) -> str:
    (x, y), (top_x, top_y), girth = foot, crown, size / 11
    middle = (y + top_y) / 2
    trunk = path("M", x - girth, y, "Q", x - girth, middle, top_x - girth / 2, top_y, "h", girth)
    trunk += path("Q", x + girth / 2, middle, x + girth, y, "z")
    behind = (frond(turn, size * 0.88, darker(leaf, 0.3), 9) for turn in (-135, -70, -8, 62, 138))
    before = (frond(turn, size, leaf, 9) for turn in (-100, -42, 26, 92))
    nuts = dots(((-girth * 0.7, girth), (girth * 0.7, girth), (0, girth * 1.8)), girth * 0.7, bark)
    return shape(trunk, bark) + placed(*crown, *behind, *before, nuts)


def banana_leaf(colour: str) -> str:
    """It rises 100 from the origin."""
    ribs = strokes(((0, -y), (13 - abs(y - 48) / 6, -y - 9)) for y in range(20, 82, 8))
    return (
        shape("M0 -12C-22 -24 -20 -78 0 -100Z", colour)
        + shape("M0 -12C22 -24 20 -78 0 -100Z", darker(colour, 0.2))
        + mirrored(0, line(ribs, darker(colour, 0.4), 0.6))
        + line("M0 0V-96", lighter(colour, 0.25), 1.4)
    )


def water_lily(colour: str = ROSE) -> str:
    """It stands on the origin, 20 high."""

    def leaf(turn: float, length: float, tint: float) -> str:
        outline = petal(0, length, 4.6)
        return placed(0, 0, shape(outline, lighter(colour, tint), darker(colour), 0.4), turn=turn)

    return mirrored(0, leaf(72, 16, 0), leaf(36, 18, 0.25)) + leaf(0, 20, 0.5) + _stamens()


def _stamens() -> str:
    return dots(((-2, -1), (0, -2), (2, -1)), 1.2, GOLD)


def cloud(x: float, y: float, scale: float, colour: str, opacity: float = 0.85) -> str:
    puffs = "M-24 0a6 6 0 0 1 8-6a9 9 0 0 1 16-5a7 7 0 0 1 12 4a7 7 0 0 1 12 7z"
    return placed(x, y, faint(opacity, shape(puffs, colour)), scale=scale)


def birds(colour: str, *places: Point) -> str:
    return line("".join(path("M", *at, "q3-3 5 1q2-4 5-2") for at in places), colour, 0.9)


def scattered(count: int, corner: Point, size: Point, seed: int) -> list[Point]:
    """Points strewn over a rectangle, the same on every run."""
    chance = Random(seed).random
    return [(corner[0] + chance() * size[0], corner[1] + chance() * size[1]) for _ in range(count)]


def ripples(places: list[Point], length: float, colour: str, width: float = 0.8) -> str:
    ends = ((x + length * (1 + step % 3) / 3, y) for step, (x, y) in enumerate(places))
    return line(strokes(zip(places, ends, strict=True)), colour, width)
