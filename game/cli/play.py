"""`rummy`: open the game."""

import argparse
import os
import sys
from contextlib import suppress

from game.cli.challenge import attempts_in
from game.cli.errors import BadInput
from game.cli.players import folder_of_player
from game.storage.folder import AlreadyOpen, user_folder, write_log
from game.storage.saved_match import OpenMatch

CRASH_MESSAGE = "The game has met an error and has to close."


def run(args: argparse.Namespace, replay: OpenMatch | None = None) -> int:
    """Open the window at the screen that the arguments ask for, or at `replay` if it is given."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    try:
        _open_window(args, replay)
    except BadInput:
        raise
    except Exception as error:
        _report_crash(error)
        return 1
    return 0


def _open_window(args: argparse.Namespace, replay: OpenMatch | None) -> None:
    folder = None if args.player is None else folder_of_player(args.player)
    attempts = () if args.challenge is None else attempts_in(args.challenge)

    from game.ui.launch import launch
    from game.ui.start import Start
    from game.ui.window import NoDisplay

    try:
        where = args.seed, args.players, replay, args.daily, attempts
        launch(Start(*where, args.language, folder, args.speak))
    except NoDisplay as error:
        with suppress(OSError):
            write_log(user_folder(), error)
        raise BadInput(f"cannot open a window: {error}") from error
    except AlreadyOpen as error:
        raise BadInput("the game is already open in another window") from error


def _report_crash(error: Exception) -> None:
    """Log a crash, and show it in a message box too, since a double click gives no console."""
    try:
        details = f"The details are in {write_log(user_folder(), error)}"
    except OSError:
        details = f"No log could be written. The error is {error!r:.200}"
    print(f"rummy: {CRASH_MESSAGE} {details}", file=sys.stderr, flush=True)
    with suppress(Exception):  # The error may be that pygame cannot be loaded.
        import pygame

        pygame.display.message_box("Indian Rummy", f"{CRASH_MESSAGE}\n{details}", "error")
