"""`rummy replay`: check a saved match, or open it in the window."""

import argparse

from game.cli.errors import BadInput
from game.cli.play import open_window
from game.storage.files import Unreadable
from game.storage.match_file import read_match
from game.words.cards import counted


def run(args: argparse.Namespace) -> int:
    try:
        saved, match = found = read_match(args.file)
    except Unreadable as problem:
        raise BadInput(f"cannot read {args.file}: {problem}") from problem
    if args.check:
        deals, actions = len(match.results), len(saved.record.actions)
        print(f"Whole and legal: {counted(deals, 'finished deal')}, {counted(actions, 'action')}")
        return 0
    if not match.results:
        raise BadInput(f"{args.file} has no finished deal to replay yet")
    return open_window(replay=found)
