"""Noise, struck notes, and ways to put them together."""

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float64]

RATE = 44_100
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
# The paste on a tabla's skin pulls its overtones into tune, and the rim stroke favours the second.
TABLA: Timbre = ((1, 0.6, 0.09), (2, 1, 0.11), (3, 0.55, 0.08), (4, 0.25, 0.05), (5, 0.12, 0.03))
MUFFLED: Timbre = ((1, 1, 0.035), (2, 0.4, 0.025), (3, 0.12, 0.015))
WOOD_BLOCK: Timbre = ((1, 1, 0.011), (2.6, 0.2, 0.005))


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


def note(timbre: Timbre, semitones: float, seconds: float) -> Samples:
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


def bass_drum(bend: float, seconds: float) -> Samples:
    """The tabla's left drum, whose pitch the wrist bends by so many semitones as it rings.

    Its overtones are strong, since a laptop's speakers cannot play the note itself.
    """
    time = clock(seconds)
    pitch_hz = TONIC_HZ / 4 * 2 ** (bend / 12 * (1 - np.exp(-time / 0.12)))
    phase = 2 * np.pi * np.cumsum(pitch_hz) / RATE
    tone = np.sin(phase) + 0.5 * np.sin(2 * phase) + 0.2 * np.sin(3 * phase)
    return faded(tone * envelope(time, 0.005, seconds / 4))


def in_room(samples: Samples) -> Samples:
    """Adds a short, dark reverberation."""
    echoes = rustle(900, 0.02, 0.07, seed=0)
    length = len(samples) + len(echoes) // 2
    padded = len(samples) + len(echoes)
    wet = np.fft.irfft(np.fft.rfft(samples, padded) * np.fft.rfft(echoes, padded), padded)
    return faded(mixed((0, samples), (0, 0.22 * wet[:length] * samples.std() / wet.std())))


def at_peak(decibels: float, samples: Samples) -> Samples:
    return samples / np.abs(samples).max() * 10 ** (decibels / 20)
