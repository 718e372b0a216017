"""Bring the catalogues up to date: python -m tools.messages

Every text of the window goes into the translators' template, and from there into each language's
.po file, which is then compiled into the .mo file that the game reads.
"""

from collections.abc import Iterator, Sequence
from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from game.words.languages import LANGUAGES
from tools.project import ROOT

TEMPLATE = ROOT / "assets" / "locale" / "rummy.pot"
TRANSLATED = [language for language in LANGUAGES if language != "en"]
KEYWORDS = {"say": (1,), "later": (1,), "say_count": (1, 2), "say_as": ((1, "c"), 2)}
HEADER = b"""# The texts of Indian Rummy. Made by `python -m tools.messages`; see docs/words.md.
msgid ""
msgstr "Content-Type: text/plain; charset=utf-8\\n"

"""
"""Babel's own header holds the time, and would differ in every run."""


def sources() -> Iterator[Path]:
    """The commands speak English only, so their texts are left out."""
    for path in sorted((ROOT / "game").rglob("*.py"), key=Path.as_posix):
        if not path.is_relative_to(ROOT / "game" / "cli"):
            yield path


def extracted() -> Catalog:
    catalog = Catalog()
    for path in sources():
        for _, text, _, context in extract_from_file("python", path, KEYWORDS):
            place = path.relative_to(ROOT).as_posix(), None
            catalog.add(text, locations=[place], context=context)
    return catalog


def template_of(catalog: Catalog) -> bytes:
    file = BytesIO()
    write_po(file, catalog, width=100, omit_header=True, include_lineno=False)
    return HEADER + file.getvalue().rstrip() + b"\n"


def po_file(language: str) -> Path:
    return TEMPLATE.parent / language / "LC_MESSAGES" / "rummy.po"


def read_catalog(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def unfinished(catalog: Catalog) -> list[Message]:
    """The texts with no translation, or with that of an English text that has since changed."""
    return [text for text in catalog if text.id and (text.fuzzy or not all(forms(text.string)))]


def forms(text: str | Sequence[str] | None) -> list[str]:
    """A text alone, or its singular and plural."""
    return [text] if isinstance(text, str) else list(text or [""])


def update(language: str, template: Catalog) -> Catalog:
    path = po_file(language)
    catalog = read_catalog(path) if path.exists() else Catalog(locale=language, fuzzy=False)
    catalog.update(template, update_creation_date=False)
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as po, path.with_suffix(".mo").open("wb") as mo:
        write_po(po, catalog, width=100, ignore_obsolete=True, include_lineno=False)
        write_mo(mo, catalog)
    return catalog


def main() -> None:
    template = extracted()
    TEMPLATE.write_bytes(template_of(template))
    print(f"{len(template)} texts in {TEMPLATE.relative_to(ROOT)}")
    for language in TRANSLATED:
        left = unfinished(update(language, template))
        print(f"{len(left)} to translate in {po_file(language).relative_to(ROOT)}")


if __name__ == "__main__":
    main()
