"""Each suit's pip and the colours of its court."""

from dataclasses import dataclass, replace

from tools.art.palette import EMERALD, RUBY, SAFFRON, SAPPHIRE, TEAL
from tools.art.svg import placed, shape

# Each fills a box of 100 by 100 about the origin.
PIP_OUTLINES = {
    "S": "M0-50C12-30 46-14 46 11C46 35 17 41 4 22Q6 41 18 50H-18Q-6 41-4 22"
    "C-17 41-46 35-46 11C-46-14-12-30 0-50Z",
    "H": "M0 48C-13 26-49 6-49-21C-49-52-10-56 0-25C10-56 49-52 49-21C49 6 13 26 0 48Z",
    "D": "M0-50Q18-22 42 0Q18 22 0 50Q-18 22-42 0Q-18-22 0-50Z",
    "C": "M-14-9A23 23 0 1 1 14-9L13-7A23 23 0 1 1 4 20Q6 41 18 50H-18Q-6 41-4 20"
    "A23 23 0 1 1-13-7Z",
}
BLACK = "#1b2233"


@dataclass(frozen=True)
class Suit:
    letter: str
    ink: str
    robe: str
    accent: str
    sky: str

    def pip(self, x: float, y: float, size: float, turn: float = 0, fill: str = "") -> str:
        outline = shape(PIP_OUTLINES[self.letter], fill or self.ink)
        return placed(x, y, outline, scale=size / 100, turn=turn)


SPADES = Suit("S", BLACK, robe="#2c3170", accent="#8d4fc4", sky="#d5dcf3")
HEARTS = Suit("H", RUBY, robe=RUBY, accent=EMERALD, sky="#fbdcd0")
DIAMONDS = Suit("D", RUBY, robe="#e85f17", accent="#b3175a", sky="#fdeab9")
CLUBS = Suit("C", BLACK, robe="#14525c", accent=SAFFRON, sky="#cfe9e2")

SUITS = (SPADES, HEARTS, DIAMONDS, CLUBS)
FOUR_COLOUR_SUITS = (
    replace(DIAMONDS, ink="#1560cf", robe=SAPPHIRE, accent=TEAL, sky="#d0e8fb"),
    replace(CLUBS, ink="#0f8038", robe="#1a8040", sky="#dff0c8"),
)
