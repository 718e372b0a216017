from collections import Counter

import pytest
from msgspec.structs import replace

from game.engine.scoreboard import Player
from game.storage.saved_match import SavedMatch
from game.ui.kit.painter import Painter
from game.ui.screens.navigation import take_seat
from tools.monkey import Monkey, sitting
from tools.samples.matches import new_record


@pytest.fixture(autouse=True)
def unpainted(monkeypatch, nothing_drawn_ahead):
    monkeypatch.setattr(Painter, "paint", lambda *_: False)  # half the time, and tested elsewhere


def test_a_slice_of_the_monkey_finds_no_fault(home):
    tally = Counter()
    for seed in (0, 2, 3, 5):  # They begin alone, with other people, at a result and with a code.
        sitting(home, seed, 420, tally)
    assert tally["events"] >= 1600 and tally["moves proved"]


def test_the_monkeys_checks_hold_through_a_whole_deal_of_two_people(home):
    record, tally = new_record(1, players=3), Counter()
    record = replace(record, players=(*record.players[:2], Player("Ravi", portrait=1)))
    with Monkey(home, 1, tally) as monkey:
        take_seat(monkey.app, SavedMatch(record=record))
        for _ in range(200):
            if not tally["deals finished"]:
                monkey.prove_play_goes_on()
    assert tally["deals finished"] and tally["on Curtain"]
