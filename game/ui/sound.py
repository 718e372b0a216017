"""Plays sound effects. Without an audio device the game is silent, until one appears."""

import os
import random
import re
import sys
import threading
import time
from importlib.resources import files
from io import BytesIO
from math import inf

import pygame

from game.ui import sdl

MIXER_CHANNELS = 24
"""How many sounds can play at once: enough that many card sounds never crowd out a tune."""
RETRY_SECONDS = 3


class Sounds:
    def __init__(self) -> None:
        self._recordings: dict[str, list[pygame.mixer.Sound]] = {}
        self._last_played: dict[str, pygame.mixer.Sound] = {}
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
        for file in (files("assets") / "sounds").iterdir():
            if named := re.fullmatch(r"(\w+)-\d+\.wav", file.name):
                sound = pygame.mixer.Sound(BytesIO(file.read_bytes()))
                self._recordings.setdefault(named[1], []).append(sound)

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
        self._recordings.clear()
        self._last_played.clear()
        pygame.mixer.quit()
        if sdl.has_audio_output():
            self.open()

    def play(self, name: str, volume: float) -> None:
        """Play one of a sound's recordings at random, but not the last one if there are others."""
        if not volume or self._is_reopening or not self._recordings:
            return
        recordings = self._recordings[name]
        others = [sound for sound in recordings if sound is not self._last_played.get(name)]
        sound = self._last_played[name] = random.choice(others or recordings)
        sound.set_volume(volume)
        sound.play()
