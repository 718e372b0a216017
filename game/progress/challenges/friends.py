"""The others who have played a contest: friends by their codes, and this computer's players."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from game.engine.actions import Declare, Show
from game.engine.record import Record
from game.engine.scoreboard import Player
from game.progress.contest import Attempt, Terms, in_counting_order, new_contest, terms_of
from game.progress.daily import new_daily_match
from game.storage.history import NOTHING_IN_MEMORY, MatchesInMemory, load_matches, open_match
from game.storage.match_kinds import Challenge
from game.storage.players import list_members
from game.storage.saved_match import MAX_FRIENDS, OpenMatch, SavedMatch
from game.storage.summary import Summary


class Contests(NamedTuple):
    counted: dict[Terms, Summary]
    """The player's one attempt at each contest, without its deals."""
    unread: int


def load_contests(folder: Path, in_memory: MatchesInMemory) -> Contests:
    matches, unread = load_matches(folder, in_memory)
    as_counted = reversed(in_counting_order(matches))
    return Contests({terms_of(match): replace(match, deals=()) for match in as_counted}, unread)


def accepted(attempts: Iterable[Attempt], name: str) -> SavedMatch:
    """A new match on the terms of these attempts, which are all of one contest."""
    (record, day), *_ = attempts = list(attempts)
    saved = new_daily_match(day, name) if day else new_contest(terms_of(record), Challenge(), name)
    return with_friends(saved, attempts, name)


def with_friends(saved: SavedMatch, attempts: Iterable[Attempt], own_name: str) -> SavedMatch:
    """The match with each attempt in its list once. The player's own code is left out."""
    own = {(name, _moves_of(saved.record)) for name in (own_name, saved.record.players[0].name)}
    records = (*saved.friends, *(attempt.record for attempt in attempts))
    others = [record for record in each_once(records) if _identity(record) not in own]
    return replace(saved, friends=tuple(others[:MAX_FRIENDS]))


def each_once(records: Iterable[Record]) -> list[Record]:
    first: dict[object, Record] = {}
    for record in records:
        first.setdefault(_identity(record), record)
    return list(first.values())


def plays_on_this_computer(root: Path, own_folder: Path, terms: Terms) -> list[Record]:
    """The finished attempts of the other players, under the names that they have now."""
    records = []
    for member in (each for each in list_members(root) if each.folder != own_folder):
        while (contests := load_contests(member.folder, NOTHING_IN_MEMORY)).unread:
            pass
        summary = contests.counted.get(terms)
        found = summary and summary.is_over and open_match(member.folder, summary.id)
        if isinstance(found, OpenMatch):
            records.append(signed(found.saved.record, member.name, member.portrait))
    return records


def signed(record: Record, name: str, portrait: int) -> Record:
    """The record with its person's name and portrait as others are to see them."""
    person = Player(name or record.players[0].name, portrait=portrait)
    return replace(record, players=(person, *record.players[1:]))


def _identity(record: Record) -> tuple[str, tuple[object, ...]]:
    return record.players[0].name, _moves_of(record)


def _moves_of(record: Record) -> tuple[object, ...]:
    """The actions without their groups, whose order a code does not keep."""
    actions = record.actions
    return tuple(replace(a, groups=()) if isinstance(a, Declare | Show) else a for a in actions)
