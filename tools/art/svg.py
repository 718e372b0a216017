"""Builds SVG from the few elements that SDL's loader understands.

That loader ignores text, use, pattern, clipPath, mask and filters, so letters are outlines,
repeats are written out, and every shape is drawn to end where it should.
"""

import math
from collections.abc import Iterable

Point = tuple[float, float]


def number(value: float) -> str:
    """Rounded, so that files are short and alike on every platform."""
    return f"{round(value, 3) + 0.0:g}"  # Adding zero turns -0 into 0.


def element(tag: str, content: str = "", **attributes: str | float) -> str:
    written = "".join(
        f' {name.replace("_", "-")}="{value if isinstance(value, str) else number(value)}"'
        for name, value in attributes.items()
    )
    return f"<{tag}{written}>\n{content}</{tag}>\n" if content else f"<{tag}{written}/>\n"


def document(width: int, height: int, *parts: str) -> str:
    return element(
        "svg",
        group(*parts, stroke_linecap="round", stroke_linejoin="round"),
        xmlns="http://www.w3.org/2000/svg",
        width=width,
        height=height,
        viewBox=f"0 0 {width} {height}",
    )


def group(*parts: str, **attributes: str | float) -> str:
    return element("g", "".join(parts), **attributes)


def _filled(tag: str, fill: str, edge: str, width: float, /, **geometry: str | float) -> str:
    if edge:
        return element(tag, "", **geometry, fill=fill, stroke=edge, stroke_width=width)
    return element(tag, "", **geometry, fill=fill)


def shape(path: str, fill: str, edge: str = "", width: float = 1) -> str:
    return _filled("path", fill, edge, width, d=path)


def line(path: str, colour: str, width: float = 1) -> str:
    return shape(path, "none", colour, width)


def disc(x: float, y: float, radius: float, fill: str, edge: str = "", width: float = 1) -> str:
    return _filled("circle", fill, edge, width, cx=x, cy=y, r=radius)


def oval(x: float, y: float, rx: float, ry: float, fill: str) -> str:
    return element("ellipse", cx=x, cy=y, rx=rx, ry=ry, fill=fill)


def panel(
    size: Point, inset: float, radius: float, fill: str, edge: str = "", width: float = 1
) -> str:
    """A rounded rectangle, set in from every side of a picture of the given size."""
    box = {"x": inset, "y": inset, "width": size[0] - 2 * inset, "height": size[1] - 2 * inset}
    return _filled("rect", fill, edge, width, **box, rx=radius)


def glow(name: str, centre: Point, radius: float, inner: str, outer: str) -> str:
    """Defines a radial gradient, for use as the fill `url(#name)`."""
    stops = element("stop", offset=0, stop_color=inner) + element(
        "stop", offset=1, stop_color=outer
    )
    x, y = centre
    gradient = element(
        "radialGradient", stops, id=name, gradientUnits="userSpaceOnUse", cx=x, cy=y, r=radius
    )
    return element("defs", gradient)


def placed(x: float, y: float, *parts: str, scale: float = 1, turn: float = 0) -> str:
    """Moves parts drawn about the origin to (x, y), turned clockwise in degrees."""
    transform = f"translate({number(x)} {number(y)})"
    if turn:
        transform += f" rotate({number(turn)})"
    if scale != 1:
        transform += f" scale({number(scale)})"
    return group(*parts, transform=transform)


def mirrored(axis: float, *parts: str) -> str:
    """The parts, and their reflection in the upright line x = axis."""
    return "".join(parts) + group(*parts, transform=f"matrix(-1 0 0 1 {number(2 * axis)} 0)")


def faint(opacity: float, *parts: str) -> str:
    return group(*parts, opacity=opacity)


def around(count: int, part: str, offset: float = 0) -> str:
    """Copies of a part, turned evenly about the origin, starting `offset` steps round."""
    return "".join(
        group(part, transform=f"rotate({number(360 * (step + offset) / count)})")
        for step in range(count)
    )


def dots(centres: Iterable[Point], radius: float, fill: str) -> str:
    """Many discs as one path, because the loader's time grows with the number of shapes."""
    half_turn, diameter = f"a{number(radius)} {number(radius)} 0 0 1 ", number(2 * radius)
    circle = f"{half_turn}{diameter} 0{half_turn}-{diameter} 0z"
    return shape("".join(f"M{number(x - radius)} {number(y)}{circle}" for x, y in centres), fill)


def on_circle(count: int, radius: float) -> list[Point]:
    """Evenly spaced points about the origin, clockwise from the top."""
    angles = (math.tau * step / count for step in range(count))
    return [(radius * math.sin(angle), -radius * math.cos(angle)) for angle in angles]


def on_curve(count: int, start: Point, control: Point, end: Point) -> list[Point]:
    """Points along a quadratic Bézier curve, both ends included."""

    def at(t: float, axis: int) -> float:
        return (1 - t) ** 2 * start[axis] + 2 * t * (1 - t) * control[axis] + t**2 * end[axis]

    return [(at(step / (count - 1), 0), at(step / (count - 1), 1)) for step in range(count)]


def polygon(corners: Iterable[Point]) -> str:
    return "M" + "L".join(f"{number(x)} {number(y)}" for x, y in corners) + "Z"
