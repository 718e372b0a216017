"""Speaks through the screen reader or the system's voice, on a thread of its own.

Finding a voice can take seconds, and a speech service can hang, so the event loop only queues.
"""

import threading
from contextlib import suppress
from queue import SimpleQueue
from typing import TYPE_CHECKING, NamedTuple

from game.message import Message, later

if TYPE_CHECKING:
    from prism import Backend, Context

NO_LIBRARY = later("Nothing can be spoken: the game was installed without its speech extra.")
NO_SERVICE = later(
    "Nothing can be spoken: no screen reader or system voice answers. "
    "On Linux, install speech-dispatcher."
)


class _Utterance(NamedTuple):
    text: str
    """Empty text only cuts speech short."""
    language: str
    hushes_before: int


class Voice:
    def __init__(self) -> None:
        self.trouble: Message | None = None
        """Why the last words were not spoken, if they were not."""
        self._queue: SimpleQueue[_Utterance] = SimpleQueue()
        self._thread: threading.Thread | None = None
        self._hushes = 0
        self._context: Context | None = None
        self._backend: Backend | None = None
        self._language = ""

    def say(self, text: str, language: str) -> None:
        """Speak after whatever is being spoken."""
        if self._thread is None:
            # It is a daemon, so that a service that hangs cannot keep the game from closing.
            self._thread = threading.Thread(target=self._speak_all, name="voice", daemon=True)
            self._thread.start()
        self._queue.put(_Utterance(text, language, self._hushes))

    def hush(self) -> None:
        if self._thread:
            self._hushes += 1
            self._queue.put(_Utterance("", self._language, self._hushes))

    def _speak_all(self) -> None:
        while True:
            utterance = self._queue.get()
            try:
                import prism
            except ImportError:
                self.trouble = NO_LIBRARY
                continue
            for _ in range(2):  # The second try connects anew, in case the service has restarted.
                try:
                    if self._backend is None and utterance.text:
                        self._context = self._context or prism.Context()
                        self._backend, self._language = self._context.create_best(), ""
                    self._speak(utterance, prism.PrismError)
                    break
                except (prism.PrismError, ValueError, RuntimeError):
                    self._backend = None
            if utterance.text:
                self.trouble = None if self._backend else NO_SERVICE

    def _speak(self, utterance: _Utterance, refusal: type[Exception]) -> None:
        """A service may refuse to stop or to change its voice, and still be able to speak."""
        is_hushed = utterance.text and utterance.hushes_before != self._hushes
        if self._backend is None or is_hushed:
            return
        with suppress(refusal):
            if not utterance.text:
                self._backend.stop()
            elif utterance.language != self._language:
                self._language = utterance.language
                _choose_voice(self._backend, utterance.language)
        if utterance.text:
            self._backend.speak(utterance.text)


def _choose_voice(backend: "Backend", language: str) -> None:
    """Keep the player's own voice if it speaks the language. A screen reader chooses for itself."""
    features = backend.features
    if not (features.supports_set_voice and features.supports_get_voice_language):
        return
    voices = [
        *([backend.voice] if features.supports_get_voice else []),
        *range(backend.voices_count),
    ]
    for voice in voices:
        if backend.get_voice_language(voice).lower().replace("_", "-").split("-")[0] == language:
            backend.voice = voice
            return
