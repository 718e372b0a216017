"""What is wrong with the text on a screen."""

import re
from collections.abc import Iterator
from functools import cache

from pygame import Rect

from game.engine.notation import SUIT_SYMBOLS
from game.ui.kit.canvas import scale_for
from game.ui.kit.text.fonts import font
from game.ui.kit.text.scripts import LATIN
from game.ui.kit.theme import LEAST_LARGE_TEXT
from game.ui.outline.blocks import Entry, blocks_of
from game.ui.speech.descriptions import description_of
from game.words.languages import LANGUAGES, WORD_FOR_LANGUAGE
from game.words.spoken.cards import in_words
from tools.harness.driver import Driver
from tools.harness.ink import ink_faults, inked_lines
from tools.harness.pseudo_locale import has_english
from tools.messages import TEMPLATE, forms, po_file, read_catalog

LEAST_TARGET, LEAST_LARGE_WINDOW = 44, (1280, 720)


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
    if canvas.is_large:
        yield from _too_small(game)


def _too_small(game: Driver) -> Iterator[str]:
    canvas = game.app.canvas
    least = font(canvas.px(LEAST_LARGE_TEXT), "Regular", LATIN).get_height()
    for line in inked_lines(canvas):
        if canvas.items[line.layer][0].get_abs_parent().height < least:
            yield f"small text: {line.text}"
    for control in canvas.controls.all.values():
        if min(control.rect.size) * scale_for(LEAST_LARGE_WINDOW) < LEAST_TARGET:
            yield f"small target: {control.name}"


def faults_by_ear(game: Driver) -> Iterator[str]:
    """The controls that say nothing, and any card or suit that speech would leave as a sign."""
    canvas = game.app.canvas
    blocks = blocks_of(canvas.outline)
    outlined = {block.control.name for block in blocks if isinstance(block, Entry)}
    for control in canvas.controls.all.values():
        if control.name not in outlined or not re.search(r"\w", control.label):
            yield f"says nothing: {control.name}"
    for words in (*game.heard(), *(in_words(description_of(block)) for block in blocks)):
        if re.search(f"[{SUIT_SYMBOLS}·]", words):
            yield f"left as a sign: {words}"


def faults_of_both_aids(game: Driver) -> list[str]:
    """The screen is laid out again in the large view, with speech on, and not painted."""
    game.app.change_settings(large_view=True, speech="table")
    game.app.refresh()
    found = [*faults(game), *faults_by_ear(game)]
    game.app.change_settings(large_view=False, speech="off")
    game.app.refresh()
    return found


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
        # These are LONG_NAME, whole or cut short, the lines of a challenge's code, and fonts.
        if has_english(re.sub(r"^[A-Z1-7]+$|W{3,}|^Noto Sans .*", "", text), names):
            yield f"not from the catalogue: {text}"
