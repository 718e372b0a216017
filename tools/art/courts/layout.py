"""Stands a king, queen or jack in the window, and again upside down."""

from tools.art.cards.stock import CENTRE, double_headed, window
from tools.art.cards.suits import Suit
from tools.art.courts.jacks import JACKS
from tools.art.courts.kings import KINGS
from tools.art.courts.queens import QUEENS
from tools.art.palette import GOLD, INK, PAPER, darker, mix
from tools.art.svg import disc, dots, shape

COURTS = {"J": JACKS, "Q": QUEENS, "K": KINGS}


def _ground(rank: str, suit: Suit) -> str:
    """Deeper with rank, which still shows on a card too small for a face."""
    return {"J": suit.sky, "Q": mix(suit.sky, suit.robe, 0.3), "K": darker(suit.robe, 0.48)}[rank]


def court(rank: str, suit: Suit) -> str:
    sash = shape("M68 170H182V180H68Z", GOLD, INK, 0.9) + dots(
        [(125 + side * x, 175) for side in (-1, 1) for x in range(22, 56, 7)], 1.8, suit.accent
    )
    return (
        window(_ground(rank, suit))
        + double_headed(COURTS[rank][suit.letter](suit))
        + sash
        + disc(*CENTRE, 15, GOLD, INK, 0.9)
        + disc(*CENTRE, 12, PAPER)
        + suit.pip(*CENTRE, 16.5)
    )
