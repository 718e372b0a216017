"""`rummy replay`: check a saved match, or open it in the window."""

import argparse

from game.cli import play
from game.cli.errors import BadInput
from game.cli.matches import finished_deals_text, read_given_match
from game.words.catalogue import say_count


def run(args: argparse.Namespace) -> int:
    saved, match = found = read_given_match(args.file)
    if args.check:
        deals = finished_deals_text(match)
        actions = say_count("{count} action", "{count} actions", len(saved.record.actions))
        print(f"Whole and legal: {deals}, {actions}")
        return 0
    if not match.results:
        raise BadInput(f"{args.file} has no finished deal to replay yet")
    return play.run(args, replay=found)
