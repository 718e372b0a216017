import json

import pytest

from game.engine.rules import HOME, Format
from game.storage.saved_match import read_match

TANALA = "8D 8D 8D 2H 3H JK 9S 9C 9H KS KH KD KC"


@pytest.mark.parametrize(
    ("flags", "valid"),
    [
        ("", False),
        ("--rules home", True),
        ("--house decks=3 --house tanala=on", True),
        ("--house Tanala=TRUE --rules club", True),
        ("--house tanala=off --rules home", False),
    ],
)
def test_solve_takes_a_preset_and_changes_to_it(run_rummy, flags, valid):
    answer = json.loads(run_rummy("solve", "--wild", 7, TANALA, "--json", *flags.split())[1])
    assert (answer["valid"], answer["distance"]) == (valid, 0 if valid else 2)


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        ("--house tanalas=on", "unknown rule 'tanalas'; choose from decks, jokers_per_deck, "),
        ("--house tanala", "write tanala=on or tanala=off"),
        ("--house decks=1", "unknown value '1'; write decks=2 or decks=3"),
        ("--house first_drop=9", "first_drop must be a number from 10 to 80, not '9'"),
        ("--house later_drop=on", "later_drop must be a number from 10 to 80, not 'on'"),
        ("--house first_drop=31 --house later_drop=30", "(30) must be no less than first_drop"),
        ("--house later_drop=30 --house first_drop=31", "(30) must be no less than first_drop"),
        ("--rules away", "classic, club, home"),
        ("--format pool502", "pool101 to pool501, points, deals2"),
    ],
)
def test_what_is_unknown_gets_the_right_ones(run_rummy, flags, said):
    status, _, errors = run_rummy("arena", "mindist", "mindist", *flags.split())
    assert status == 2 and said in errors and errors.count("\n") == 1


def test_the_arena_plays_and_records_a_home_pool(run_rummy, tmp_path):
    flags = "--rules home --format pool120 --deals 1 --jobs 1 --json --record"
    out = run_rummy("arena", "minscore", "mindist", *flags.split(), tmp_path)[1]
    assert [bot["wrong_declarations"] for bot in json.loads(out)["bots"]] == [0, 0]
    saved, match = read_match(next(tmp_path.glob("*.json")))
    assert (saved.record.rules, match.format) == (HOME, Format.pool(120))
    assert max(match.scores) >= 120


@pytest.mark.parametrize("order", [1, -1])
def test_drop_costs_may_be_given_in_either_order(run_rummy, order):
    costs = ["--house=first_drop=60", "--house=later_drop=60"][::order]
    assert run_rummy("solve", "--wild", 7, TANALA, *costs)[0] == 0
