"""`rummy arena`: measure bots against each other."""

import argparse
import json
from concurrent.futures import BrokenExecutor

import msgspec
from msgspec.structs import replace

from game.cli.arena.contest import Contest
from game.cli.arena.entrants import load_bot
from game.cli.arena.report import as_text, summarise
from game.cli.arena.stopping import forced_exit_on_ctrl_c
from game.cli.arena.workers import in_parallel
from game.cli.errors import BadInput
from game.engine.rules import MAX_PLAYERS, MIN_PLAYERS, Format


def run(args: argparse.Namespace) -> int:
    names = tuple(args.bots)
    if not MIN_PLAYERS <= len(names) <= MAX_PLAYERS:
        raise BadInput(f"the arena takes {MIN_PLAYERS} to {MAX_PLAYERS} bots, not {len(names)}")
    rules = replace(args.rules, dropping=False) if args.no_drops else args.rules
    contest = Contest(names, args.seed or 0, rules, args.format or Format.POINTS, args.record)
    try:
        with forced_exit_on_ctrl_c():
            for name in names:
                load_bot(name)
            tallies = in_parallel(contest.play_deal, range(args.deals), args.jobs, "deal")
    except BrokenExecutor as error:
        raise BadInput(f"a process playing {' '.join(names)} ended abruptly") from error
    summary = summarise(names, tallies)
    print(json.dumps(msgspec.to_builtins(summary)) if args.json else as_text(summary))
    return 0
