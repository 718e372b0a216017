import pytest

from game.coach.practice.staging import worked_example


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
