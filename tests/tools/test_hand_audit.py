"""A slice of `python -m tools.hand.audit`, and proof that it can fail."""

from random import Random

from msgspec.structs import replace

from game.coach.practice.staging import your_turn
from game.storage.help_levels import REGULAR
from tools.hand import look_alike
from tools.hand.audit import audited
from tools.hand.checks import Checks

UNLAID_WIN = your_turn("4H 5H 6H | 9S 10S JS QS | KD KC | 3C 4C 5H | 2C KH", "7C", "JD", "KH")


def test_all_that_the_table_says_of_a_hand_agrees_and_is_true(game):
    tally, faults = audited(game, Random(3), 5)
    assert (faults, tally["hands as laid"]) == ([], 15)


def test_a_win_that_goes_unsaid_is_caught(game):
    game.app.change_settings(points_out=False, gold_declare="laid")
    game.stage(UNLAID_WIN)
    assert list(Checks(game, Random(0)).pointers()) == ["a win is pointed out, or not, wrongly"]


def test_above_guided_a_hand_that_could_win_is_like_one_that_could_not(game, monkeypatch):
    game.app.change_settings(animation="off")
    game.stage(UNLAID_WIN)
    view, groups = game.live.view, game.live.hand.groups
    double = look_alike.double_of(view, groups)
    assert not list(look_alike.differences(game, view, groups, *double))
    monkeypatch.setattr(look_alike, "REGULAR", replace(REGULAR, gold_declare="cards"))
    assert next(look_alike.differences(game, view, groups, *double)).startswith("at Regular")
