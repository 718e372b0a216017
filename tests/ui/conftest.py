from functools import lru_cache

import pytest

from game.analysis.value.decision import decision_for
from game.coach.practice.staging import worked_example

_remembered_decision = lru_cache(maxsize=20_000)(decision_for)


@pytest.fixture(autouse=True)
def positions_valued_once(monkeypatch):
    """The screens' tests play the same deals again and again, and valuing a position is slow."""
    for module in ("game.bots.temperament", "game.coach.reasons.position"):
        monkeypatch.setattr(f"{module}.decision_for", _remembered_decision)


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
