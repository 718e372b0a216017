"""The committed sounds are short, soft, varied and current."""

import wave
from itertools import pairwise

import numpy as np
import pygame
import pytest

from game.ui.sound import Sounds
from tools.make_sounds.__main__ import FOLDER, FULL_SCALE, TAKES, sounds
from tools.make_sounds.synthesis import RATE

LONGEST_SECONDS = {
    "shuffle": 1.0,
    "deal": 0.2,
    "pick_up": 0.2,
    "put_down": 0.2,
    "flip": 0.2,
    "count": 0.1,
    "your_turn": 0.7,
    "group": 0.5,
    "pure": 1.4,
    "refuse": 0.3,
    "declare": 1.2,
    "win": 1.6,
    "lose": 1.6,
    "match_won": 3.5,
    "knock_out": 1.4,
}
FREQUENT = ["deal", "pick_up", "put_down", "flip", "count", "your_turn", "group"]


def recording(stem):
    with wave.open(str(FOLDER / f"{stem}.wav")) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, 44_100)
        return np.frombuffer(file.readframes(file.getnframes()), "<i2") / FULL_SCALE


@pytest.mark.parametrize("name", TAKES)
def test_sound_is_short_soft_and_warm_with_no_click_at_either_end(name):
    for take in range(TAKES[name]):
        samples = recording(f"{name}-{take}")
        level, power = np.abs(samples), np.abs(np.fft.rfft(samples)) ** 2
        assert len(level) / RATE < LONGEST_SECONDS[name]
        assert -20 < 20 * np.log10(level.max()) < -6
        assert max(level[:4].max(), level[-4:].max()) < 0.002
        assert power[np.fft.rfftfreq(len(samples), 1 / RATE) > 6000].sum() < 0.05 * power.sum()


def test_committed_sounds_are_what_the_script_makes():
    made = sounds()
    assert set(made) == {file.stem for file in FOLDER.iterdir()}
    for stem, samples in made.items():
        # The last bit may round differently from one platform to another.
        np.testing.assert_allclose(recording(stem), samples, atol=1 / FULL_SCALE, err_msg=stem)


@pytest.fixture
def heard(monkeypatch):
    """The samples of whatever is played, in order."""
    played = []

    class Overheard(pygame.mixer.Sound):
        def play(self):
            played.append(self.get_raw())

    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setattr(pygame.mixer, "Sound", Overheard)
    yield played
    pygame.mixer.quit()


@pytest.mark.parametrize("name", FREQUENT)
def test_frequent_sound_has_several_takes_and_none_twice_running(name, heard):
    player = Sounds()
    player.open()
    for _ in range(200):
        player.play(name, 1)
    assert len(set(heard)) == TAKES[name] >= 3
    assert all(one != following for one, following in pairwise(heard))


def test_sound_with_one_take_plays_each_time_unless_muted(heard):
    player = Sounds()
    player.open()
    for volume in (1, 0, 0.5):
        player.play("win", volume)
    assert len(heard) == 2
