import os
import sys
from random import Random

import msgspec
import pytest

from game.bots.roster import think
from game.storage.settings import Settings
from tools.harness.desktop import MISSING_PROGRAMS, RealGame, virtual_screen, wait_until


@pytest.mark.skipif(sys.platform != "linux", reason="needs X11")
@pytest.mark.skipif(
    bool(MISSING_PROGRAMS) and not os.environ.get("CI"),
    reason=f"needs {' and '.join(MISSING_PROGRAMS)}",
)
def test_a_deal_with_real_drags_and_a_resize(home):
    home.mkdir()
    settings = Settings(bot_pace="brisk", guard_joker=False, animation="off", tidy_hand=False)
    (home / "settings.json").write_bytes(msgspec.json.encode(settings))
    with (
        virtual_screen() as display,
        RealGame(display, home, "--seed", "7", "--players", "2") as game,
    ):
        dealt = game.saved()[0].groups[0]
        game.resize((1500, 800))
        game.drag(game.spot(dealt[0]), game.layout().hand.move(-90, 0).midright)
        wait_until(lambda: game.saved()[0].groups == (dealt[1:], dealt[:1]))
        game.resize((960, 600))
        while not game.saved()[1].results:
            wait_until(lambda: game.saved()[1].turn != 1)
            if game.saved()[1].turn == 0:
                game.play(think("mindist", game.view(), Random(0)).move)
        assert game.size == (960, 600) and game.process.poll() is None
        assert game.saved()[1].deal.outcomes[0].ending in ("declared", "counted")
