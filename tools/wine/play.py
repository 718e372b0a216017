"""Plays a whole match in the built app, with the mouse and the keyboard."""

import shutil
import subprocess
import time
from collections.abc import Iterator
from pathlib import Path
from random import Random

import msgspec

from game.bots.roster import think
from game.engine.match import Match, view_of
from game.engine.view import Phase
from game.storage.files import Unreadable
from game.storage.folder import CURRENT, SETTINGS
from game.storage.saved_match import read_match
from game.storage.settings import Settings
from tools.harness.desktop import RealGame
from tools.wine.box import Box, Failed

MATCH_NUMBER = 5  # a short match
SEAT = 0
STALL_SECONDS = 60
CHOICES = Settings(
    language="ta",  # which needs the app's catalogues and fonts
    animation="off",
    bot_pace="brisk",
    guard_joker=False,
    guard_missed_win=False,
)


def play_match(box: Box) -> None:
    if not box.app.exists():
        raise Failed(f"{box.app} is missing; run the install step")
    home, picture = box.data, box.folder / "match.png"
    shutil.rmtree(home, ignore_errors=True)
    picture.unlink(missing_ok=True)
    home.mkdir()
    (home / SETTINGS).write_bytes(msgspec.json.encode(CHOICES))
    with RealGame(
        *(box.display, home, "--seed", str(MATCH_NUMBER)),
        command=("wine", str(box.app)),
        variables=box.variables | {"RUMMY_HOME": ""},
        streams=subprocess.DEVNULL,  # never a file, on which Python cannot start under Wine
    ) as game:
        try:
            _play_to_the_end(game)
            time.sleep(3)  # the result comes up after a pause
        except Unreadable as problem:
            raise Failed(f"the saved match cannot be read: {problem}") from problem
        finally:
            if game.process.poll() is None:
                game.screenshot(picture)
                print(f"The last screen is in {picture}")
        _quit(game)
    print(verdict(home))


def verdict(home: Path) -> str:
    """How the match in this folder ended. Raises Failed or Unreadable unless all went well."""
    _check_no_error(home)
    saved, match = read_match(home / CURRENT)
    if match.winner is None:
        raise Failed(f"the saved match is not over: it stops after {len(match.results)} deals")
    return (
        f"The saved match is whole and over: {len(saved.record.actions)} actions in "
        f"{len(match.results)} deals, won by {saved.record.players[match.winner].name}"
    )


def _check_no_error(home: Path) -> None:
    if log := next(home.glob("logs/*"), None):
        raise Failed(f"the game logged an error in {log}")


def _play_to_the_end(game: RealGame) -> None:
    for match in _positions(game):
        if match.phase in (Phase.DEAL, Phase.REJOIN):
            game.key("Return")  # Next deal, Rejoin or Skip to the end
            time.sleep(0.4)
        elif match.turn == SEAT:
            game.play(think("mindist", view_of(match, SEAT), Random(0)).move)
        else:
            time.sleep(0.1)


def _positions(game: RealGame) -> Iterator[Match]:
    """Where the saved match stands each time it is asked for, until it is over."""
    last, deadline = None, 0.0
    while True:
        _, match = game.saved()
        if match != last:
            if last and len(match.results) > len(last.results):
                print(f"Scores after deal {len(match.results)}:", *match.scores)
            last, deadline = match, time.monotonic() + STALL_SECONDS
        if match.phase is Phase.OVER:
            return
        _check_no_error(game.home)
        if game.process.poll() is not None:
            raise Failed(f"the game ended in mid-match with status {game.process.returncode}")
        if time.monotonic() > deadline:
            raise Failed(f"the match has not moved for {STALL_SECONDS} s")
        yield match


def _quit(game: RealGame) -> None:
    game.key("alt+F4")
    try:
        status = game.process.wait(STALL_SECONDS)
    except subprocess.TimeoutExpired:
        raise Failed("the game did not close on Alt+F4") from None
    if status:
        raise Failed(f"the game closed with status {status}")
