"""The brass arch. Nothing clips a scene, so it ends under the frame: x from 3 to 197."""

from tools.art.outlines import cusped_arch
from tools.art.palette import DEEP_GOLD, GOLD, PALE_GOLD, darker
from tools.art.shading import downwards
from tools.art.svg import document, line

SIZE = (200, 320)
ARCH = cusped_arch(100, 4, 193, 312.5)


def sky(horizon: float, *colours: str) -> str:
    return downwards(ARCH, 4, horizon, *colours)


def framed(*parts: str) -> str:
    layers = ((darker(DEEP_GOLD, 0.55), 7), (DEEP_GOLD, 5.4), (GOLD, 3.2), (PALE_GOLD, 1))
    return document(*SIZE, *parts, *(line(ARCH, colour, width) for colour, width in layers))
