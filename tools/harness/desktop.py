"""The game in a real window on a virtual screen, worked with xdotool."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager, suppress

from pygame import Vector2

from game.engine.actions import Declare, Discard, Draw, Pile
from game.engine.match import view_of
from game.hand.grouping import Hand, group_of
from game.storage.files import Unreadable
from game.storage.folder import CURRENT
from game.storage.saved_match import read_match
from game.ui.kit.canvas import scale_for
from game.ui.table.layout import hand_layout, table_layout
from tools.project import ROOT

FROM_SOURCE = (sys.executable, str(ROOT / "main.py"))
ON_X11 = {"SDL_VIDEODRIVER": "x11", "SDL_AUDIODRIVER": "dummy"}
MISSING_PROGRAMS = [name for name in ("Xvfb", "xdotool") if not shutil.which(name)]


@contextmanager
def virtual_screen(size=(1920, 1080)):
    """Yields the name of the display."""
    screen = f"{size[0]}x{size[1]}x24"
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", screen, "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


def wait_until(condition, seconds=30, pause=0.02):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"nothing happened in {seconds} s")
        time.sleep(pause)
    return found


class RealGame:
    """What is on the table is known from the saved match, and where from the layout."""

    def __init__(
        self, display, home, *arguments, command=FROM_SOURCE, variables=ON_X11, streams=None
    ):
        self._hand = None
        self.home = home
        self.environment = os.environ | {
            "DISPLAY": display,
            "RUMMY_HOME": str(home),
            "SDL_FRAMEBUFFER_ACCELERATION": "0",
            **variables,
        }
        self.process = subprocess.Popen(
            [*command, *arguments],
            env=self.environment,
            stdin=streams,
            stdout=streams,
            stderr=streams,
        )
        search = ("search", "--onlyvisible", "--pid", self.process.pid)
        try:
            self.window = wait_until(lambda: self.xdotool(*search, check=False)).split()[-1]
        except BaseException:
            self.__exit__()
            raise

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()

    def xdotool(self, *words, check=True):
        command = ["xdotool", *map(str, words)]
        return subprocess.run(
            command, env=self.environment, capture_output=True, text=True, check=check
        ).stdout

    @property
    def size(self):
        lines = self.xdotool("getwindowgeometry", "--shell", self.window).split()
        geometry = dict(line.split("=") for line in lines)
        return int(geometry["WIDTH"]), int(geometry["HEIGHT"])

    def resize(self, size):
        self.xdotool("windowmove", self.window, 0, 0, "windowsize", "--sync", self.window, *size)
        time.sleep(0.6)

    def saved(self):
        """Waits for the file: Wine takes the old one away before it puts the new one there."""
        path, deadline = self.home / CURRENT, time.monotonic() + 30
        while time.monotonic() < deadline:
            with suppress(Unreadable):
                return read_match(path)
            time.sleep(0.02)
        return read_match(path)

    def view(self):
        return view_of(self.saved()[1], 0)

    def layout(self):
        size = self.size
        area = tuple(Vector2(size) / scale_for(size))
        return table_layout(area, len(self.saved()[0].record.players), 0, large_cards=False)

    def spot(self, card):
        groups = self.saved()[0].groups
        index = group_of(groups, card)
        zone = hand_layout(self.layout(), list(map(len, groups)), self._spaced_for(groups)).zones[
            index
        ]
        return Vector2(zone.cards[groups[index].index(card)].midleft) + Vector2(12, 0)

    def _spaced_for(self, groups):
        """The file does not say how the hand is spaced, so a copy of the hand follows its moves."""
        view = self.view()
        if self._hand is None or len({*self._hand.cards} - {*view.hand}) > 2:
            self._hand = Hand(groups, view)
        self._hand.follow(view)
        self._hand.regroup(groups)
        return self._hand.spaced_for

    def _moving_to(self, point, scale):
        return "mousemove", "--window", self.window, *map(round, Vector2(point) * scale)

    def click(self, point):
        self.xdotool(*self._moving_to(point, scale_for(self.size)), "click", 1)

    def carry(self, start, end):
        scale = scale_for(self.size)
        self.xdotool(*self._moving_to(start, scale), "mousedown", 1)
        for part in (0.3, 0.7, 1):
            self.xdotool(*self._moving_to(Vector2(start).lerp(end, part), scale), "sleep", 0.02)

    def drag(self, start, end):
        self.carry(start, end)
        self.xdotool("mouseup", 1)

    def key(self, *names):
        self.xdotool("windowfocus", self.window, "key", *names)

    def play(self, move):
        """Draw, discard or declare by dragging, and wait until the move is saved."""
        layout, played = self.layout(), len(self.saved()[0].record.actions)
        match move:
            case Draw(pile):
                pile = layout.open if pile is Pile.OPEN else layout.closed
                self.drag(pile.center, layout.hand.center)
            case Discard(card):
                self.drag(self.spot(card), layout.open.center)
            case Declare(card):
                self.drag(self.spot(card), layout.slot.center)
        wait_until(lambda: len(self.saved()[0].record.actions) > played)

    def screenshot(self, path):
        """Needs ImageMagick."""
        subprocess.run(["import", "-window", self.window, path], env=self.environment, check=True)
