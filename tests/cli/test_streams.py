import errno
import io
import subprocess
import sys
from pathlib import Path

import pytest

from game.cli.main import main

MAIN = Path(__file__).parents[2] / "main.py"
HAND = "4H 5H 6H 9S 10S 7D QS KD KC KH 2C 3C JK"
SOLVE = f"solve --wild 7 {HAND}"
CHATTY_BOT = """
import sys
from game.bots.kit import Drop

class Bot:
    def choose(self, view, rng):
        sys.stdout.write("bye\\n")
        return Drop()
"""
ARENA = "arena chatty:Bot chatty:Bot --deals 2 --jobs 2"
FULL = "rummy: cannot write the output: no space left on device\n"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    Path("chatty.py").write_text(CHATTY_BOT)
    Path("hands").write_text(f"7 | {HAND}\n" * 2000)


@pytest.mark.skipif(sys.platform != "linux", reason="needs a POSIX shell and /dev/full")
@pytest.mark.parametrize(
    ("line", "status", "errors"),
    [
        (f"{SOLVE} >/dev/full", 1, FULL),
        ("solve --batch hands >/dev/full", 1, FULL),
        ("--version >/dev/full", 1, FULL),
        (f"{SOLVE} >/dev/full 2>&1", 1, ""),
        (f"{SOLVE} >&-", 0, ""),
        ("solve 2>&-", 2, ""),
        ("solve 2>/dev/full", 2, ""),
        ("solve --batch - <&-", 2, "rummy: cannot read standard input: it is closed\n"),
        ("solve --batch - 0>other", 2, "rummy: cannot read standard input: bad file descriptor\n"),
        (f"{ARENA} <&- >&- 2>&-", 0, ""),
        (f"{ARENA} >/dev/null 2>/dev/full", 0, ""),
    ],
)
def test_full_and_closed_streams(line, status, errors):
    command = ["sh", "-c", f'"$0" "$1" {line}', sys.executable, MAIN]
    ran = subprocess.run(command, capture_output=True, text=True)
    assert (ran.returncode, ran.stdout, ran.stderr) == (status, "", errors)


def test_a_reader_that_leaves_ends_the_command_quietly():
    command = [sys.executable, MAIN, "solve", "--batch", "hands"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as rummy:
        assert rummy.stdout.readline().startswith(b"Sevens wild")
        rummy.stdout.close()
        assert (rummy.stderr.read(), rummy.wait()) == (b"", 1)


def test_a_closed_pipe_as_windows_reports_it(run_rummy, monkeypatch):
    class ClosedPipe(io.StringIO):
        def write(self, text):
            raise OSError(errno.EINVAL, "Invalid argument")

    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", ClosedPipe())
        assert run_rummy(*SOLVE.split()) == (1, "", "")


@pytest.mark.parametrize(("line", "status"), [(f"{ARENA} --jobs 1", 0), ("solve --batch -", 2)])
def test_a_windowed_app_has_no_streams(monkeypatch, line, status):
    for name in ("stdin", "stdout", "stderr"):
        monkeypatch.setattr(sys, name, None)
    assert main(line.split()) == status


def test_a_name_that_the_output_cannot_spell(monkeypatch):
    Path("named.py").write_text("from chatty import Bot as Кира", encoding="utf-8")
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), "cp1252"))
    assert main(["arena", "named:Кира", "chatty:Bot", "--deals", "1"]) == 0
    assert b"named:????" in sys.stdout.buffer.getvalue()
