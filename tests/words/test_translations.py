import re
from gettext import GNUTranslations
from io import BytesIO
from string import Formatter
from typing import get_args, get_type_hints

import pytest
from babel.messages.mofile import write_mo

from game.storage.settings import Settings
from game.words.languages import LANGUAGES
from tools.messages import TEMPLATE, TRANSLATED, forms, po_file, read_catalog, unfinished

UPDATE = "run python -m tools.messages"


@pytest.fixture(scope="module", params=TRANSLATED)
def language(request):
    return request.param


@pytest.fixture(scope="module")
def catalog(language):
    return read_catalog(po_file(language))


def fields(text):
    return {tuple(field) for _, *field in Formatter().parse(text) if field[0] is not None}


def cards(text):
    return sorted(re.findall("(?:10|[2-9JQKA])[♠♥♣♦]", text))


def test_every_language_can_be_stored():
    assert get_args(get_type_hints(Settings)["language"]) == tuple(LANGUAGES)


def test_no_text_is_missing_or_stale(catalog):
    wanted = {(text.context, text.id) for text in read_catalog(TEMPLATE)}
    assert {(text.context, text.id) for text in catalog} == wanted, UPDATE
    assert not [text.id for text in unfinished(catalog)]


def test_the_compiled_catalogue_is_up_to_date(language, catalog):
    fresh = BytesIO()
    write_mo(fresh, catalog)
    files = fresh.getvalue(), po_file(language).with_suffix(".mo").read_bytes()
    # The empty text is the header, which an editor writes in its own way.
    wanted, found = (GNUTranslations(BytesIO(file))._catalog | {"": ""} for file in files)
    assert found == wanted, UPDATE


def test_a_translation_has_the_fields_and_the_cards_of_its_english(catalog):
    """A singular may give its count in words, or keep the plural's field."""
    faults = [
        said
        for text in catalog
        if text.id
        for english, said in zip(forms(text.id), forms(text.string), strict=True)
        if fields(said) not in (fields(english), fields(forms(text.id)[-1]))
        or cards(said) != cards(english)
    ]
    assert not faults
