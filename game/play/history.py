"""Past matches in brief. `index.json` caches the summaries, and can be deleted at any time."""

import os
import time
from contextlib import suppress
from datetime import datetime
from pathlib import Path

import msgspec
from msgspec import Struct

from game.engine.match import Match, Result
from game.engine.record import Player
from game.engine.rules import Format, Rules
from game.engine.scoring import Ending
from game.play.files import Unreadable, write_atomically
from game.play.live import can_continue, person_seat
from game.play.match_file import SavedMatch, read_match
from game.play.store import CURRENT, HISTORY

INDEX = "index.json"
READING_SECONDS = 0.2
"""How long one call spends on matches that the index lacks."""


class DealSummary(Struct, frozen=True, array_like=True, gc=False):
    """A scored deal that the person took part in."""

    ending: Ending
    points: tuple[int | None, ...]
    """By seat; None for a seat that was out."""
    helped: bool

    @property
    def won(self) -> bool:
        return self.ending in (Ending.DECLARED, Ending.LAST_IN)


class Summary(Struct, frozen=True, array_like=True, gc=False):
    id: str
    started: datetime
    number: int
    format: Format
    rules: Rules
    players: tuple[Player, ...]
    seat: int | None
    winner: int | None
    resumable: bool
    knocked_out: bool
    deals_played: int
    deals: tuple[DealSummary, ...]


class Entry(Struct, frozen=True, array_like=True, gc=False):
    file: str
    """From the user-data folder."""
    stamp: tuple[int, int]
    summary: Summary | None
    problem: str = ""


class History(Struct, frozen=True):
    entries: list[Entry]
    """Newest first, with the unreadable files last."""
    total: int
    unread: int


def load_history(folder: Path) -> History:
    """While `unread` is above 0, calling again reads more."""
    try:
        cached = msgspec.json.decode((folder / INDEX).read_bytes(), type=list[Entry])
    except (OSError, ValueError):
        cached = []
    known = {(entry.file, entry.stamp): entry for entry in cached}
    entries, unread = [], 0
    deadline = time.monotonic() + READING_SECONDS
    for key in _stamped_files(folder):
        if key in known:
            entries.append(known[key])
        elif time.monotonic() < deadline:
            entries.append(_read_entry(folder, *key))
        else:
            unread += 1
    if entries != cached:
        try:
            write_atomically(folder / INDEX, msgspec.json.encode(entries))
        except OSError:
            unread = 0  # without the index, another call would get no further
    entries = _in_order(entries)
    return History(entries, len(entries), unread)


def history_page(folder: Path, start: int, length: int) -> History:
    history = load_history(folder)
    return History(history.entries[start : start + length], history.total, history.unread)


def open_entry(folder: Path, entry: Entry) -> tuple[SavedMatch, Match] | str:
    """The whole match, or why it cannot be read any more."""
    try:
        return read_match(folder / entry.file)
    except Unreadable as problem:
        return str(problem)


def _stamped_files(folder: Path) -> list[tuple[str, tuple[int, int]]]:
    stats = {}
    with suppress(OSError):
        stats[CURRENT] = (folder / CURRENT).stat()
    with suppress(OSError), os.scandir(folder / HISTORY) as files:
        for file in files:
            if file.name.endswith(".json") and file.is_file():
                stats[f"{HISTORY}/{file.name}"] = file.stat()
    return [(name, (stat.st_mtime_ns, stat.st_size)) for name, stat in stats.items()]


def _read_entry(folder: Path, file: str, stamp: tuple[int, int]) -> Entry:
    try:
        return Entry(file, stamp, summarise(*read_match(folder / file)))
    except Unreadable as problem:
        return Entry(file, stamp, None, str(problem))


def _in_order(entries: list[Entry]) -> list[Entry]:
    # A match taken up again leaves its older self in the history until it is put away.
    playing = [entry.summary.id for entry in entries if entry.summary and entry.file == CURRENT]
    dated = [
        (entry.summary.started, place)
        for place, entry in enumerate(entries)
        if entry.summary and (entry.file == CURRENT or entry.summary.id not in playing)
    ]
    unreadable = [entry for entry in entries if entry.summary is None]
    return [entries[place] for _, place in sorted(dated, reverse=True)] + unreadable


def summarise(saved: SavedMatch, match: Match) -> Summary:
    record, seat = saved.record, person_seat(saved.record)
    deals = [
        _summarise_deal(result, seat, place in saved.helped)
        for place, result in enumerate(match.results)
        if seat is not None
    ]
    return Summary(
        id=saved.id,
        started=saved.started,
        number=record.number,
        format=record.format,
        rules=record.rules,
        players=record.players,
        seat=seat,
        winner=match.winner,
        resumable=can_continue(record, match),
        knocked_out=seat is not None and not match.still_in[seat] and seat not in match.offered,
        deals_played=len(match.results),
        deals=tuple(deal for deal in deals if deal),
    )


def _summarise_deal(result: Result, seat: int, helped: bool) -> DealSummary | None:
    mine = result.deal.outcomes[seat]
    if mine is None or mine.ending is Ending.VOID:
        return None
    points = tuple(outcome.points if outcome else None for outcome in result.deal.outcomes)
    return DealSummary(mine.ending, points, helped)
