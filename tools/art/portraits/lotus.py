"""The player's first portrait: a lotus, which says nothing of who is playing."""

from tools.art.ornaments import petal
from tools.art.palette import GOLD, PALE_GOLD, SAFFRON, VIOLET, darker
from tools.art.portraits.bust import AXIS
from tools.art.portraits.moods import Mood, lit
from tools.art.svg import dots, line, mirrored, on_circle, placed, shape

GROUND = darker(VIOLET, 0.35)

# The turn and length of each petal, from the outermost in.
OPEN = ((78, 45), (40, 54), (0, 64))
PETALS = {
    Mood.CALM: OPEN,
    Mood.THINKING: ((44, 48), (22, 57), (0, 64)),
    Mood.PLEASED: ((84, 44), (63, 48), (42, 54), (21, 61), (0, 68)),
    Mood.DISMAYED: ((42, 50), (20, 57), (0, 64)),
    Mood.OUT: OPEN,
}


def lotus(mood: Mood) -> str:
    *outer, middle = PETALS[mood]
    droops = mood is Mood.DISMAYED

    def leaf(turn: float, length: float, colour: str) -> str:
        return placed(0, 0, shape(petal(0, length, 17), colour, GROUND, 2), turn=turn)

    sides = (leaf(*size, (SAFFRON, GOLD)[index % 2]) for index, size in enumerate(outer))
    flower = mirrored(0, *sides) + leaf(*middle, PALE_GOLD)
    bowed = line("M60 103C54 80 30 62 38 40C44 24 66 26 72 42", GOLD, 3.4) + placed(
        72, 42, flower, scale=0.76, turn=158
    )
    return lit(
        mood,
        GROUND,
        placed(AXIS, 64, dots(on_circle(32, 56), 1.8, GOLD)),
        bowed if droops else placed(AXIS, 86, flower),
        line("M52 102Q64 106 76 102", GOLD, 3),
    )
