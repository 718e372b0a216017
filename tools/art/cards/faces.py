"""Lays out the faces of the cards."""

from tools.art.cards.aces import ace
from tools.art.cards.jester import jester
from tools.art.cards.pips import pips
from tools.art.cards.stock import CENTRE, card, double_headed
from tools.art.cards.suits import Suit
from tools.art.courts.layout import COURTS, court
from tools.art.lettering import lettering
from tools.art.palette import VIOLET
from tools.art.svg import placed

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")

# Cards overlap in the hand, so only the strip left of x = 64 shows. It holds the index, and
# below that it stays clear for the game's badges.
INDEX_X = 35


def _index(rank: str, suit: Suit) -> str:
    return lettering(rank, INDEX_X, 64, 50, suit.ink) + suit.pip(INDEX_X, 101, 45)


def _body(rank: str, suit: Suit) -> str:
    if rank == "A":
        return placed(*CENTRE, ace(suit))
    if rank in COURTS:
        return court(rank, suit)
    return pips(rank, suit)


def face(rank: str, suit: Suit) -> str:
    return card(_body(rank, suit), double_headed(_index(rank, suit)))


def joker() -> str:
    index = (
        lettering(letter, 31, 47 + 40 * row, 33, VIOLET, weight="Bold")
        for row, letter in enumerate("JOKER")
    )
    return card(jester(), double_headed(*index))
