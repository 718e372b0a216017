"""The committed sounds are short, soft and current."""

import wave

import numpy as np
import pytest

from tools.make_sounds import FOLDER, FULL_SCALE, RATE, Samples, sounds

LONGEST_SECONDS = {
    "shuffle": 1.0,
    "deal": 0.2,
    "pick_up": 0.2,
    "put_down": 0.2,
    "your_turn": 0.7,
    "group": 0.5,
    "win": 1.6,
    "lose": 1.6,
}


def recording(name: str) -> Samples:
    with wave.open(str(FOLDER / f"{name}.wav")) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, 44_100)
        return np.frombuffer(file.readframes(file.getnframes()), "<i2") / FULL_SCALE


@pytest.mark.parametrize(("name", "longest"), LONGEST_SECONDS.items())
def test_sound_is_short_and_soft_with_no_click_at_either_end(name: str, longest: float) -> None:
    level = np.abs(recording(name))
    assert len(level) / RATE < longest
    assert -20 < 20 * np.log10(level.max()) < -6
    assert max(level[:4].max(), level[-4:].max()) < 0.002


def test_committed_sounds_are_what_the_script_makes() -> None:
    for name, samples in sounds().items():
        # The last bit may round differently from one platform to another.
        np.testing.assert_allclose(recording(name), samples, atol=1 / FULL_SCALE, err_msg=name)
