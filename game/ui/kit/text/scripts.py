"""Splits text into runs of one script, and into grapheme clusters that must stay whole."""

import re
from collections.abc import Iterator
from itertools import accumulate
from string import ascii_letters

from game.engine.notation import SUIT_SYMBOLS

JOINERS = "\N{ZERO WIDTH NON-JOINER}\N{ZERO WIDTH JOINER}"
LATIN, SUIT = "Latn", "suit"
_SCRIPTS = ("Deva", "Beng", "Guru", "Gujr", "Orya", "Taml", "Telu", "Knda", "Mlym")
"""The Indian scripts in Unicode's order. Each has 128 code points, starting from U+0900."""
_SCRIPT_OF_LANGUAGE = {"hi": "Deva", "ta": "Taml", "te": "Telu"}
_LETTERS = {
    script: f"{chr(0x900 + 128 * index)}-{chr(0x97F + 128 * index)}"
    for index, script in enumerate(_SCRIPTS)
}
_RUN = re.compile(
    "".join(f"(?P<{script}>[{span}][{span}{JOINERS}]*)|" for script, span in _LETTERS.items())
    + f"(?P<{SUIT}>[{SUIT_SYMBOLS}])|(?P<{LATIN}>[^{SUIT_SYMBOLS}{''.join(_LETTERS.values())}]+)"
)
_CLUSTER = r"(?:க்(?=ஷ)|[ஸஶ]்(?=ரீ))?\X"
"""Matches a grapheme cluster, and keeps whole two Tamil ligatures that Unicode would split."""


def is_shown(char: str) -> bool:
    return char.isprintable() or char in JOINERS


def alphabet_of(language: str) -> str:
    if language not in _SCRIPT_OF_LANGUAGE:
        return ascii_letters
    first = ord(_LETTERS[_SCRIPT_OF_LANGUAGE[language]][0])
    return "".join(filter(str.isprintable, map(chr, range(first, first + 80))))


def script_runs(text: str) -> Iterator[tuple[str, str]]:
    """Split text into (run, ISO 15924 script code) pairs. A suit symbol is a run of its own."""
    shown = "".join(char if is_shown(char) else " " for char in text)
    return ((run[0], str(run.lastgroup)) for run in _RUN.finditer(shown))


def grapheme_clusters(text: str) -> list[str]:
    import regex  # It is slow to import, and is needed only for text that does not fit.

    return regex.findall(_CLUSTER, text)


def truncated(text: str, most: int) -> str:
    """The text cut to at most `most` code points, without splitting a grapheme cluster."""
    if len(text) <= most:
        return text
    ends = accumulate(map(len, grapheme_clusters(text)), initial=0)
    return text[: max(end for end in ends if end <= most)]
