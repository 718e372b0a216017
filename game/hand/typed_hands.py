"""A hand as someone has typed, pasted or picked it, for Check a hand."""

import re
from typing import NamedTuple

from game.engine.cards import Cards
from game.engine.notation import NotationError, as_copies, parse_faces, parse_wild

LONGEST_TEXT = 240


class Typed(NamedTuple):
    cards: Cards
    """Those before any error."""
    error: NotationError | None = None


def cards_in(text: str) -> Typed:
    try:
        return Typed(as_copies(parse_faces(re.sub('["-]', " ", text))))
    except NotationError as error:
        return Typed(cards_in(" ".join(text.split()[:-1])).cards, error)


def wild_and_rest(text: str) -> tuple[int | None, str]:
    """A line may start with the wild rank, as in `7 | 4H 5H ...`."""
    first, bar, rest = text.partition("|")
    if bar and cards_in(first).error:
        try:
            return parse_wild(first), rest.lstrip()
        except NotationError:
            pass
    return None, text
