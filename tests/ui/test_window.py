import os
import subprocess
import sys
from contextlib import closing

import pygame
import pytest
from pygame import Rect

from game.storage.settings import Settings
from game.ui import sdl
from game.ui.placement import fitted_on_screen, least_size, without_panels
from game.ui.sound import Sounds
from game.ui.window import Window
from tests.support import stored_settings
from tools.harness import sdl_queue

MAIN, LEFT = Rect(0, 0, 1920, 1040), Rect(-1366, 0, 1366, 768)
LAPTOP_AT_200 = Rect(0, 0, 960, 492)
CENTRED = (320, 176, 1280, 720)


@pytest.mark.parametrize(
    ("place", "areas", "rect"),
    [
        (None, [MAIN, LEFT], CENTRED),
        ((100, 80), [MAIN], (100, 80, 1280, 720)),
        ((-1300, 40), [MAIN, LEFT], (-1300, 40, 1280, 720)),
        ((-1300, 40), [MAIN], CENTRED),
        ((10**30, 0), [MAIN], CENTRED),
        ((1900, -300), [MAIN], (640, 32, 1280, 720)),
        (None, [LAPTOP_AT_200], (0, 32, 960, 460)),
    ],
)
def test_a_window_opens_on_a_monitor_with_room_for_its_title_bar(place, areas, rect):
    assert fitted_on_screen((1280, 720), place, areas) == rect


def test_the_least_size_gives_way_to_a_small_screen(monkeypatch):
    assert least_size([MAIN, LEFT]) == (960, 600)
    monkeypatch.setattr(sdl, "work_areas", lambda: [LAPTOP_AT_200])
    with closing(Window(Settings())) as window:
        assert window.size == (960, 460)


@pytest.mark.parametrize(
    ("usable", "area"),
    [
        (Rect(1366, 0, 0, 1080), (1366, 0, 1920, 1080)),
        (Rect(1366, 0, 1920, 728), (1366, 0, 1920, 1080)),
        (Rect(1430, 28, 1856, 700), (1430, 28, 1856, 1052)),
        (Rect(1366, 0, 1920, 1040), (1366, 0, 1920, 1040)),
    ],
    ids=["a panel between them", "the small one's panel", "both", "its own panel"],
)
def test_under_x11_a_monitor_is_cut_by_its_own_panels_alone(usable, area):
    assert without_panels(Rect(1366, 0, 1920, 1080), usable) == area


def test_the_window_opens_when_x11_calls_nothing_of_a_monitor_usable(monkeypatch):
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "x11")
    monkeypatch.setattr(sdl.library, "SDL_GetDisplayUsableBounds", lambda *_: 0)
    with closing(Window(Settings(window=(980, 610)))) as window:
        assert window.size == (980, 610)


@pytest.mark.parametrize(("hertz", "rate"), [(0, 60), (60, 60), (120, 120), (240, 144)])
def test_what_moves_is_drawn_at_the_monitors_rate(game, monkeypatch, hertz, rate):
    monkeypatch.setattr(pygame.display, "get_desktop_refresh_rates", lambda: [hertz])
    game.move((5, 5))
    assert game.app.frame_rate == rate
    game.wait(1)
    assert game.app.frame_rate == 20


def test_sound_returns_when_its_device_does(game, monkeypatch):
    def look_for_a_device():
        game.frame()
        game.app.sounds.wait()

    opened, init = [], pygame.mixer.init
    monkeypatch.setattr("game.ui.sound.RETRY_SECONDS", 0)
    game.app.sounds.open()
    monkeypatch.setattr(pygame.mixer, "init", lambda **format: opened.append(init(**format)))
    sdl_queue.audio_device_removed(was_open=False)
    look_for_a_device()
    sdl_queue.audio_device_removed(was_open=True)
    with monkeypatch.context() as patch:
        patch.setattr(sdl, "has_audio_output", lambda: False)
        look_for_a_device()
    assert not opened
    for _ in range(3):
        look_for_a_device()
    game.app.sound("win")
    assert len(opened) == 1 and pygame.mixer.get_busy()


def test_sdl_tells_where_the_monitors_are(game):
    assert sdl.work_areas() == [Rect((0, 0), pygame.display.get_desktop_sizes()[0])]


def test_a_window_opens_as_it_was_left():
    settings = Settings(window=(980, 610), window_place=(20, 70), full_screen=True)
    with closing(Window(settings)) as window:
        assert window.full_screen
        window.toggle_full_screen()
        assert not window.to_remember(0)
        state = window.to_remember(1)
    assert (state["window"], state["window_place"]) == ((980, 610), (20, 70))


@pytest.mark.parametrize("flag", [sdl.MAXIMISED, sdl.MINIMISED])
def test_the_ordinary_size_outlasts_maximising_and_minimising(game, monkeypatch, flag):
    monkeypatch.setattr(sdl, "window_flags", lambda _: flag)
    game.resize((1024, 740))
    stored = stored_settings(game.app.store.folder)
    assert (stored.window, stored.maximised) == ((960, 600), flag == sdl.MAXIMISED)


def test_full_screen_is_stored(game):
    for expected in (True, False):
        game.key("f11")
        game.wait(0.5)
        stored = stored_settings(game.app.store.folder)
        assert (stored.full_screen, stored.window) == (expected, (960, 600))


def test_the_screen_saver_may_start(game):
    assert pygame.display.get_allow_screensaver()


def test_windows_gets_the_audio_driver_that_fails_at_once(monkeypatch):
    asked = []

    def no_device(**_):
        asked.append(os.environ.get("SDL_AUDIODRIVER"))
        raise pygame.error("no audio device")

    monkeypatch.delenv("SDL_AUDIODRIVER")
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(pygame.mixer, "init", no_device)
    Sounds().open()
    assert asked == ["directsound"]


def test_the_window_loads_without_numpy():
    code = "import sys, game.cli.main, game.ui.launch; sys.exit('numpy' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)
