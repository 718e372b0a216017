"""The player's first portrait: a lotus, which says nothing of who is playing."""

from tools.art.bust import AXIS, both_sides
from tools.art.moods import Mood, lit
from tools.art.ornaments import petal
from tools.art.palette import GOLD, PALE_GOLD, SAFFRON, VIOLET, darker
from tools.art.svg import dots, line, on_circle, placed, shape

GROUND = darker(VIOLET, 0.35)

# The turn and length of each petal, from the outermost in.
OPEN = ((78, 45), (40, 54), (0, 64))
PETALS = {
    Mood.CALM: OPEN,
    Mood.THINKING: ((30, 50), (15, 58), (0, 64)),
    Mood.PLEASED: ((100, 42), (75, 48), (50, 55), (25, 62), (0, 68)),
    Mood.DISMAYED: ((138, 40), (104, 45), (0, 40)),
    Mood.OUT: OPEN,
}


def lotus(mood: Mood) -> str:
    *outer, (_, height) = PETALS[mood]
    base = 66 if mood is Mood.DISMAYED else 86

    def leaf(turn: float, length: float, colour: str) -> str:
        outline = petal(0, length, min(17, length / 3))
        return placed(AXIS, base, shape(outline, colour, GROUND, 2), turn=turn)

    sides = (leaf(*size, (SAFFRON, GOLD)[index % 2]) for index, size in enumerate(outer))
    return lit(
        mood,
        GROUND,
        placed(AXIS, 64, dots(on_circle(32, 56), 1.8, GOLD)),
        line("M64 66Q60 86 64 103", GOLD, 3) if mood is Mood.DISMAYED else "",
        both_sides(*sides),
        leaf(0, height, PALE_GOLD),
        line("M52 102Q64 106 76 102", GOLD, 3),
    )
