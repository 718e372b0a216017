"""The room's ornament, made of the cards' petals and beads. Only its cover counts, not its ink."""

from tools.art.ornaments import petal
from tools.art.palette import WHITE
from tools.art.svg import around, disc, dots, faint, line, mirrored, on_circle, placed, shape
from tools.room.outline import repeated
from tools.room.sheet import HEIGHT, WIDTH

OGEE_WIDTH, OGEE_HEIGHT = 80, 116
MANDALA_Y = 432


def _marigold() -> str:
    """Round petals about the origin, 17 in radius."""
    lobe = shape("M0 -6C-7.5 -13 -4 -17 0 -17C4 -17 7.5 -13 0 -6Z", WHITE)
    return around(8, lobe) + disc(0, 0, 3.4, WHITE) + around(8, disc(0, -19.5, 1.2, WHITE), 0.5)


def wallpaper() -> str:
    """A block print: a marigold in each cell of an ogee trellis."""
    side = line("M0 -58C0 -30 40 -30 40 0C40 30 0 30 0 58", WHITE, 1.2)
    cell = (
        faint(0.7, mirrored(0, side))
        + faint(0.4, placed(0, 0, mirrored(0, side), scale=0.84))
        + placed(0, 0, _marigold(), scale=0.85)
        + around(2, shape(petal(18, 31, 2.6), WHITE))
    )
    return "".join(
        placed(WIDTH - (column + row % 2 / 2) * OGEE_WIDTH, row * OGEE_HEIGHT / 2, cell)
        for row in range(2 * HEIGHT // OGEE_HEIGHT + 2)
        for column in range(WIDTH // OGEE_WIDTH + 1)
    )


def mandala() -> str:
    """The mandala of the cards' backs, in line, for the middle of the felt."""
    rings = (
        around(32, line(petal(186, 226, 13), WHITE, 1.3))
        + around(32, shape(petal(194, 212, 4), WHITE))
        + around(32, disc(0, -220, 2.2, WHITE), offset=0.5)
        + disc(0, 0, 184, "none", WHITE, 1.6)
        + dots(on_circle(96, 176), 2, WHITE)
        + disc(0, 0, 168, "none", WHITE, 1)
        + around(16, line(petal(92, 164, 22), WHITE, 1.3))
        + around(16, shape(petal(108, 142, 8), WHITE))
        + around(16, shape(petal(140, 163, 5), WHITE), offset=0.5)
        + disc(0, 0, 90, "none", WHITE, 1.6)
        + dots(on_circle(48, 82), 2, WHITE)
        + around(8, line(petal(16, 74, 16), WHITE, 1.3))
        + around(8, shape(petal(46, 72, 6), WHITE), offset=0.5)
        + disc(0, 0, 11, WHITE)
    )
    return placed(WIDTH, MANDALA_Y, rings, scale=0.92)


def felt_border() -> str:
    """Petals that hang inwards from a row of beads, like the mandala's outer ring."""
    pendant = line(petal(0, 19, 6), WHITE, 1) + shape(petal(4, 12, 2), WHITE)
    between = disc(0, -16, 1.4, WHITE)
    return (
        repeated(disc(0, 0, 1.1, WHITE), -39, 7.5)
        + repeated(placed(0, 0, pendant, turn=180), -44, 21)
        + repeated(placed(0, 0, between, turn=180), -44, 21, offset=0.5)
    )


def rim_inlay() -> str:
    """Rosettes and leaves of brass, let into the wood."""
    rosette = around(8, shape(petal(1.8, 7.5, 1.5), WHITE)) + disc(0, 0, 1.2, WHITE)
    leaves = placed(0, 0, shape(petal(11, 26, 1.9), WHITE), disc(0, -30.5, 1.2, WHITE), turn=90)
    return repeated(rosette + mirrored(0, leaves) + line("M35 0H61", WHITE, 0.7), 0, 96)
