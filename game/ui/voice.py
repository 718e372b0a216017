"""Speaks through the screen reader or the system's voice, without ever holding the game up.

Finding a voice can take seconds, a speech service can hang, and a bridge to one can crash. So the
event loop only queues, and a thread passes each utterance to a process of its own.
"""

import threading
import time
from collections.abc import Callable
from functools import partial
from queue import SimpleQueue
from typing import NamedTuple

from game.message import Message
from game.play.worker import ChildProcess, WorkerFailed
from game.ui import speech_library
from game.ui.speech_library import NO_SERVICE

PATIENCE, SECONDS_AFTER_A_CRASH = 15, 10


class _Utterance(NamedTuple):
    text: str
    """Empty text only cuts speech short."""
    language: str
    hushes_before: int


class Voice:
    def __init__(self, new_process: Callable[[], ChildProcess] = ChildProcess) -> None:
        self.trouble: Message | None = None
        """Why the last words were not spoken, if they were not."""
        self._new_process = new_process
        self._process: ChildProcess | None = None
        self._queue: SimpleQueue[_Utterance] = SimpleQueue()
        self._thread: threading.Thread | None = None
        self._hushes, self._language, self._next_start = 0, "", 0.0

    def say(self, text: str, language: str) -> None:
        """Speak after whatever is being spoken."""
        if self._thread is None:
            self._thread = threading.Thread(target=self._speak_all, name="voice", daemon=True)
            self._thread.start()
        self._language = language
        self._queue.put(_Utterance(text, language, self._hushes))

    def hush(self) -> None:
        self._hushes += 1
        if self._process:
            self._queue.put(_Utterance("", self._language, self._hushes))

    def close(self) -> None:
        """End the process, until there is something to say again."""
        self._hushes += 1
        process, self._process = self._process, None
        if process:
            process.kill()

    def _speak_all(self) -> None:
        while True:
            text, language, hushes_before = self._queue.get()
            if text and hushes_before != self._hushes:
                continue
            if text and self._process is None and time.monotonic() >= self._next_start:
                self._process = self._new_process()
            if process := self._process:
                self._pass_to(process, text, language)

    def _pass_to(self, process: ChildProcess, text: str, language: str) -> None:
        try:
            if text:
                self.trouble = process.ask(partial(speech_library.speak, text, language), PATIENCE)
            else:
                process.ask(partial(speech_library.stop, language), PATIENCE)
        except (EOFError, OSError, WorkerFailed):
            process.kill()
            if process is self._process:  # Otherwise it was closed on purpose.
                self._process, self.trouble = None, NO_SERVICE
                self._next_start = time.monotonic() + SECONDS_AFTER_A_CRASH
