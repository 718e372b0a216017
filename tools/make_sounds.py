"""Synthesises the game's sounds. Run `python -m tools.make_sounds` to rewrite them."""

import wave
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float64]

FOLDER = Path(__file__).resolve().parents[1] / "assets" / "sounds"
RATE = 44_100
FULL_SCALE = 32_767
TONIC_HZ = 440.0

# Each partial is (multiple of the pitch, strength, seconds to fall to 1/e).
Timbre = tuple[tuple[float, float, float], ...]
MARIMBA: Timbre = ((1, 1, 0.13), (4, 0.16, 0.03), (9.2, 0.03, 0.01))
# A santoor has several strings to a note, and their slight mistuning makes it shimmer.
SANTOOR: Timbre = tuple(
    (harmonic * tuning, share * harmonic**-1.6, 0.3 / harmonic**0.6)
    for harmonic in range(1, 8)
    for tuning, share in ((1, 1), (1.003, 0.5))
)


def clock(seconds: float) -> Samples:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def envelope(time: Samples, attack: float, decay: float) -> Samples:
    rise = np.sin(np.minimum(time / attack, 1) * np.pi / 2) ** 2
    return rise * np.exp(-np.maximum(time - attack, 0) / decay)


def rustle(pitch_hz: float, attack: float, decay: float, seed: int) -> Samples:
    """Noise in a broad band about a pitch: paper against paper, or lower down, against felt."""
    time = clock(attack + 6 * decay)
    spectrum = np.fft.rfft(np.random.default_rng(seed).uniform(-1, 1, len(time)))
    octaves_away = np.log2(np.maximum(np.fft.rfftfreq(len(time), 1 / RATE), 1) / pitch_hz)
    noise = np.fft.irfft(spectrum * np.exp(-((octaves_away / 1.1) ** 2)), len(time))
    return faded(noise / np.abs(noise).max() * envelope(time, attack, decay))


def note(timbre: Timbre, semitones: int, seconds: float) -> Samples:
    time = clock(seconds)
    phase = 2 * np.pi * TONIC_HZ * 2 ** (semitones / 12) * time
    partials = [
        strength * np.sin(multiple * phase) * envelope(time, 0.004, decay)
        for multiple, strength, decay in timbre
    ]
    return faded(np.sum(partials, axis=0))


def faded(samples: Samples) -> Samples:
    """Brings the last third smoothly to silence, because a sudden end clicks."""
    left = np.linspace(3, 0, len(samples))
    return samples * np.sin(np.minimum(left, 1) * np.pi / 2) ** 2


def mixed(*events: tuple[float, Samples]) -> Samples:
    """Adds sounds together, each starting at its time in seconds."""
    delayed = [np.pad(samples, (round(start * RATE), 0)) for start, samples in events]
    total = np.zeros(max(map(len, delayed)))
    for samples in delayed:
        total[: len(samples)] += samples
    return total


def phrase(timbre: Timbre, semitones: list[int], gap: float, ring: float) -> Samples:
    return mixed(*((step * gap, note(timbre, pitch, ring)) for step, pitch in enumerate(semitones)))


def card_landing() -> Samples:
    return mixed((0, 0.5 * rustle(1700, 0.003, 0.012, 1)), (0.003, rustle(260, 0.003, 0.02, 2)))


def shuffle() -> Samples:
    """A riffle that quickens and swells, then the pack sliding together and being squared."""
    flicks = [
        (
            0.55 * progress**0.8,
            (0.4 + 0.6 * np.sin(np.pi * progress)) * rustle(2000 + 900 * progress, 0.002, 0.006, n),
        )
        for n, progress in enumerate(np.linspace(0, 1, 26))
    ]
    slide = 0.35 * rustle(1600, 0.1, 0.03, 30)
    return mixed(*flicks, (0.57, slide), (0.76, 0.8 * card_landing()))


def at_peak(decibels: float, samples: Samples) -> Samples:
    return samples / np.abs(samples).max() * 10 ** (decibels / 20)


def sounds() -> dict[str, Samples]:
    """The sounds heard most often are the quietest. The tunes share one key."""
    flick = mixed((0, rustle(2700, 0.014, 0.012, 3)), (0.035, 0.5 * card_landing()))
    return {
        "shuffle": at_peak(-12, shuffle()),
        "deal": at_peak(-15, flick),
        "pick_up": at_peak(-16, rustle(2200, 0.04, 0.016, 4)),
        "put_down": at_peak(-11, card_landing()),
        "your_turn": at_peak(-14, phrase(MARIMBA, [0, 7], gap=0.12, ring=0.5)),
        "group": at_peak(-16, phrase(SANTOOR, [7, 12], gap=0.06, ring=0.35)),
        "win": at_peak(-8, phrase(SANTOOR, [0, 2, 4, 7, 9, 12, 7, 12], gap=0.085, ring=0.95)),
        "lose": at_peak(-14, phrase(MARIMBA, [0, -2, -5, -12], gap=0.19, ring=0.7)),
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
