"""Extract every text of the window into the translators' template: python -m tools.messages"""

from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import write_po

from tools.project import ROOT

TEMPLATE = ROOT / "assets" / "locale" / "rummy.pot"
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


def main() -> None:
    catalog = extracted()
    TEMPLATE.parent.mkdir(exist_ok=True)
    TEMPLATE.write_bytes(template_of(catalog))
    print(f"{len(catalog)} texts in {TEMPLATE.relative_to(ROOT)}")


if __name__ == "__main__":
    main()
