"""No action is made while the one before is unwritten, so a kill costs one action at most."""

import pytest
from msgspec.structs import replace

from game.engine.actions import Draw, Pile
from game.engine.rules import CLUB
from game.engine.view import Phase
from game.storage.saved_match import read_saved
from tests.support import random_play
from tools.samples.matches import new_record


def played_rashly_until(reached):
    for number in range(100):
        record = new_record(number, 3, CLUB)
        for action, match in random_play(number, 3, CLUB, rashness=0.5):
            record = replace(record, actions=(*record.actions, action))
            if reached(match):
                return record
    raise AssertionError("no match has such a moment")


def to_move(phase, seat):
    return lambda match: (match.phase, match.turn) == (phase, seat)


def between_deals(still_in):
    return lambda match: match.deal and (match.phase, match.still_in[0]) == (Phase.DEAL, still_in)


def presses(label):
    return lambda game: game.button(label)


MOMENTS = {
    "a bot's move": (to_move(Phase.DRAW, 1), lambda game: None),
    "the person's move": (to_move(Phase.DRAW, 0), lambda game: game.play(Draw(Pile.CLOSED))),
    "the next deal": (between_deals(still_in=True), presses("Next deal")),
    "rejoining": (to_move(Phase.REJOIN, 0), presses("Rejoin")),
    "skipping to the end": (between_deals(still_in=False), presses("Skip to the end")),
}


@pytest.mark.parametrize("moment", MOMENTS)
def test_an_action_waits_until_the_one_before_is_on_the_disk(game, home, moment):
    reached, go_on = MOMENTS[moment]
    record = played_rashly_until(reached)
    game.disk.delay = lambda: 1000
    game.sit(record)
    game.wait(6, step=2)
    go_on(game)
    game.wait(6, step=2)
    assert game.live.record == record

    while game.live.record == record and game.disk.jobs:
        game.disk.do_one()
        game.wait(6, step=2)
    assert len(game.live.record.actions) == len(record.actions) + 1
    assert read_saved(home / "current.json").record == record
