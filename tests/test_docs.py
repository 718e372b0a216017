"""The examples in the manual run, and its links lead somewhere."""

import re
from pathlib import Path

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
