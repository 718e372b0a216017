"""Names the file that each drawing goes to."""

from itertools import product

from tools.art.cards.backs import BACKS, back
from tools.art.cards.faces import RANKS, face, joker
from tools.art.cards.plain_faces import plain_face, plain_joker
from tools.art.cards.suits import FOUR_COLOUR_SUITS, SUITS
from tools.art.cards.tour_backs import place_backs
from tools.art.icons import icons
from tools.art.logo import logo
from tools.art.places.pictures import places
from tools.art.portraits.catalogue import portraits
from tools.art.trophies.catalogue import trophies


def drawings() -> dict[str, str]:
    """Every SVG document, by its path inside the assets folder."""
    documents = {"cards/JK": joker(), "logo": logo()}
    documents["cards/plain/JK"] = plain_joker()
    for folder, suits in (("", SUITS), ("four-colour/", FOUR_COLOUR_SUITS)):
        for suit, rank in product(suits, RANKS):
            documents[f"cards/{folder}{rank}{suit.letter}"] = face(rank, suit)
            documents[f"cards/plain/{folder}{rank}{suit.letter}"] = plain_face(rank, suit)
    documents |= {f"cards/back-{name}": back(colours) for name, colours in BACKS.items()}
    documents |= {f"cards/back-{name}": svg for name, svg in place_backs().items()}
    documents |= {f"places/{name}": svg for name, svg in places().items()}
    documents |= {f"trophies/{name}": svg for name, svg in trophies().items()}
    documents |= {f"portraits/{name}": svg for name, svg in portraits().items()}
    documents |= {f"icons/{name}": svg for name, svg in icons().items()}
    return {f"{name}.svg": svg for name, svg in documents.items()}
