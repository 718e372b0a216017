"""Sets each sound's level, and writes its takes."""

import wave

import numpy as np

from tools.make_sounds import paper, tunes
from tools.make_sounds.synthesis import RATE, Samples, at_peak
from tools.project import ROOT

FOLDER = ROOT / "assets" / "sounds"
FULL_SCALE = 32_767
TAKES = {
    "shuffle": 2,
    "deal": 5,
    "pick_up": 4,
    "put_down": 4,
    "flip": 4,
    "count": 4,
    "your_turn": 3,
    "group": 3,
    "pure": 1,
    "refuse": 2,
    "declare": 1,
    "win": 1,
    "lose": 1,
    "match_won": 1,
    "knock_out": 1,
}
"""How many recordings to make of each sound. The game plays all that it finds."""
PEAK_DECIBELS = {  # the sounds heard most often are the quietest
    paper.shuffle: -12,
    paper.deal: -16,
    paper.pick_up: -16,
    paper.put_down: -12,
    paper.flip: -15,
    tunes.count: -19,
    tunes.your_turn: -16,
    tunes.group: -16,
    tunes.pure: -12,
    tunes.refuse: -17,
    tunes.declare: -10,
    tunes.win: -9,
    tunes.lose: -15,
    tunes.match_won: -7,
    tunes.knock_out: -13,
}


def sounds() -> dict[str, Samples]:
    """Every take, by the stem of its file."""
    return {
        f"{make.__name__}-{take}": at_peak(peak, make(take))
        for make, peak in PEAK_DECIBELS.items()
        for take in range(TAKES[make.__name__])
    }


def main() -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    for name, samples in sounds().items():
        with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
            file.setnchannels(1)
            file.setsampwidth(2)
            file.setframerate(RATE)
            file.writeframes(np.round(samples * FULL_SCALE).astype("<i2").tobytes())


if __name__ == "__main__":
    main()
