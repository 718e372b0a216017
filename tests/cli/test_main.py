import os

import pytest

from game import __version__
from game.cli.main import main


def test_the_version(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    assert capsys.readouterr() == (f"rummy {__version__}\n", "")


def test_the_arena_takes_its_seed_from_either_side(run_rummy):
    arena = ("arena", "mindist", "minscore", "--deals", 1)
    assert run_rummy("--seed", 5, *arena) == run_rummy(*arena, "--seed", 5) != run_rummy(*arena)


@pytest.mark.parametrize(
    "line",
    ["--seed 0 solve", "--seed 5 replay x", "--players 3 review x", "--players 3 arena bo bo"],
)
def test_a_flag_that_the_command_would_ignore_is_refused(run_rummy, line):
    flag, _, command, *_ = line.split()
    cause = f"rummy: {flag} starts a match in the window; {command} does not use it\n"
    assert run_rummy(*line.split()) == (2, "", cause)


@pytest.mark.parametrize("limit", ["OPENBLAS_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"])
def test_numpy_is_kept_to_one_thread(run_rummy, monkeypatch, limit):
    monkeypatch.delenv(limit, raising=False)
    run_rummy("solve")
    assert os.environ[limit] == "1"


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        ("--daily 9999-01-01", "9999-01-01 has not come yet"),
        ("--daily 31/01/2026", "is not a date such as"),
        ("--daily 2026-01-01 --players 3", "has its own cards and table"),
    ],
)
def test_a_daily_deal_that_cannot_be_played_is_refused(run_rummy, flags, said):
    status, _, errors = run_rummy(*flags.split())
    assert status == 2 and said in errors


def test_an_unknown_language_is_refused_with_the_right_ones(run_rummy):
    status, _, errors = run_rummy("--language", "fr")
    assert status == 2 and "'fr' is not one of en, hi, ta, te" in errors


def test_a_command_speaks_english_in_any_language(run_rummy):
    solve = "solve --wild 7 4H 5H 6H 9S 10S 7D QS KD KC KH 2C 3C 8H"
    said = run_rummy("--language", "hi", *solve.split())
    assert said == run_rummy(*solve.split()) and "Pure sequence" in said[1]


@pytest.mark.parametrize("line", ["--language TA", "--language ta --players 3"])
def test_the_language_reaches_the_window(run_rummy, monkeypatch, line):
    languages = []
    monkeypatch.setattr("game.ui.launch.launch", lambda start: languages.append(start.language))
    assert run_rummy(*line.split())[0] == 0 and languages == ["ta"]
