"""Fills that change colour. Each carries its own gradient, so it can be placed anywhere."""

from zlib import crc32

from tools.art.svg import Point, disc, element, shape


def _gradient(tag: str, stops: str, **geometry: float) -> tuple[str, str]:
    """A definition, and the fill that refers to it. Its name comes from what it looks like."""
    name = f"g{crc32(element(tag, stops, **geometry).encode()):x}"
    gradient = element(tag, stops, id=name, gradientUnits="userSpaceOnUse", **geometry)
    return element("defs", gradient), f"url(#{name})"


def shaded(path: str, start: Point, end: Point, *colours: str, edge: str = "") -> str:
    """A shape that runs evenly through the colours, from one point to another."""
    stops = "".join(
        element("stop", offset=step / (len(colours) - 1), stop_color=colour)
        for step, colour in enumerate(colours)
    )
    (x1, y1), (x2, y2) = start, end
    definition, fill = _gradient("linearGradient", stops, x1=x1, y1=y1, x2=x2, y2=y2)
    return definition + shape(path, fill, edge, 0.7)


def downwards(path: str, top: float, bottom: float, *colours: str) -> str:
    return shaded(path, (0, top), (0, bottom), *colours)


def halo(x: float, y: float, radius: float, colour: str, strength: float = 0.7) -> str:
    """The light round a flame, which fades to nothing."""
    stops = "".join(
        element("stop", offset=offset, stop_color=colour, stop_opacity=strength * share)
        for offset, share in ((0, 1), (0.35, 0.45), (0.7, 0.11), (1, 0))
    )
    definition, fill = _gradient("radialGradient", stops, cx=x, cy=y, r=radius)
    return definition + disc(x, y, radius, fill)
