import gc
import os
import secrets
from functools import lru_cache
from io import BytesIO
from itertools import islice
from random import Random

import pytest

from tools.harness.driver import Driver  # first: it picks the video driver

# isort: split
import pygame

from game.cli.main import main
from game.play.simulation.autoplay import autoplay
from game.storage.saved_match import OpenMatch, SavedMatch
from game.ui.kit import scenery
from game.ui.kit.cache import cached_text
from game.ui.kit.text import fonts
from tools.harness.stand_ins import InlineWorker
from tools.samples.matches import new_record

LONGEST = "test_no_screen_has", "test_every_text_on_every_screen"


def pytest_collection_modifyitems(items):
    """One worker starts on the tours of the screens, which share their sample matches."""
    tours = [item for item in items if item.name.startswith(LONGEST)]
    rest = [item for item in items if item not in tours]
    items[:] = tours + rest
    gc.freeze()  # Or every full collection walks all the tests and modules.
    gc.set_threshold(50_000)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """The user-data folder: no test may touch the real one."""
    monkeypatch.setenv("RUMMY_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def repeatable_match_numbers(monkeypatch):
    """A chance deal, such as a rival's win on the first turn, would fail a test now and then."""
    monkeypatch.setattr(secrets, "randbelow", Random(1).randrange)


@pytest.fixture(autouse=True, scope="session")
def programs_compiled_once(tmp_path_factory):
    """Many tests start the game, which is slow if Python may keep no bytecode."""
    with pytest.MonkeyPatch.context() as patch:
        if os.environ.get("PYTHONDONTWRITEBYTECODE"):
            patch.delenv("PYTHONDONTWRITEBYTECODE")
            patch.setenv("PYTHONPYCACHEPREFIX", str(tmp_path_factory.getbasetemp().parent / "pyc"))
        yield


@pytest.fixture(autouse=True, scope="session")
def pictures_drawn_once():
    """Every test opens its own window, and drawing the same cards again is most of the time."""
    load = pygame.image.load_sized_svg
    remembered = lru_cache(maxsize=3000)(lambda source, size: load(BytesIO(source), size))

    def load_once(file, size):
        is_source = isinstance(file, BytesIO)
        return remembered(file.getvalue(), tuple(size)).copy() if is_source else load(file, size)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(pygame.image, "load_sized_svg", load_once)
        patch.setattr(scenery, "_table", lru_cache(maxsize=8)(scenery._table.__wrapped__))
        patch.setattr(scenery, "_backdrop", lru_cache(maxsize=8)(scenery._backdrop.__wrapped__))
        yield


@pytest.fixture(autouse=True, scope="session")
def letters_drawn_once():
    """Fonts and drawn texts outlive each test's window, as they outlive each screen in the game."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(pygame, "quit", lambda: (pygame.mixer.quit(), pygame.display.quit()))
        patch.setattr(fonts.font, "cache_clear", lambda: None)
        patch.setattr(cached_text, "reset", lambda _: None)
        yield


@pytest.fixture
def nothing_drawn_ahead(monkeypatch):
    """Filling the caches changes no pixel, and takes longer than most tests."""
    for module in ("game.ui.table.controller", "game.ui.screens.review.review"):
        monkeypatch.setattr(f"{module}.preload", lambda *_: None)


@pytest.fixture
def game(home, nothing_drawn_ahead):
    with Driver(home, (960, 600)) as driver:
        yield driver


@pytest.fixture
def worker():
    return InlineWorker()


@pytest.fixture
def in_progress():
    """A saved match a few turns into its first deal, and its state."""
    record, match = next(islice(autoplay(new_record(1)), 6, None))
    return OpenMatch(SavedMatch(record=record), match)


@pytest.fixture
def run_rummy(capsys):
    """Runs the command, and returns its exit status, its output and its errors."""
    return lambda *words: (main(list(map(str, words))), *capsys.readouterr())
