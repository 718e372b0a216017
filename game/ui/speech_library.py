"""The calls to the speech library. They run in the voice's own process."""

from contextlib import suppress
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from game.message import Message, later

if TYPE_CHECKING:
    from prism import Backend, Context

NO_LIBRARY = later("Nothing can be spoken: the game was installed without its speech extra.")
NO_SERVICE = later(
    "Nothing can be spoken: no screen reader or system voice answers. "
    "On Linux, install speech-dispatcher."
)


def speak(text: str, language: str) -> Message | None:
    """Speak after whatever is being spoken, and return why that failed, if it did."""
    try:
        import prism
    except ImportError:
        return NO_LIBRARY
    for _ in range(2):  # The second try connects anew, in case the service has restarted.
        try:
            _backend_for(language).speak(text)
            return None
        except (prism.PrismError, ValueError, RuntimeError):
            _backend_for.cache_clear()
    return NO_SERVICE


def stop(language: str) -> None:
    """Cut speech short. Some services cannot, and speak on."""
    if _backend_for.cache_info().currsize:
        import prism

        with suppress(prism.PrismError, ValueError):
            _backend_for(language).stop()


@cache
def _context() -> "Context":
    import prism

    return prism.Context()


@lru_cache(maxsize=1)
def _backend_for(language: str) -> "Backend":
    """Keep the player's own voice if it speaks the language. A screen reader chooses for itself."""
    import prism

    backend = _context().create_best()
    with suppress(prism.PrismError):
        own = [backend.voice] if backend.features.supports_get_voice else []
        for voice in (*own, *range(backend.voices_count)):
            spoken = backend.get_voice_language(voice).lower().replace("_", "-")
            if spoken.split("-")[0] == language:
                backend.voice = voice
                break
    return backend
