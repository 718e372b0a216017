"""The examples in the manual run, and its links lead somewhere."""

import re
from importlib import import_module
from pathlib import Path

from game.engine.match import apply, view_of
from tests.engine.positions import OPEN, dealt

ROOT = Path(__file__).parent.parent


def block(page, language):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    return re.search(f"```{language}\n(.*?)```", text, re.DOTALL)[1]


def test_the_engine_example_plays_a_match(capsys):
    exec(block("architecture.md", "python"), {})
    assert capsys.readouterr().out == "True\n"


def test_the_solve_example_prints_what_is_shown(run_rummy):
    command, output = block("commands.md", "console").split("\n", 1)
    assert run_rummy(*command.split()[2:]) == (0, output, "")


def test_every_link_leads_to_a_file():
    for page in (ROOT / "README.md", *(ROOT / "docs").glob("*.md")):
        for target in re.findall(r"\]\(([^)#:]+)[)#]", page.read_text(encoding="utf-8")):
            assert (page.parent / target).exists(), f"{page.name}: {target}"


def test_every_file_that_the_docs_name_exists():
    for page in (ROOT / "docs").glob("*.md"):
        for name in re.findall(r"`(\w+/[\w/]+\.py)`", page.read_text(encoding="utf-8")):
            homes = (ROOT, ROOT / "game", ROOT / "game" / "analysis")
            assert any((home / name).exists() for home in homes), f"{page.name}: {name}"


def test_every_public_name_is_defined_where_the_docs_say():
    text = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| `(game\.[\w.]+)` \| `(\w+)", text, re.MULTILINE)
    assert len(rows) >= 12
    for module, name in rows:
        assert getattr(import_module(module), name).__module__ == module


def test_a_bot_can_read_its_rivals_pick_ups():
    text = (ROOT / "docs" / "bots.md").read_text(encoding="utf-8")
    view = view_of(apply(dealt("", ""), OPEN), 1)
    taken = eval(re.search(r"`(\[event\.card .*?)`", text)[1], {"view": view})
    assert list(map(str, taken)) == ["10C"]
