"""The voice's thread, with a stand-in for the speech library."""

import os
import sys
import threading
from functools import partial
from types import SimpleNamespace

import pytest

from game.ui import speech_library
from game.ui.speech_library import NO_LIBRARY, NO_SERVICE
from game.ui.voice import Voice
from tools.harness.desktop import wait_until


class Backend:
    features = SimpleNamespace(supports_get_voice=True)
    languages = ("hi-IN", "en_GB", "en-US")
    voices_count, voice = 3, 2

    def __init__(self):
        self.said, self.is_up, self.may_speak = [], True, threading.Event()

    def get_voice_language(self, voice):
        return self.languages[voice]

    def speak(self, text):
        self.may_speak.wait()
        self.said.append((text, self.languages[self.voice]))

    def stop(self):
        self.said.append("stop")

    def connected(self):
        if not self.is_up:
            raise ValueError
        self.voice = Backend.voice
        return self


class InlineProcess:
    def ask(self, call, patience):
        return call()

    def kill(self):
        """There is nothing to kill."""


@pytest.fixture
def backend(monkeypatch):
    backend = Backend()
    context = SimpleNamespace(create_best=backend.connected)
    library = SimpleNamespace(Context=lambda: context, PrismError=OSError)
    monkeypatch.setitem(sys.modules, "prism", library)
    speech_library._context.cache_clear()
    speech_library._backend_for.cache_clear()
    return backend


def test_a_voice_that_is_never_used_starts_no_thread():
    before, voice = threading.active_count(), Voice(InlineProcess)
    voice.hush()
    assert threading.active_count() <= before and voice._thread is None


def test_a_stuck_service_blocks_nothing_and_a_hush_drops_what_waits(backend):
    voice = Voice(InlineProcess)
    for text in ("one", "two", "three"):
        voice.say(text, "en")
    voice.hush()
    voice.say("four", "en")
    backend.may_speak.set()
    wait_until(lambda: ("four", "en-US") in backend.said)
    assert not {"two", "three"} & {each[0] for each in backend.said}


def test_the_voice_follows_the_language_where_there_is_one_for_it(backend):
    voice = Voice(InlineProcess)
    backend.may_speak.set()
    for language in ("en", "hi", "ta"):
        voice.say(language, language)
    wait_until(lambda: len(backend.said) == 3)
    assert backend.said == [("en", "en-US"), ("hi", "hi-IN"), ("ta", "en-US")]


def test_a_missing_service_is_named_until_it_answers(backend):
    voice, backend.is_up = Voice(InlineProcess), False
    backend.may_speak.set()
    voice.say("lost", "en")
    wait_until(lambda: voice.trouble is NO_SERVICE)
    backend.is_up = True
    voice.say("heard", "en")
    wait_until(lambda: voice.trouble is None)
    assert backend.said == [("heard", "en-US")]


def test_a_missing_library_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "prism", None)
    voice = Voice(InlineProcess)
    voice.say("lost", "en")
    assert wait_until(lambda: voice.trouble) is NO_LIBRARY


def test_a_crash_in_the_speech_library_ends_only_its_own_process(monkeypatch):
    monkeypatch.setattr("game.ui.voice.partial", lambda *_: partial(os._exit, 1))
    voice = Voice()
    voice.say("lost", "en")
    assert wait_until(lambda: voice.trouble) is NO_SERVICE
