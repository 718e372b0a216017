"""Lays out the faces of the cards."""

from tools.art.aces import ace
from tools.art.courts import COURTS
from tools.art.jester import jester
from tools.art.lettering import lettering
from tools.art.palette import VIOLET
from tools.art.stock import CENTRE, card, double_headed
from tools.art.suits import Suit
from tools.art.svg import Point, placed

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")

# Cards overlap in the hand, so only the strip left of x = 64 shows. It holds the index, and
# below that it stays clear for the game's badges.
INDEX_X = 35

PIP_SIZE = 47
LEFT, MIDDLE, RIGHT = -34, 0, 34


def _column(x: float, *rows: float) -> list[Point]:
    return [(x, y) for y in rows]


def _sides(*rows: float) -> list[Point]:
    return _column(LEFT, *rows) + _column(RIGHT, *rows)


# Measured from the centre of the card.
PIP_PLACES = {
    "2": _column(MIDDLE, -95, 95),
    "3": _column(MIDDLE, -105, 0, 105),
    "4": _sides(-105, 105),
    "5": _sides(-105, 105) + _column(MIDDLE, 0),
    "6": _sides(-105, 0, 105),
    "7": _sides(-105, 0, 105) + _column(MIDDLE, -53),
    "8": _sides(-105, 0, 105) + _column(MIDDLE, -53, 53),
    "9": _sides(-123, -45, 45, 123) + _column(MIDDLE, 0),
    "10": _sides(-126, -38, 38, 126) + _column(MIDDLE, -82, 82),
}


def _index(rank: str, suit: Suit) -> str:
    return lettering(rank, INDEX_X, 64, 50, suit.ink) + suit.pip(INDEX_X, 99, 46)


def _body(rank: str, suit: Suit) -> str:
    if rank == "A":
        return placed(*CENTRE, ace(suit))
    if rank in COURTS:
        return COURTS[rank](suit)
    pips = (suit.pip(x, y, PIP_SIZE, turn=180 if y > 0 else 0) for x, y in PIP_PLACES[rank])
    return placed(*CENTRE, *pips)


def face(rank: str, suit: Suit) -> str:
    return card(_body(rank, suit), double_headed(_index(rank, suit)))


def joker() -> str:
    index = (
        lettering(letter, 31, 47 + 40 * row, 33, VIOLET, weight="Bold")
        for row, letter in enumerate("JOKER")
    )
    return card(jester(), double_headed(*index))
