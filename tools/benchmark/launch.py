"""The program as a player starts it."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import msgspec
import psutil

from game.storage.folder import CURRENT, SETTINGS
from game.storage.settings import Settings
from game.words.languages import LANGUAGES
from tools.harness.desktop import RealGame, wait_until

LAUNCHES, IDLE_SECONDS = 9, 30
UNTIL_FRAME = """
import os
from game.cli.main import main
from game.ui.window import Window
show, shown = Window.show, []
def show_and_count(*arguments):
    shown.append(show(*arguments))
    if len(shown) == {frame}:
        os._exit(0)
Window.show = show_and_count
main()
"""
ROOM, FIRST_SCREEN = 1, 2


def seconds_to_run(code, home, *arguments):
    def launch():
        start = time.perf_counter()
        command = [sys.executable, "-c", code, *arguments]
        environment = os.environ | {"RUMMY_HOME": str(home)}
        subprocess.run(command, env=environment, stderr=subprocess.DEVNULL, check=True)
        return time.perf_counter() - start

    return median(launch() for _ in range(LAUNCHES))


def seconds_to_first_screen(home, *arguments):
    return seconds_to_run(UNTIL_FRAME.format(frame=FIRST_SCREEN), home, *arguments)


def start_up():
    with tempfile.TemporaryDirectory() as home:
        to_the_room = UNTIL_FRAME.format(frame=ROOM)
        return {
            "s to import pygame alone": seconds_to_run("import pygame", home),
            "s from launch to the window, with its room": seconds_to_run(to_the_room, home),
            "s from launch to the title screen": seconds_to_first_screen(home),
            "s from launch to a table of six": seconds_to_first_screen(home, "--players", "6"),
        } | in_each_language(Path(home))


def in_each_language(home):
    """As on any launch but the first, which shows all four scripts."""
    figures = {}
    for language in LANGUAGES:
        settings = Settings(language=language, lessons_offered=True)
        (home / SETTINGS).write_bytes(msgspec.json.encode(settings))
        (home / CURRENT).unlink(missing_ok=True)
        for frame, what in ((ROOM, "window"), (FIRST_SCREEN, "title screen")):
            seconds = seconds_to_run(UNTIL_FRAME.format(frame=frame), home)
            figures[f"s from launch to the {what} in {language}"] = seconds
    return figures


def with_children(process):
    return [process, *process.children(recursive=True)]


def idle():
    with (
        tempfile.TemporaryDirectory() as home,
        RealGame(os.environ["DISPLAY"], Path(home), "--seed", "1", "--players", "6") as game,
    ):
        game.resize((1920, 1080))
        wait_until(lambda: game.saved()[1].turn == 0)
        time.sleep(6)
        processes = with_children(psutil.Process(game.process.pid))
        before = sum(sum(process.cpu_times()[:2]) for process in processes)
        time.sleep(IDLE_SECONDS)
        used = sum(sum(process.cpu_times()[:2]) for process in processes) - before
        resident = sum(process.memory_info().rss for process in processes)
    return {
        "% of a core for an idle table, worker included": used / IDLE_SECONDS * 100,
        "MB resident at 1080p, worker included": resident / 1e6,
    }
