"""Paths that buildings are made of. They join with `+`, so that many make one shape."""

from collections.abc import Iterable

from tools.art.svg import Point, number, on_curve, polygon


def path(*steps: str | float) -> str:
    """Commands and their numbers, written out."""
    return " ".join(step if isinstance(step, str) else number(step) for step in steps)


def box(left: float, top: float, width: float, height: float) -> str:
    return path("M", left, top, "h", width, "v", height, "h", -width, "z")


def round_arch(centre: float, top: float, width: float, height: float) -> str:
    radius = width / 2
    curve = path("a", radius, radius, "0 0 1", width, 0)
    return path(
        "M", centre - radius, top + height, "V", top + radius, curve, "V", top + height, "z"
    )


def cusped_arch(centre: float, top: float, width: float, height: float) -> str:
    """Its lobes take up the top half of its width."""
    # From the left shoulder to the point, in hundredths of the width: controls and ends by turns.
    left = [(-50, 54), (-50, 41), (-39, 38), (-40, 23), (-24, 21), (-22, 9), (-9, 8), (-3, 6)]
    whole = [*left, (0, 0), *((-x, y) for x, y in reversed(left))]
    start, *lobes = (path(centre + x * width / 100, top + y * width / 100) for x, y in whole)
    foot = top + height
    return path("M", centre - width / 2, foot, "L", start, "Q", *lobes, "V", foot, "z")


def strokes(pairs: Iterable[tuple[Point, Point]]) -> str:
    return "".join(path("M", *start, "L", *end) for start, end in pairs)


def scallops(left: float, y: float, width: float, count: int, depth: float) -> str:
    """A row of half-rounds that hang from a line, or stand on it if the depth is negative."""
    return path("M", left, y) + path("c", 0, depth, width, depth, width, 0) * count


def swag(count: int, start: Point, end: Point, sag: float) -> list[Point]:
    """Points along a string that hangs between two nails."""
    middle = ((start[0] + end[0]) / 2, (start[1] + end[1]) / 2 + 2 * sag)
    return on_curve(count, start, middle, end)


def thread(points: Iterable[Point]) -> str:
    return polygon(points).removesuffix("Z")
