"""The blank card, and the arched window that its figures stand in."""

from tools.art.palette import DEEP_GOLD, GOLD, PAPER
from tools.art.svg import document, group, line, panel, shape

SIZE = (250, 350)
CENTRE = (125, 175)

# A cusped palace arch, down to the middle of the card.
ARCH = (
    "M68 175.5V58Q67 40 83 37Q85 22 103 22Q116 20 125 11"
    "Q134 20 147 22Q165 22 167 37Q183 40 182 58V175.5"
)


def card(*parts: str) -> str:
    return document(*SIZE, panel(SIZE, 0.75, 16, PAPER, "#bdb5a3", 1.5), *parts)


def double_headed(*parts: str) -> str:
    """The parts, and the same again upside down."""
    return "".join(parts) + group(*parts, transform="rotate(180 125 175)")


def window(sky: str) -> str:
    # Layer by layer, so that no seam shows where the two arches meet.
    layers = (shape(ARCH, sky), line(ARCH, DEEP_GOLD, 3.6), line(ARCH, GOLD, 1.8))
    return "".join(double_headed(layer) for layer in layers)
