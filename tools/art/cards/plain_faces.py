"""The plain faces of the large view, on which the index fills the strip that shows in a hand."""

from tools.art.cards.stock import card
from tools.art.cards.suits import Suit
from tools.art.lettering import lettering
from tools.art.palette import VIOLET

INDEX_X, INDEX_WIDTH = 53, 86


def plain_face(rank: str, suit: Suit) -> str:
    index = lettering(rank, INDEX_X, 104, 86, suit.ink, INDEX_WIDTH, "Bold")
    return card(index, suit.pip(INDEX_X, 166, INDEX_WIDTH), suit.pip(178, 275, 104))


def plain_joker() -> str:
    letters = (
        lettering(letter, INDEX_X, 68 + 65 * row, 53, VIOLET, INDEX_WIDTH, "Bold")
        for row, letter in enumerate("JOKER")
    )
    return card(*letters)
