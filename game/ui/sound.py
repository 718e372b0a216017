"""Plays sound effects. Without an audio device the game is silent, until one appears."""

import os
import sys
import threading
import time
from importlib.resources import files
from io import BytesIO
from math import inf
from random import Random

import pygame

from game.ui import sdl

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
MIXER_CHANNELS = 24
"""How many sounds can play at once: enough that many card sounds never crowd out a tune."""
RETRY_SECONDS = 3


class Sounds:
    def __init__(self) -> None:
        self._loaded: dict[tuple[str, int], pygame.mixer.Sound] = {}
        self._last_take: dict[str, int] = {}
        self._rng = Random()
        self._retry_at = inf
        """The time at which to look for an audio device again. It is infinite while one is open."""
        self._reopening: threading.Thread | None = None

    def open(self) -> None:
        if sys.platform == "win32":  # with no device, the default driver retries for 8 s
            os.environ.setdefault("SDL_AUDIODRIVER", "directsound")
        try:
            # The mixer keeps the files' format, so loading only copies. SDL converts as it plays.
            pygame.mixer.init(frequency=44_100, size=-16, channels=1, buffer=1024, allowedchanges=0)
        except pygame.error:
            self._retry_at = time.monotonic() + RETRY_SECONDS
            return
        self._retry_at = inf
        pygame.mixer.set_num_channels(MIXER_CHANNELS)
        folder = files("assets") / "sounds"
        for name, takes in TAKES.items():
            for take in range(takes):
                data = (folder / f"{name}-{take}.wav").read_bytes()
                self._loaded[name, take] = pygame.mixer.Sound(BytesIO(data))

    def handle_event(self, event: pygame.Event) -> None:
        """Retry at once if an event says the device was lost or has come, as SDL never does."""
        # SDL gives a removed device a number in `which` only if that device was open.
        if event.type == pygame.AUDIODEVICEREMOVED and event.which and not event.iscapture:
            self._retry_at = 0
        if event.type == pygame.AUDIODEVICEADDED and self._retry_at < inf:
            self._retry_at = 0

    def tick(self) -> None:
        """Look for a lost device now and then, on a thread, since a try takes several frames."""
        if time.monotonic() >= self._retry_at and not self._is_reopening:
            self._retry_at = time.monotonic() + RETRY_SECONDS
            self._reopening = threading.Thread(target=self._reopen)
            self._reopening.start()

    def wait(self) -> None:
        """Wait for the thread that reopens the audio device, which must end before SDL quits."""
        if self._reopening:
            self._reopening.join()

    @property
    def _is_reopening(self) -> bool:
        return bool(self._reopening and self._reopening.is_alive())

    def _reopen(self) -> None:
        # SDL crashes if it is started again on a PulseAudio that has no output left.
        if pygame.mixer.get_init() and not sdl.has_audio_output():
            return
        self._loaded.clear()
        pygame.mixer.quit()
        if sdl.has_audio_output():
            self.open()

    def play(self, name: str, volume: float) -> None:
        """Play one of a sound's recordings at random, but not the last one if there are others."""
        others = [take for take in range(TAKES[name]) if take != self._last_take.get(name)]
        take = self._last_take[name] = self._rng.choice(others or [0])
        if volume and not self._is_reopening and (sound := self._loaded.get((name, take))):
            sound.set_volume(volume)
            sound.play()
