"""What the courts share. Each is drawn in the upper half of the card, facing right."""

from tools.art.ornaments import inked
from tools.art.palette import GOLD, darker
from tools.art.svg import dots, group, line, number, on_circle, placed

SHOULDERS = "M69 175V160C70 142 86 137 101 131H127C144 136 160 142 163 175Z"
GRIP = (166, 146)


def tilted(nod: float, *head: str) -> str:
    """The head, turned on its neck by some degrees: bowed if positive, lifted if negative."""
    return group(*head, transform=f"rotate({number(nod)} 114 134)")


def facing_left(figure: str) -> str:
    return group(figure, transform="matrix(-1 0 0 1 250 0)")


def hand(holding: str, skin: str, sleeve: str) -> str:
    return placed(
        *GRIP,
        holding,
        inked("M-36 29Q-28 14-14 5L-4 16Q-10 22-13 29Z", sleeve),
        inked("M-13 6Q-11-4-4-8Q0-10 1-7Q7-7 6.5-3Q8 2 6 7Q4 11-5 13Z", skin),
        line("M-3-5L1-7M0-2.5H6M0 1.5H6.5M0 5.5H6", darker(skin, 0.55), 0.7),
        inked("M-14 3L-2 14L-5 18L-17 7Z", GOLD),
    )


def brocade(colour: str = GOLD) -> str:
    """Little woven flowers on the near sleeve."""
    flowers = ((76, 163), (80, 151), (88, 161))
    petals = ((x + dx, y + dy) for x, y in flowers for dx, dy in on_circle(4, 1.7))
    return dots(petals, 1.2, colour)
