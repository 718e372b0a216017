"""The sounds. Without an audio device the game is silent."""

import os
import sys
from importlib.resources import files
from io import BytesIO
from random import Random

import pygame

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
VOICES = 24
"""Enough that a flurry of cards never leaves a tune without one."""


class Sounds:
    def __init__(self) -> None:
        self._loaded: dict[tuple[str, int], pygame.mixer.Sound] = {}
        self._last_take: dict[str, int] = {}
        self._chance = Random()

    def open(self) -> None:
        if sys.platform == "win32":  # with no device, the default driver retries for 8 s
            os.environ.setdefault("SDL_AUDIODRIVER", "directsound")
        try:
            # Held to the files' format, so that loading only copies; SDL converts as it plays.
            pygame.mixer.init(frequency=44_100, size=-16, channels=1, buffer=1024, allowedchanges=0)
        except pygame.error:
            return
        pygame.mixer.set_num_channels(VOICES)
        folder = files("assets") / "sounds"
        for name, takes in TAKES.items():
            for take in range(takes):
                data = (folder / f"{name}-{take}.wav").read_bytes()
                self._loaded[name, take] = pygame.mixer.Sound(BytesIO(data))

    def play(self, name: str, volume: float) -> None:
        """Never the same take twice running, where there are several."""
        others = [take for take in range(TAKES[name]) if take != self._last_take.get(name)]
        take = self._last_take[name] = self._chance.choice(others or [0])
        if volume and (sound := self._loaded.get((name, take))):
            sound.set_volume(volume)
            sound.play()
