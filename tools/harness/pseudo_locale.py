"""A made-up language without one plain letter, in which a text that skips the catalogue shows."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from string import ascii_lowercase, ascii_uppercase

from babel.messages.mofile import write_mo

from game.words import catalogue
from tools.messages import TEMPLATE, read_catalog

LETTERS = "áþçđéƒğņíįķłňñóþøřšťúųŵæýž" + "ÁÞÇĐÉĘĞŅÍĮĶŁŇÑÓÞØŘŠŤÚŲŴÆÝŽ"
"""For a to z and A to Z. Poppins has them all."""
_ACCENTS = str.maketrans(ascii_lowercase + ascii_uppercase, LETTERS)
_FIELD_OR_LETTER = re.compile(r"(\{.*?\})|[a-zA-Z]")
_NO_WORD = re.compile(r"\b(JK|\d*[A-Z])\b|\S*[/\\]\S*[/\\]\S*")
"""A card's index, a typed card, the letter on a key, or a path."""


def accented(text: str) -> str:
    return _FIELD_OR_LETTER.sub(lambda found: found[1] or found[0].translate(_ACCENTS), text)


@contextmanager
def pseudo_locale() -> Iterator[None]:
    """It is compiled from the template, so a text that Babel missed stays English too."""
    texts = read_catalog(TEMPLATE)
    for text in texts:
        if text.id:
            text.string = tuple(map(accented, text.id)) if text.pluralizable else accented(text.id)
    compiled = BytesIO()
    write_mo(compiled, texts)
    catalogue.use_translations(GNUTranslations(BytesIO(compiled.getvalue())))
    try:
        yield
    finally:
        catalogue.use_translations(NullTranslations())


def has_english(line: str, names: Iterable[str]) -> bool:
    """Whether a plain letter is left, outside these names."""
    words = re.findall(r"\w+", _NO_WORD.sub(" ", line))
    return any(re.search("[a-zA-Z]", word) for word in set(words) - set(names))
