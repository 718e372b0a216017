"""Names the file that each drawing goes to."""

from tools.art.cards.backs import BACKS, back
from tools.art.cards.faces import RANKS, face, joker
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
    for folder, suits in (("cards", SUITS), ("cards/four-colour", FOUR_COLOUR_SUITS)):
        for suit in suits:
            documents |= {f"{folder}/{rank}{suit.letter}": face(rank, suit) for rank in RANKS}
    documents |= {f"cards/back-{name}": back(colours) for name, colours in BACKS.items()}
    documents |= {f"cards/back-{name}": svg for name, svg in place_backs().items()}
    documents |= {f"places/{name}": svg for name, svg in places().items()}
    documents |= {f"trophies/{name}": svg for name, svg in trophies().items()}
    documents |= {f"portraits/{name}": svg for name, svg in portraits().items()}
    documents |= {f"icons/{name}": svg for name, svg in icons().items()}
    return {f"{name}.svg": svg for name, svg in documents.items()}
