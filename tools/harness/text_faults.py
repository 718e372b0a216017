"""What is wrong with the text on a screen."""

import re
from collections.abc import Iterator
from functools import cache

from pygame import Rect

from game.words.languages import LANGUAGES, WORD_FOR_LANGUAGE
from tools.harness.driver import Driver
from tools.harness.ink import ink_faults, inked_lines
from tools.harness.pseudo_locale import has_english
from tools.messages import TEMPLATE, forms, po_file, read_catalog


@cache
def waiting_words(language: str) -> tuple[str, ...]:
    """The ends of the texts that trail off by themselves, as "Reviewing…" does."""
    texts = read_catalog(TEMPLATE if language == "en" else po_file(language))
    written = (form for text in texts for form in forms(text.id) + forms(text.string))
    return tuple(form.split()[-1] for form in written if form.endswith("…"))


def faults(game: Driver) -> Iterator[str]:
    canvas, waits = game.app.canvas, waiting_words(game.app.settings.language)
    window, lines = Rect((0, 0), canvas.pixels), inked_lines(canvas)
    for line in lines:
        if not window.contains(line.rect):
            yield f"outside the window: {line.text}"
        if line.text.endswith("…") and not line.text.endswith(waits) and "WWW" not in line.text:
            yield f"cut short: {line.text}"
    yield from ink_faults(canvas, lines)


def faults_in_large_text(game: Driver) -> list[str]:
    """The screen is laid out again, and not painted."""
    game.app.change_settings(text_size="large")
    game.app.refresh()
    found = list(faults(game))
    game.app.change_settings(text_size="small")
    game.app.refresh()
    return found


def untranslated(game: Driver) -> Iterator[str]:
    """In the made-up language: the lines that did not pass through the catalogue."""
    names = (LANGUAGES["en"], *WORD_FOR_LANGUAGE.split())
    for text, _ in game.app.canvas.texts:
        # These are LONG_NAME, whole or cut short, and the lines of a challenge's code.
        if has_english(re.sub(r"^[A-Z1-7]+$|W{3,}", "", text), names):
            yield f"not from the catalogue: {text}"
