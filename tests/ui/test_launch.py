"""One window owns the folder, and a launch that fails says so."""

import subprocess
import sys

import pygame
import pytest

from game.storage.folder import AlreadyOpen, locked
from game.storage.saved_match import write_match
from game.ui import launch
from game.ui.app import App
from game.ui.window import Window
from tests.progress.test_statistics import scripted
from tools.project import ROOT


@pytest.fixture(autouse=True)
def quick_and_in_this_process(monkeypatch, worker):
    monkeypatch.setattr("game.storage.folder.LOCK_SECONDS", 0)
    monkeypatch.setattr(launch, "keep_frames_even", lambda: None)
    monkeypatch.setattr(launch, "Worker", lambda: worker)


@pytest.fixture
def files(home, in_progress):
    """Lists a folder that a window with the right to write would change."""
    write_match(home / "current.json", in_progress.saved)
    write_match(home / "set-aside" / "1-current.json", scripted("drop"))
    (home / "settings.json").write_text('{"name": "Asha", "volume": "loud"}')
    return lambda: {path: path.read_bytes() for path in home.rglob("*.json")}


def test_a_second_launch_says_that_the_game_is_open_and_ends(home, files, run_rummy, monkeypatch):
    def run(app):
        while app.running:
            app.frame([], 1)
        shown.extend(line for line, _ in app.canvas.texts)

    before, shown = files(), []
    monkeypatch.setattr(App, "run", run)
    with locked(home):
        assert run_rummy() == (2, "", "rummy: the game is already open in another window\n")
    assert "The game is already open in another window." in shown and files() == before


@pytest.mark.parametrize("settings", [None, "not JSON"])
def test_a_replay_opens_beside_the_game_and_writes_nothing(
    home, files, run_rummy, monkeypatch, settings
):
    def resize_and_mute(app):
        app.window.resize((1000, 640))
        app.change_settings(muted=True)
        for _ in range(3):
            app.frame([], 1)
        assert app.settings.window == (1000, 640)

    if settings:
        (home / "settings.json").write_text(settings)
    before = files()
    monkeypatch.setattr(App, "run", resize_and_mute)
    with locked(home):
        assert run_rummy("replay", home / "set-aside" / "1-current.json") == (0, "", "")
    assert files() == before


def test_a_crash_leaves_the_folder_unlocked(home):
    code = (
        "from game.storage.folder import locked, user_folder\n"
        "with locked(user_folder()): print(flush=True); input()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", code], cwd=ROOT, **pipes) as owner:
        owner.stdout.readline()
        with pytest.raises(AlreadyOpen), locked(home):
            pass
        owner.kill()
    with locked(home):
        pass


@pytest.mark.parametrize(
    "broken", [(Window, "__init__"), (App, "run")], ids=["at once", "for good"]
)
def test_an_error_that_ends_the_game_is_logged_and_shown(home, run_rummy, monkeypatch, broken):
    def fail(*_):
        raise ValueError("no room for a window")

    boxes = []
    monkeypatch.setattr(*broken, fail)
    monkeypatch.setattr(pygame.display, "message_box", lambda _, text, kind: boxes.append(text))
    status, _, errors = run_rummy()
    log = max((home / "logs").iterdir())
    assert status == 1 and "no room for a window" in log.read_text()
    assert str(log) in errors and str(log) in boxes[0]
