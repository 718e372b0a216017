"""`rummy challenge`: write the code of a finished contest, or check a code."""

import argparse
import json

from game.cli.errors import BadInput
from game.cli.matches import read_given_match
from game.progress.challenges.code import code_of, find_attempts
from game.progress.contest import Attempt, attempt_in


def run(args: argparse.Namespace) -> int:
    if args.check is None:
        code = _code_of_file(args)
        print(json.dumps({"code": code}) if args.json else code)
        return 0
    attempt, *_ = attempts_in(args.check)
    person, rival = attempt.record.players
    if args.json:
        print(json.dumps({"name": person.name, "net": attempt.net, "rival": rival.bot}))
    else:
        print(f"{person.name}: {attempt.net:+} against {rival.name}")
    return 0


def attempts_in(text: str) -> tuple[Attempt, ...]:
    """The attempts in a message's codes. Raises BadInput if it has none that can be used."""
    attempts, problem = find_attempts(text)
    if not attempts:
        raise BadInput(f"cannot use that text: {problem}")
    return attempts


def _code_of_file(args: argparse.Namespace) -> str:
    played = read_given_match(args.file)
    if not played.saved.kind.is_contest:
        raise BadInput(f"{args.file} is neither a challenge nor a daily deal")
    if not played.is_over:
        raise BadInput(f"{args.file} is not finished yet")
    try:
        return code_of(attempt_in(played.saved))
    except ValueError as error:
        raise BadInput(f"{args.file} does not fit in a code: {error}") from error
