"""The sounds. Without an audio device the game is silent."""

import os
import sys
from importlib.resources import files
from io import BytesIO

import pygame

NAMES = ("shuffle", "deal", "pick_up", "put_down", "your_turn", "group", "win", "lose")


class Sounds:
    def __init__(self) -> None:
        self._loaded: dict[str, pygame.mixer.Sound] = {}

    def open(self) -> None:
        if sys.platform == "win32":  # with no device, the default driver retries for 8 s
            os.environ.setdefault("SDL_AUDIODRIVER", "directsound")
        try:
            pygame.mixer.init(buffer=1024)
        except pygame.error:
            return
        for name in NAMES:
            data = (files("assets") / "sounds" / f"{name}.wav").read_bytes()
            self._loaded[name] = pygame.mixer.Sound(BytesIO(data))

    def play(self, name: str, volume: float) -> None:
        if volume and (sound := self._loaded.get(name)):
            sound.set_volume(volume)
            sound.play()
