import json
import re
import sys
from pathlib import Path

import pytest

from game.cli.arena.report import confidence_interval
from game.cli.arena.tally import Tally
from game.cli.arena.workers import worker_count
from game.cli.main import main
from game.engine.view import Did, Phase
from game.storage.saved_match import read_match

DOCS = Path(__file__).parents[2] / "docs" / "bots.md"
ODD_BOTS = """
from game.engine.actions import Declare, Discard, Draw, Drop, Pile

class Raises:
    def choose(self, view, rng):
        return 1 / 0

class Illegal:
    def choose(self, view, rng):
        return Discard(view.hand[0])

class Nonsense:
    def choose(self, view, rng):
        return Draw("open")

class Mute:
    pass

class Idle:
    def choose(self, view, rng):
        return Discard(view.drawn) if view.drawn else Draw(Pile.CLOSED)

class Rash:
    def choose(self, view, rng):
        return Declare(view.drawn) if view.drawn else Draw(Pile.CLOSED)

class Quitter:
    def choose(self, view, rng):
        print("bye")
        return Drop()
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    (tmp_path / "odd.py").write_text(ODD_BOTS)


@pytest.fixture
def arena(capsys):
    def run(line):
        assert main(["arena", "--jobs", "1", "--json", *line.split()]) == 0
        return json.loads(capsys.readouterr().out)

    return run


def test_the_documented_bot_plays_alike_in_one_process_and_in_two(arena):
    example = re.search(r"```python\n(.*?)```", DOCS.read_text(encoding="utf-8"), re.DOTALL)
    Path("my_bot.py").write_text(example[1], encoding="utf-8")
    line = "my_bot:Greedy casual --deals 3 --seed 5 --rules club"
    result = arena(line)
    assert result == arena(f"{line} --jobs 2")
    assert (result["games"], result["voids"], result["bots"][0]["wrong_declarations"]) == (6, 0, 0)


def test_the_figures_are_those_of_the_recorded_games(arena):
    result = arena("mindist minscore Bo --deals 2 --no-drops --record games")
    games = [read_match(path) for path in Path("games").iterdir()]
    assert result["games"] == len(games) == 6
    assert len({saved.record.actions[1] for saved, _ in games}) == 2
    for bot in result["bots"]:
        seats = [[p.name for p in saved.record.players].index(bot["name"]) for saved, _ in games]
        assert sorted(seats) == [0, 0, 1, 1, 2, 2]
        played = [(match, seat) for (_, match), seat in zip(games, seats, strict=True)]
        did = [e.did for match, seat in played for e in match.deal.events if e.seat == seat]
        expected = {
            "net_points": sum(match.scores[seat] for match, seat in played) / 6,
            "win_rate": sum(match.deal.winner == seat for match, seat in played) / 6,
            "open_pile_rate": did.count(Did.TOOK) / (did.count(Did.TOOK) + did.count(Did.DREW)),
        }
        assert {name: bot[name] for name in expected} == pytest.approx(expected, abs=1e-4)


def test_a_format_plays_whole_matches(arena):
    result = arena("odd:Quitter mindist --deals 1 --format pool101 --record games")
    assert [read_match(path)[1].phase for path in Path("games").iterdir()] == [Phase.OVER] * 2
    quitter = result["bots"][0]
    assert (quitter["win_rate"], quitter["net_points"], quitter["drop_rate"]) == (0, -120, 1)


def test_void_games_are_left_out_and_wrong_declarations_counted(arena):
    result = arena("odd:Idle odd:Idle --deals 1")
    assert (result["games"], result["voids"], result["bots"][0]["win_rate"]) == (2, 2, None)
    rash = arena("odd:Rash odd:Idle --deals 2")["bots"][0]
    assert (rash["wrong_declarations"], rash["net_points"]) == (4, -80)


def test_intervals_are_clustered_by_deal():
    split = [Tally(games=2, wins=1)] * 100
    swept = [Tally(games=2, wins=2), Tally(games=2)] * 50
    assert confidence_interval(split, "wins", "games") == (0.5, 0.5)
    assert confidence_interval(swept, "wins", "games") == pytest.approx((0.4015, 0.5985))


def test_the_table(capsys):
    assert main(["arena", "odd:Quitter", "odd:Idle", "--deals", "2", "--jobs", "1"]) == 0
    heading, _, quitter, _ = capsys.readouterr().out.splitlines()
    assert heading.startswith("4 games, 0 void")
    assert "-20.0 (-20.0 to -20.0)" in quitter


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("master", "2 to 6 bots"),
        ("bo " * 7, "2 to 6 bots"),
        ("bo nobody", "unknown bot 'nobody'"),
        ("bo absent:Bot", "cannot load bot absent:Bot"),
        ("bo odd:Absent", "cannot load bot odd:Absent"),
        ("bo odd:Mute", "odd:Mute has no method choose"),
        ("bo odd:Raises", "odd:Raises, in deal 1, raised ZeroDivisionError"),
        ("bo odd:Raises --jobs 2", "odd:Raises, in deal 1, raised ZeroDivisionError"),
        ("bo odd:Illegal", "odd:Illegal, in deal 1, moved illegally"),
        ("bo odd:Nonsense", "not a move"),
        ("odd:Rash odd:Rash --record odd.py", "cannot record in odd.py"),
    ],
)
def test_bad_input_gets_one_line(line, cause, capsys):
    assert main(["arena", "--deals", "2", "--jobs", "1", *line.split()]) == 2
    out, error = capsys.readouterr()
    assert (out, error.count("\n")) == ("", 1)
    assert cause in error


@pytest.mark.parametrize(
    ("body", "jobs", "fault", "line"),
    [
        ("return helper()", 1, "ValueError: two lines", 4),
        ("return helper()", 2, "ValueError: two lines", 4),
        ("return rng.choice([])", 1, "IndexError", 7),
        ("return game.bots.kit.without(view.hand, None)", 1, "ValueError", 7),
        ("return numpy.stack([])", 1, "ValueError", 7),
        ("return (", 1, "SyntaxError: '(' was never closed", 7),
        ("pass\nimport absent", 1, "ModuleNotFoundError: No module named 'absent'", 8),
        ("pass\n    def __init__(self): {}[1]", 1, "KeyError: 1", 8),
    ],
)
def test_a_fault_in_a_bot_gives_its_file_and_line(run_rummy, body, jobs, fault, line):
    Path("faulty.py").write_text(
        "import numpy\nimport game.bots.kit\n"
        "def helper():\n    raise ValueError('two\\nlines')\n"
        f"class Bot:\n    def choose(self, view, rng):\n        {body}\n"
    )
    status, _, error = run_rummy("arena", "faulty:Bot", "bo", "--deals", 2, "--jobs", jobs)
    sys.modules.pop("faulty", None)
    assert (status, error.count("\n")) == (2, 1)
    assert fault in error
    assert error.endswith(f" (faulty.py, line {line})\n")


@pytest.mark.parametrize(("platform", "count"), [("win32", 61), ("linux", 200)])
def test_windows_gets_no_more_workers_than_it_allows(monkeypatch, platform, count):
    monkeypatch.setattr(sys, "platform", platform)
    assert worker_count(200, tasks=1000) == count
