"""Bring the catalogues up to date: python -m tools.messages

Every text of the window goes into the translators' template, and from there into each language's
.po file, which is then compiled into the .mo file that the game reads.
"""

from collections.abc import Sequence
from contextlib import chdir
from pathlib import Path

from babel.messages.catalog import Catalog, Message
from babel.messages.frontend import CommandLineInterface
from babel.messages.pofile import read_po

from game.words.languages import LANGUAGES
from tools.project import ROOT

TEMPLATE = ROOT / "assets" / "locale" / "rummy.pot"
TRANSLATED = [language for language in LANGUAGES if language != "en"]
KEYWORDS = ("say", "later", "say_count:1,2", "say_as:1c,2")


def pybabel(command: str, *options: object) -> None:
    with chdir(ROOT):
        CommandLineInterface().run(["pybabel", "--quiet", *command.split(), *map(str, options)])


def extract(template: Path) -> None:
    """The commands speak English only. The header is left out, since it holds the time."""
    command = "extract game --ignore-dirs=cli --omit-header --add-location=file --width=100"
    pybabel(command, "--no-default-keywords", *(f"-k{each}" for each in KEYWORDS), "-o", template)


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


def main() -> None:
    extract(TEMPLATE)
    update = "update --init-missing --ignore-obsolete --ignore-pot-creation-date --width=100"
    for language in TRANSLATED:
        catalogue = "--domain=rummy", "-d", TEMPLATE.parent, "-l", language
        pybabel(update, "-i", TEMPLATE, *catalogue)
        pybabel("compile", *catalogue)
        left = unfinished(read_catalog(po_file(language)))
        print(f"{len(left)} to translate in {po_file(language).relative_to(ROOT)}")


if __name__ == "__main__":
    main()
