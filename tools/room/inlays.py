"""The brass that is let into each place's rim."""

from tools.art.ornaments import petal
from tools.art.palette import WHITE
from tools.art.svg import around, disc, line, placed, shape
from tools.room.outline import repeated


def vine() -> str:
    leaf = shape(petal(0, 12, 2.4), WHITE)
    sprig = line("M-15 0H15", WHITE, 0.8) + placed(0, 0, leaf, turn=55)
    return repeated(sprig + placed(-14, 0, leaf, turn=125), 0, 30)


def track() -> str:
    return repeated(line("M-6.5 -4H6.5M-6.5 4H6.5M0 -7V7", WHITE, 1.1), 0, 13)


def rope() -> str:
    return repeated(line("M-6 4.5C0 4.5 0 -4.5 6 -4.5", WHITE, 2), 0, 8)


def lozenges() -> str:
    lozenge = line("M-13 0L0 -7L13 0L0 7Z", WHITE, 0.9) + disc(0, 0, 2, WHITE)
    return repeated(lozenge, 0, 26)


def lamps() -> str:
    lamp = shape("M-8 2H8Q6 8 0 8T-8 2Z", WHITE) + shape(petal(-1, 9, 2.2), WHITE)
    return repeated(lamp, 0, 40) + repeated(disc(0, 2, 1.6, WHITE), 0, 40, offset=0.5)


def gilding() -> str:
    rosette = around(8, shape(petal(1.5, 9, 2), WHITE))
    scroll = line("M-9 0C-9 -8 0 -7 0 0S9 8 9 0M-9 0C-9 8 0 7 0 0S9 -8 9 0", WHITE, 1.2)
    beads = "".join(repeated(disc(0, 0, 1.5, WHITE), outside, 6) for outside in (-15.5, 15.5))
    return repeated(rosette, 0, 42) + repeated(scroll, 0, 42, offset=0.5) + beads
