import io
import json
import sys

import pytest
from msgspec.structs import replace

from game.cli.main import main
from game.storage.saved_match import SavedMatch, write_match
from tests.analysis.positions import recorded
from tests.progress.test_statistics import scripted


@pytest.fixture
def saved(tmp_path):
    write_match(tmp_path / "match.json", SavedMatch(record=recorded("beginner", "master", deal=0)))
    return str(tmp_path / "match.json")


def test_json_grades_every_seat(saved, capsys):
    assert main(["review", saved, "--json"]) == 0
    beginner, master = json.loads(capsys.readouterr().out)["seats"]
    assert (beginner["name"], master["name"]) == ("beginner", "master")
    assert beginner["mean_loss"] > master["mean_loss"] >= 0
    assert beginner["decisions"] == len(beginner["moves"]) == sum(beginner["grades"].values())


def test_the_opening_draw_and_the_move_after_it_are_turn_one(tmp_path, run_rummy):
    write_match(tmp_path / "m.json", scripted("wrong"))
    you, _ = json.loads(run_rummy("review", tmp_path / "m.json", "--json")[1])["seats"]
    assert [(move["deal"], move["turn"]) for move in you["moves"]] == [(1, 1), (1, 1)]


def test_text_reads_on_a_console_without_suit_symbols(saved, monkeypatch):
    console = io.TextIOWrapper(io.BytesIO(), encoding="ascii")
    monkeypatch.setattr(sys, "stdout", console)
    assert main(["review", saved]) == 0
    text = console.buffer.getvalue().decode()
    assert "beginner: " in text
    assert "Deal 1, turn" in text
    assert "?" not in text


def test_a_deal_in_progress_is_not_given_away(tmp_path, capsys):
    record = recorded("beginner", "master", deal=0)
    write_match(tmp_path / "m.json", SavedMatch(record=replace(record, actions=record.actions[:6])))
    assert main(["review", str(tmp_path / "m.json"), "--json"]) == 0
    assert [seat["moves"] for seat in json.loads(capsys.readouterr().out)["seats"]] == [[], []]


def test_a_bad_file_gets_one_line(tmp_path, capsys):
    (tmp_path / "cut.json").write_text('{"version": 1')
    for name in ("cut.json", "missing.json"):
        assert main(["review", str(tmp_path / name)]) == 2
        out, error = capsys.readouterr()
        assert (out, error.count("\n"), name in error) == ("", 1, True)
