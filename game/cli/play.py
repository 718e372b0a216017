"""`rummy`: open the game."""

import argparse
import os
from datetime import date

from game.cli.errors import BadInput
from game.storage.match_file import OpenMatch


def run(args: argparse.Namespace) -> int:
    return open_window(
        number=args.seed, players=args.players, day=args.daily, language=args.language
    )


def open_window(
    number: int | None = None,
    players: int | None = None,
    replay: OpenMatch | None = None,
    day: date | None = None,
    language: str | None = None,
) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from game.ui.launch import launch
    from game.ui.window import NoDisplay

    try:
        return launch(number, players, replay, day, language)
    except NoDisplay as error:
        raise BadInput(f"cannot open a window: {error}") from error
