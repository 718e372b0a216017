from functools import cache, lru_cache

import pytest

from game.analysis.value.decision import decision_for
from game.coach.advice import appraise, hint
from game.coach.practice.puzzles import discard_puzzle
from game.coach.practice.staging import worked_example
from game.hand.arrange import arranged
from game.progress.daily_rivals import daily_rivals_for

_REMEMBERED = {
    "game.bots.temperament.decision_for": (_decision := lru_cache(20_000)(decision_for)),
    "game.coach.reasons.position.decision_for": _decision,
    "game.coach.advice.appraise": (_appraisal := cache(appraise)),
    "game.coach.review.finished_deal.appraise": _appraisal,
    "game.coach.advice.hint": cache(hint),
    "game.coach.practice.puzzles.discard_puzzle": cache(discard_puzzle),
    "game.progress.daily_rivals.daily_rivals_for": cache(daily_rivals_for),
    "game.hand.reading.arranged": cache(arranged),
}


@pytest.fixture(autouse=True)
def positions_valued_once(monkeypatch):
    """The screens' tests play the same deals again and again, and valuing a position is slow."""
    for name, remembered in _REMEMBERED.items():
        monkeypatch.setattr(name, remembered)
    monkeypatch.setattr("game.ui.screens.learn.puzzles.getrandbits", lambda _: 1)


@pytest.fixture(autouse=True)
def no_wait_for_the_disk(monkeypatch):
    """That a save reaches the disk is for the tests of `storage` to show."""
    monkeypatch.setattr("os.fsync", lambda _: None)


@pytest.fixture
def example(game):
    """The worked example at the table, with Ada about to play first."""
    stage = worked_example()
    game.sit(stage.record, stage.groups, stage.script)
    return game


@pytest.fixture
def my_turn(example):
    """The same, once Ada has thrown K♥."""
    example.wait_for_turn()
    return example
