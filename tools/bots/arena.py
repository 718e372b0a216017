"""`rummy arena` for the built-in bots, with the same result sooner: python -m tools.bots.arena"""

import argparse

from msgspec.structs import replace

from game.bots.roster import BOT_NAMES
from game.cli.arena.contest import Contest
from game.cli.arena.report import as_text
from game.engine.rules import PRESETS, Format
from tools.bots.simulation.lockstep import summary


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bots", nargs="+", choices=BOT_NAMES)
    parser.add_argument("--deals", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--rules", choices=PRESETS, default="classic")
    parser.add_argument("--format", type=Format, default=Format.POINTS)
    parser.add_argument("--no-drops", action="store_true")
    args = parser.parse_args()
    rules = replace(PRESETS[args.rules], dropping=not args.no_drops)
    print(as_text(summary(Contest(tuple(args.bots), args.seed, rules, args.format), args.deals)))


if __name__ == "__main__":
    main()
