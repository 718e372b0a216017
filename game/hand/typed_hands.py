"""Parsing a hand that was typed, pasted or picked on the "Check a hand" screen."""

import re
from contextlib import suppress
from typing import NamedTuple

from game.engine.cards import Cards
from game.engine.notation import WORDS, Mistyped, NotationError, parse_cards, parse_wild

LONGEST_TEXT = 240


class TypedHand(NamedTuple):
    cards: Cards
    """The cards that were read before the first error, if there was one."""
    error: NotationError | None = None


def cards_in(text: str) -> TypedHand:
    """Parse text as it is being typed, allowing an unfinished last word like `hea` or `K♦K`."""
    typed = _parse(text)
    if typed.error is None or text[-1].isspace():
        return typed
    last = text.split()[-1]
    for word in (word for word in WORDS if word.startswith(last.upper())):
        whole = _parse(text + word[len(last) :])
        if whole.error is None or whole.error.reason is Mistyped.NO_SUIT:
            return whole
    lacks_a_suit = typed.error.text == last and not _parse(text + "H").error
    return typed._replace(error=NotationError(Mistyped.NO_SUIT, last)) if lacks_a_suit else typed


def _parse(text: str) -> TypedHand:
    try:
        return TypedHand(parse_cards(re.sub('["-]', " ", text)))
    except NotationError as error:
        return TypedHand(_parse(" ".join(text.split()[:-1])).cards, error)


def wild_and_rest(text: str) -> tuple[int | None, str]:
    """Split a line such as `7 | 4H 5H ...` into its wild rank, or None, and the rest."""
    first, bar, rest = text.partition("|")
    if bar and _parse(first).error:
        with suppress(NotationError):
            return parse_wild(first), rest.lstrip()
    return None, text
