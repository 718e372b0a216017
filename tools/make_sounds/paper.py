"""What cards sound like. Each take has noise of its own, and a slightly different pitch."""

import numpy as np

from tools.make_sounds.synthesis import Samples, mixed, rustle

PITCHES = (1, 0.9, 1.1, 0.95, 1.05)


def _rustle(take: int, pitch_hz: float, attack: float, decay: float) -> Samples:
    return rustle(pitch_hz * PITCHES[take], attack, decay, seed=round(pitch_hz) * 10 + take)


def put_down(take: int) -> Samples:
    edge, body = _rustle(take, 1500, 0.003, 0.012), _rustle(take, 280, 0.003, 0.02)
    return mixed((0, 0.5 * edge), (0.003, body))


def pick_up(take: int) -> Samples:
    return _rustle(take, 1900, 0.04 / PITCHES[take], 0.016)


def deal(take: int) -> Samples:
    return mixed((0, _rustle(take, 2200, 0.014, 0.012)), (0.035, 0.5 * put_down(take)))


def flip(take: int) -> Samples:
    """Air under the card, and the snap as it lies down."""
    air, snap = _rustle(take, 1000, 0.035, 0.012), _rustle(take, 2100, 0.002, 0.006)
    return mixed((0, 0.4 * air), (0.05, snap), (0.054, 0.5 * put_down(take)))


def shuffle(take: int) -> Samples:
    """A riffle that quickens and swells, then the pack sliding together and being squared."""
    unevenly = np.linspace(0, 1, 26) + np.random.default_rng(take).uniform(0, 0.015, 26)
    flicks = [
        (
            0.55 * progress**0.8,
            (0.4 + 0.6 * np.sin(np.pi * progress))
            * _rustle(take, 1700 + 700 * progress, 0.002, 0.006),
        )
        for progress in unevenly
    ]
    slide = 0.35 * _rustle(take, 1400, 0.1, 0.03)
    return mixed(*flicks, (0.57, slide), (0.76, 0.8 * put_down(take)))
