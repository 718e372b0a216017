from random import Random

import pytest

from game.bots.cast import CHARACTERS
from game.engine.view import Did, Event
from game.words.remarks import remark


@pytest.mark.parametrize("character", CHARACTERS)
def test_remarks_are_short_and_occasional(character):
    rng = Random(0)
    events = [Event(seat, did) for did in Did for seat in (0, 1)] * 100
    said = [words for event in events if (words := remark(character, event, 0, rng))]
    assert 0 < len(said) < len(events) / 5
    assert len(set(said)) >= 6
    assert max(map(len, said)) <= 32


def test_nobody_reacts_to_a_blind_draw_and_a_stranger_says_nothing():
    rng = Random(0)
    assert not any(remark("ada", Event(0, Did.DREW), 0, rng) for _ in range(100))
    assert not any(remark("master", Event(0, Did.DECLARED), 0, rng) for _ in range(100))
