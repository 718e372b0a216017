"""The command line. Each command's module is loaded only when it is asked for."""

import argparse
import multiprocessing
import os
import sys
from collections.abc import Callable, Sequence
from importlib import import_module
from pathlib import Path
from typing import NoReturn

from game.cli.errors import BadInput
from game.engine.dealer import MAX_MATCH_NUMBER
from game.engine.rules import CLASSIC, MAX_PLAYERS, MIN_PLAYERS, PRESETS, Format, Rules

MAX_DEALS, MAX_JOBS = 10_000_000, 256
INTERRUPTED = 130


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInput(message)


def main(argv: Sequence[str] | None = None) -> int:
    multiprocessing.freeze_support()
    # The bots' matrices are small: extra BLAS threads would only take cores from the window.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        args = _parser().parse_args(argv)
        status: int = import_module(f"game.cli.{args.command or 'play'}").run(args)
        print(end="", flush=True)  # a closed pipe must fail here, not at exit
    except BadInput as error:
        print("rummy:", *str(error).splitlines(), file=sys.stderr)
        return 2
    except BrokenPipeError:  # as in `rummy solve ... | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED
    return status


def _whole_number(low: int, high: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        digits = text.strip()
        if not (digits.isdecimal() and len(digits) < 20 and low <= int(digits) <= high):
            raise argparse.ArgumentTypeError(f"{text[:40]!r} is not a number from {low} to {high}")
        return int(digits)

    return read


def _preset(text: str) -> Rules:
    if text.lower() not in PRESETS:
        raise argparse.ArgumentTypeError(f"{text[:40]!r} is not one of {', '.join(PRESETS)}")
    return PRESETS[text.lower()]


def _format(text: str) -> Format:
    if text.lower() not in list(Format):
        raise argparse.ArgumentTypeError(f"{text[:40]!r} is not one of {', '.join(Format)}")
    return Format(text.lower())


def _parser() -> argparse.ArgumentParser:
    match_number = _whole_number(0, MAX_MATCH_NUMBER)
    parser = _Parser(prog="rummy", description="13-card Indian rummy. With no command, play.")
    parser.add_argument("--seed", type=match_number, metavar="N", help="deal match number N")
    parser.add_argument(
        "--players",
        type=_whole_number(MIN_PLAYERS, MAX_PLAYERS),
        metavar="P",
        help="go straight to a table of P players",
    )
    commands = parser.add_subparsers(dest="command")

    solve = commands.add_parser("solve", help="the best arrangement of thirteen cards")
    solve.add_argument("cards", nargs="*", metavar="CARD", help="such as AS 10H QD JK")
    solve.add_argument("--wild", metavar="RANK", help="the wild rank")
    solve.add_argument("--batch", metavar="FILE", help="lines of `7 | 4H 5H ...`; - is stdin")

    replay = commands.add_parser("replay", help="step through a saved match")
    replay.add_argument("file", type=Path, metavar="FILE")
    replay.add_argument("--check", action="store_true", help="only check it, without a window")

    arena = commands.add_parser("arena", help="measure bots against each other")
    arena.add_argument("bots", nargs="+", metavar="BOT", help="a level, a name or module:Class")
    arena.add_argument("--deals", type=_whole_number(1, MAX_DEALS), default=100, metavar="N")
    arena.add_argument("--seed", type=match_number, default=0, metavar="S")
    arena.add_argument("--format", type=_format, help="play whole matches, such as pool101")
    arena.add_argument("--no-drops", action="store_true", help="nobody may drop")
    arena.add_argument("--jobs", type=_whole_number(1, MAX_JOBS), metavar="J", help="processes")
    arena.add_argument("--record", type=Path, metavar="DIR", help="save each game there")

    review = commands.add_parser("review", help="grade the decisions in a saved match")
    review.add_argument("file", type=Path, metavar="FILE")

    for command in (solve, arena):
        command.add_argument("--rules", type=_preset, default=CLASSIC, metavar="classic|club")
    for command in (solve, arena, review):
        command.add_argument("--json", action="store_true", help="print JSON alone")
    return parser
