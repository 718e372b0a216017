"""The ace: one great pip in a lotus medallion, drawn about the origin."""

from tools.art.cards.suits import PIP_OUTLINES, Suit
from tools.art.ornaments import petal
from tools.art.palette import DEEP_GOLD, GOLD, PALE_GOLD, PAPER
from tools.art.svg import around, disc, dots, line, mirrored, on_circle, placed, shape


def _finial(suit: Suit) -> str:
    """A lotus and scrolls that rise from the top of the medallion."""
    scroll = "M0-62C8-78 24-84 34-74C41-66 33-57 27-62C23-66 28-71 31-68"
    leaf = shape(petal(0, 30, 8), GOLD, DEEP_GOLD)
    return (
        mirrored(0, line(scroll, DEEP_GOLD, 1.8), placed(0, -80, leaf, turn=58))
        + mirrored(0, placed(0, -78, shape(petal(0, 38, 10), suit.sky, DEEP_GOLD), turn=29))
        + shape(petal(74, 126, 13), suit.ink, DEEP_GOLD, 1.2)
        + shape(petal(86, 112, 5), GOLD)
        + disc(0, -133, 3.2, DEEP_GOLD)
        + disc(0, -141, 2, DEEP_GOLD)
        + disc(0, -76, 5, GOLD, DEEP_GOLD)
    )


def ace(suit: Suit) -> str:
    inlay = line(PIP_OUTLINES[suit.letter], PALE_GOLD, 1.8)
    return (
        around(2, _finial(suit))
        + dots(on_circle(28, 53.5), 5.5, DEEP_GOLD)
        + dots(on_circle(28, 53.5), 4.3, GOLD)
        + disc(0, 0, 53, PAPER, DEEP_GOLD, 1.4)
        + suit.pip(0, 0, 82)
        + placed(0, 0, inlay, scale=0.6)
        + around(4, shape(petal(1, 13, 4), GOLD))
    )
