"""A hand as someone has typed, pasted or picked it, for Check a hand."""

import re
from typing import NamedTuple

from game.engine.cards import Cards
from game.engine.notation import WORDS, Mistyped, NotationError, as_copies, parse_faces, parse_wild

LONGEST_TEXT = 240


class Typed(NamedTuple):
    cards: Cards
    """Those before any error."""
    error: NotationError | None = None


def cards_in(text: str) -> Typed:
    """A last word that is half typed, such as `hea` or `K♦K`, is no mistake."""
    typed = _read(text)
    if typed.error is None or text[-1].isspace():
        return typed
    last = text.split()[-1]
    for word in (word for word in WORDS if word.startswith(last.upper())):
        whole = _read(text + word[len(last) :])
        if whole.error is None or whole.error.reason is Mistyped.NO_SUIT:
            return whole
    lacks_a_suit = typed.error.text == last and not _read(text + "H").error
    return typed._replace(error=NotationError(Mistyped.NO_SUIT, last)) if lacks_a_suit else typed


def _read(text: str) -> Typed:
    try:
        return Typed(as_copies(parse_faces(re.sub('["-]', " ", text))))
    except NotationError as error:
        return Typed(_read(" ".join(text.split()[:-1])).cards, error)


def wild_and_rest(text: str) -> tuple[int | None, str]:
    """A line may start with the wild rank, as in `7 | 4H 5H ...`."""
    first, bar, rest = text.partition("|")
    if bar and _read(first).error:
        try:
            return parse_wild(first), rest.lstrip()
        except NotationError:
            pass
    return None, text
