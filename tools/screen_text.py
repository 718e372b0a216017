"""Check the text of every screen in each language: python -m tools.screen_text

Each screen is checked in the smallest window as it is, in large text, and in the large view with
speech. No picture is kept; `tools.screens` takes those.
"""

import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from game.storage.settings import SMALLEST_WINDOW
from game.words.languages import LANGUAGES
from tools.harness.driver import Driver
from tools.harness.text_faults import faults, faults_in_large_text, faults_of_both_aids
from tools.samples.matches import LONG_NAME, fill_history
from tools.screens import tour

Walk = Callable[[Driver], Iterator[str]]
"""Goes from screen to screen, and yields each one's name once it is showing."""


def faults_along(walk: Walk, language: str, home: Path) -> list[str]:
    found: dict[str, str] = {}
    with Driver(home, SMALLEST_WINDOW, name=LONG_NAME, language=language) as game:
        for name in walk(game):
            game.settle()
            assert game.app.settings.language == language, name
            found |= dict.fromkeys(faults(game), name)
            found |= dict.fromkeys(faults_in_large_text(game), f"{name}, in large text")
            found |= dict.fromkeys(faults_of_both_aids(game), f"{name}, large and spoken")
    return [f"{language} {name}: {fault}" for fault, name in found.items()]


def main() -> bool:
    found = []
    for language in LANGUAGES:
        with TemporaryDirectory() as home:
            fill_history(Path(home), 1)
            found += faults_along(tour, language, Path(home))
    print(*found, f"{len(found)} faults in {', '.join(LANGUAGES)}", sep="\n")
    return bool(found)


if __name__ == "__main__":
    sys.exit(main())
