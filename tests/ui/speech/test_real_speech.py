"""The game in a real window, speaking through a real Speech Dispatcher."""

import os
import sys
import tempfile
from pathlib import Path

import msgspec
import pytest

from game.storage.settings import Settings
from game.words.spoken.cards import spoken_card
from tools.harness.desktop import MISSING_PROGRAMS, ON_X11, RealGame, virtual_screen, wait_until
from tools.harness.speech_service import IS_INSTALLED, SpeechService

pytestmark = [
    pytest.mark.skipif(sys.platform != "linux", reason="needs X11"),
    pytest.mark.skipif(
        (bool(MISSING_PROGRAMS) or not IS_INSTALLED) and not os.environ.get("CI"),
        reason="needs Xvfb, xdotool and speech-dispatcher",
    ),
]


@pytest.fixture
def service():
    with tempfile.TemporaryDirectory() as folder:
        service = SpeechService(Path(folder))
        service.start()
        yield service
        service.stop()


def test_turns_are_heard_in_order_and_speech_returns_with_its_service(home, service):
    home.mkdir()
    settings = Settings(bot_pace="brisk", guard_joker=False, guard_missed_win=False)
    (home / "settings.json").write_bytes(msgspec.json.encode(settings))
    arguments, variables = ("--speak", "--seed", "7", "--players", "2"), ON_X11 | service.variables
    with (
        virtual_screen((1366, 768)) as display,
        RealGame(display, home, *arguments, variables=variables) as game,
    ):

        def hear(words, after=0):
            wait_until(lambda: f"en: {words}" in service.heard[after:])

        hear("Your turn")
        for _ in range(2):
            start, turns = len(service.heard), game.view().turns
            game.key("c")
            drawn = spoken_card(wait_until(lambda: game.view().drawn), game.view().wild)
            hear(f"You drew {drawn}", start)
            game.key("d")
            hear("Your turn", start)
            view, rival = game.view(), game.saved()[0].record.players[1].name
            theirs = spoken_card(view.open_pile[-1], view.wild)
            moves = [line for line in service.heard[start:] if " threw " in line]
            assert view.turns == turns + 2
            assert moves == [f"en: You threw {drawn}", f"en: {rival} threw {theirs}"]

        service.stop()
        game.key("c")
        wait_until(lambda: game.view().drawn)
        service.start()
        start = len(service.heard)
        game.key("q")
        hear("You: 0 of 101", start)
