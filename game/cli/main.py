"""The command line. Each command's module is loaded only when it is asked for."""

import multiprocessing
from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Sequence
from datetime import date
from importlib import import_module
from pathlib import Path
from typing import NoReturn

from game import __version__
from game.cli.errors import INTERRUPTED, BadInput
from game.cli.house import house_rule, match_format, preset, with_house_rules
from game.cli.streams import OutputFailed, fill_missing_streams, guarded_output, output_to_errors
from game.cli.threads import keep_numpy_to_one_thread
from game.engine.dealer import MAX_MATCH_NUMBER
from game.engine.rules import CLASSIC, MAX_PLAYERS, MIN_PLAYERS, PRESETS
from game.words.languages import LANGUAGES

MAX_DEALS, MAX_JOBS = 10_000_000, 256
WINDOW_FLAGS = {"seed": ("arena",), "players": (), "daily": (), "challenge": ()}
"""The flags that start a match in the window, each with the commands that also accept it."""


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInput(message)


def main(argv: Sequence[str] | None = None) -> int:
    keep_numpy_to_one_thread()
    multiprocessing.freeze_support()
    fill_missing_streams()
    try:
        with guarded_output():
            args = _parse_arguments(argv)
            status: int = import_module(f"game.cli.{args.command or 'play'}").run(args)
    except BadInput as error:
        _print_error(str(error))
        return 2
    except OutputFailed as failure:
        if not failure.reader_left:
            _print_error(f"cannot write the output: {failure}")
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED
    return status


def _print_error(message: str) -> None:
    with output_to_errors():
        print("rummy:", *message.splitlines())


def _parse_arguments(argv: Sequence[str] | None) -> Namespace:
    args = _parser().parse_args(argv)
    for flag, commands in WINDOW_FLAGS.items():
        if getattr(args, flag) is not None and args.command not in (None, *commands):
            raise BadInput(f"--{flag} starts a match in the window; {args.command} does not use it")
    if args.daily and (args.seed, args.players) != (None, None):
        raise BadInput("--daily has its own cards and table; leave out --seed and --players")
    if args.challenge is not None and (args.seed, args.players, args.daily) != (None,) * 3:
        raise BadInput("--challenge has its own cards; leave out --seed, --players and --daily")
    if args.player is not None and args.command not in (None, "progress", "replay"):
        raise BadInput(f"{args.command} does not use --player")
    if "house" in args:
        args.rules = with_house_rules(args.rules, args.house)
    return args


def _whole_number_parser(low: int, high: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        digits = text.strip()
        if not (digits.isdecimal() and len(digits) < 20 and low <= int(digits) <= high):
            raise ArgumentTypeError(f"{text[:40]!r} is not a number from {low} to {high}")
        return int(digits)

    return read


def _parse_day(text: str) -> date:
    try:
        day = date.fromisoformat(text.strip())
    except ValueError:
        raise ArgumentTypeError(f"{text[:40]!r} is not a date such as 2026-01-31") from None
    if day > date.today():
        raise ArgumentTypeError(f"{day} has not come yet")
    return day


def _parse_language(text: str) -> str:
    if (code := text.strip().lower()) not in LANGUAGES:
        raise ArgumentTypeError(f"{text[:40]!r} is not one of {', '.join(LANGUAGES)}")
    return code


def _parser() -> ArgumentParser:
    match_number = _whole_number_parser(0, MAX_MATCH_NUMBER)
    player_count = _whole_number_parser(MIN_PLAYERS, MAX_PLAYERS)
    languages = "|".join(LANGUAGES)
    parser = _Parser(prog="rummy", description="13-card Indian rummy. With no command, play.")
    parser.add_argument("--version", action="version", version=f"rummy {__version__}")
    parser.add_argument("--seed", type=match_number, metavar="N", help="deal match number N")
    parser.add_argument(
        "--players", type=player_count, metavar="P", help="go straight to a table of P players"
    )
    parser.add_argument(
        "--daily",
        type=_parse_day,
        nargs="?",
        const=date.today(),
        metavar="YYYY-MM-DD",
        help="go straight to today's daily deal, or an earlier day's",
    )
    parser.add_argument(
        "--language",
        type=_parse_language,
        metavar=languages,
        help="the window's language, for this run",
    )
    parser.add_argument("--speak", action="store_true", help="the spoken table, for this run")
    parser.add_argument("--player", metavar="NAME", help="open the game as that player")
    parser.add_argument("--challenge", metavar="TEXT", help="open the challenge in that message")
    commands = parser.add_subparsers(dest="command")

    solve = commands.add_parser("solve", help="the best arrangement of thirteen cards")
    solve.add_argument("cards", nargs="*", metavar="CARD", help="such as AS 10H QD JK")
    solve.add_argument("--wild", metavar="RANK", help="the wild rank")
    solve.add_argument("--batch", metavar="FILE", help="lines of `7 | 4H 5H ...`; - is stdin")

    replay = commands.add_parser("replay", help="step through a saved match")
    replay.add_argument("file", type=Path, metavar="FILE")
    replay.add_argument("--check", action="store_true", help="only check it, without a window")
    replay.add_argument("--language", type=_parse_language, default=SUPPRESS, metavar="CODE")
    replay.add_argument("--speak", action="store_true", default=SUPPRESS, help="speak the review")

    arena = commands.add_parser("arena", help="measure bots against each other")
    arena.add_argument("bots", nargs="+", metavar="BOT", help="a level, a name or module:Class")
    arena.add_argument("--deals", type=_whole_number_parser(1, MAX_DEALS), default=100, metavar="N")
    # A default here would overwrite a seed given before the command.
    arena.add_argument("--seed", type=match_number, default=SUPPRESS, metavar="S")
    arena.add_argument("--format", type=match_format, help="play whole matches, such as pool101")
    arena.add_argument("--no-drops", action="store_true", help="nobody may drop")
    arena.add_argument(
        "--jobs", type=_whole_number_parser(1, MAX_JOBS), metavar="J", help="processes"
    )
    arena.add_argument("--record", type=Path, metavar="DIR", help="save each game there")

    review = commands.add_parser("review", help="grade the decisions in a saved match")
    review.add_argument("file", type=Path, metavar="FILE")

    progress = commands.add_parser("progress", help="your rating, stars, streak and trophies")
    progress.add_argument("--player", default=SUPPRESS, metavar="NAME", help="whose progress")

    challenge = commands.add_parser("challenge", help="write or check a challenge's code")
    source = challenge.add_mutually_exclusive_group(required=True)
    source.add_argument("file", nargs="?", type=Path, metavar="FILE", help="a finished contest")
    source.add_argument("--check", metavar="TEXT", help="find the code in TEXT, and replay it")

    for command in (solve, arena):
        command.add_argument("--rules", type=preset, default=CLASSIC, metavar="|".join(PRESETS))
        command.add_argument(
            "--house",
            type=house_rule,
            action="append",
            default=[],
            metavar="NAME=VALUE",
            help="change one rule, such as tanala=on",
        )
    for command in (solve, arena, review, progress, challenge):
        command.add_argument("--json", action="store_true", help="print JSON alone")
    return parser
