import os
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

MAIN = Path(__file__).parents[2] / "main.py"
PATIENCE = 60
STUCK_BOTS = """
import os, time

class Sleeps:
    def choose(self, view, rng):
        os.write(2, b"stuck\\n")
        while True:
            time.sleep(1)

class Deaf(Sleeps):
    def choose(self, view, rng):
        while True:
            try:
                super().choose(view, rng)
            except:
                pass

class HoldsTheInterpreter:
    def choose(self, view, rng):
        os.write(2, b"stuck\\n")
        sum(range(10**15))
"""
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send the signal")


@pytest.fixture
def stuck_arena(tmp_path):
    """Starts an arena, and returns it once every process has a bot that hangs."""
    (tmp_path / "stuck.py").write_text(STUCK_BOTS)
    started = []

    def start(bot, jobs):
        command = [sys.executable, MAIN, "arena", f"stuck:{bot}", "bo", "--jobs", str(jobs)]
        # A background job ignores Ctrl-C, and would hand that down.
        before = signal.signal(signal.SIGINT, signal.default_int_handler)
        arena = psutil.Popen(command, cwd=tmp_path, stderr=subprocess.PIPE)
        signal.signal(signal.SIGINT, before)
        said = [arena.stderr.readline() for _ in range(jobs)]
        started.extend([arena, *arena.children(recursive=True)])
        assert [line.strip() for line in said] == [b"stuck"] * jobs
        return arena

    yield start
    for process in started:
        with suppress(psutil.NoSuchProcess):
            process.kill()


def last_words(arena):
    """The workers share its standard error, so that ends only when they all have."""
    return arena.communicate(timeout=PATIENCE)[1].replace(b"stuck\n", b"")


@posix_only
@pytest.mark.parametrize(
    ("bot", "jobs", "sent", "status"),
    [
        ("HoldsTheInterpreter", 2, signal.SIGINT, 130),
        ("HoldsTheInterpreter", 2, signal.SIGTERM, 143),
        ("Deaf", 1, signal.SIGINT, 130),
    ],
)
def test_a_signal_ends_an_arena_whose_bot_hangs(stuck_arena, bot, jobs, sent, status):
    arena = stuck_arena(bot, jobs)
    arena.send_signal(sent)
    assert (last_words(arena), arena.returncode) == (b"", status)


def test_a_killed_arena_leaves_no_workers(stuck_arena):
    arena = stuck_arena("Sleeps", 2)
    arena.kill()
    assert b"Traceback" not in last_words(arena)


@posix_only
def test_ctrl_c_does_not_reach_a_worker_that_is_still_loading(tmp_path):
    (tmp_path / "start.py").write_text(
        "import os, signal\n"
        "from game.cli.arena.workers import in_parallel\n"
        "signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        "if __name__ == '__main__':\n"
        "    print(in_parallel(abs, [-1, -2], 2, 'task'))\n"
        "else:\n"
        "    os.kill(os.getpid(), signal.SIGINT)\n"
    )
    environment = os.environ | {"PYTHONPATH": str(MAIN.parent)}
    command = [sys.executable, tmp_path / "start.py"]
    ran = subprocess.run(command, env=environment, capture_output=True, timeout=PATIENCE)
    assert (ran.stdout, ran.stderr) == (b"[1, 2]\n", b"")
