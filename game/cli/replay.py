"""`rummy replay`: check a saved match, or open it in the window."""

import argparse

from game.cli.errors import BadInput
from game.cli.play import open_window
from game.storage.files import Unreadable
from game.storage.match_file import read_match
from game.words.catalogue import say_count


def run(args: argparse.Namespace) -> int:
    try:
        saved, match = found = read_match(args.file)
    except Unreadable as problem:
        raise BadInput(f"cannot read {args.file}: {problem}") from problem
    if args.check:
        deals = say_count("{count} finished deal", "{count} finished deals", len(match.results))
        actions = say_count("{count} action", "{count} actions", len(saved.record.actions))
        print(f"Whole and legal: {deals}, {actions}")
        return 0
    if not match.results:
        raise BadInput(f"{args.file} has no finished deal to replay yet")
    return open_window(replay=found, language=args.language)
