"""Reading and describing a saved match that is named on the command line."""

from pathlib import Path

from game.cli.errors import BadInput
from game.engine.match import Match
from game.storage.files import Unreadable
from game.storage.saved_match import OpenMatch, read_match
from game.words.catalogue import say_count


def read_given_match(file: Path) -> OpenMatch:
    try:
        return read_match(file)
    except Unreadable as problem:
        raise BadInput(f"cannot read {file}: {problem}") from problem


def finished_deals_text(match: Match) -> str:
    return say_count("{count} finished deal", "{count} finished deals", len(match.results))
