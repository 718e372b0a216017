"""Lists each stored match once, however many files hold it. `index.json` is only a cache."""

import hashlib
import os
import time
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from game import __version__
from game.message import later
from game.storage.files import (
    Cause,
    Stamp,
    Unreachable,
    Unreadable,
    cause_of,
    file_stamp,
    write_atomically,
)
from game.storage.folder import CURRENT, HISTORY
from game.storage.saved_match import VERSION, OpenMatch, read_match
from game.storage.summary import Summary, summarise

INDEX_FILE = "index.json"
READING_SECONDS = 0.2
"""The time that one `load_history` call may spend reading matches that are not in the index."""


class HistoryEntry(Struct, frozen=True, array_like=True, gc=False):
    raw_file: bytes
    """The file's path as bytes, since it may not be valid text. Empty for a match in memory."""
    summary: Summary | None
    problem: Cause = ""
    stamp: Stamp | None = None

    @property
    def file(self) -> str:
        """The file's path, relative to the user-data folder."""
        return os.fsdecode(self.raw_file)


class MatchesInMemory(Struct, frozen=True):
    """The matches that the game holds in memory, which may be ahead of the disk."""

    summaries: tuple[Summary, ...] = ()
    covers_current: bool = False
    """Whether these summaries already include everything in `current.json`."""


NOTHING_IN_MEMORY = MatchesInMemory()


class History(Struct, frozen=True):
    entries: list[HistoryEntry]
    """The matches, newest first, followed by the files that could not be read."""
    unread: int


class _Index(Struct):
    checksum: str
    entries: msgspec.Raw


def load_history(folder: Path, in_memory: MatchesInMemory = NOTHING_IN_MEMORY) -> History:
    """List the stored matches. It is time-limited, so call again while `unread` is above 0."""
    entries = [HistoryEntry(b"", summary) for summary in in_memory.summaries]
    files = [CURRENT] if os.path.lexists(folder / CURRENT) and not in_memory.covers_current else []
    try:
        files += _history_files(folder)
    except OSError as error:
        entries.append(HistoryEntry(HISTORY.encode(), None, cause_of(error)))

    known = _cached_index(folder)
    deadline = time.monotonic() + READING_SECONDS
    found = [entry for file in files if (entry := _read_entry(folder, file, known, deadline))]
    cacheable = {entry.file: entry for entry in found if entry.stamp}
    if in_memory.covers_current and CURRENT in known:  # A later caller may need this entry.
        cacheable[CURRENT] = known[CURRENT]
    if cacheable != known:
        known.clear()
        known.update(cacheable)
        _write_index(folder, list(cacheable.values()))
    return History(_each_match_once(entries + found), unread=len(files) - len(found))


def load_matches(folder: Path, in_memory: MatchesInMemory) -> tuple[list[Summary], int]:
    """The matches' summaries, oldest first, and the number of files not yet read."""
    history = load_history(folder, in_memory)
    return [entry.summary for entry in reversed(history.entries) if entry.summary], history.unread


def list_history(folder: Path, in_memory: MatchesInMemory) -> History:
    """The history made small to send between processes: no deals, and equal set-ups shared."""
    history = load_history(folder, in_memory)
    shared: dict[object, Any] = {}

    def without_deals(summary: Summary) -> Summary:
        rules = shared.setdefault(summary.rules, summary.rules)
        players = shared.setdefault(summary.players, summary.players)
        return replace(summary, rules=rules, players=players, deals=())

    entries = [
        HistoryEntry(entry.raw_file, entry.summary and without_deals(entry.summary), entry.problem)
        for entry in history.entries
    ]
    return replace(history, entries=entries)


def open_match(folder: Path, match_id: str) -> OpenMatch | Cause:
    """Read the match with this id from whichever file holds it, or return why that failed."""
    while True:
        history = load_history(folder)
        for entry in history.entries:
            if entry.summary and entry.summary.id == match_id:
                try:
                    return read_match(folder / entry.file)
                except Unreadable as problem:
                    return problem.cause
        if not history.unread:
            return later("its file has gone, or cannot be read any more")


def _history_files(folder: Path) -> list[str]:
    if not os.path.lexists(folder / HISTORY):
        return []
    names = sorted(os.listdir(folder / HISTORY))  # noqa: PTH208 (pathlib is slow on thousands)
    # A hidden file is one of our temporary files, or metadata that macOS leaves beside a copy.
    return [f"{HISTORY}/{n}" for n in names if n.lower().endswith(".json") and n[0] != "."]


def _read_entry(
    folder: Path, file: str, known: dict[str, HistoryEntry], deadline: float
) -> HistoryEntry | None:
    """The file's entry, from the index or the disk; None if the deadline forbids reading it."""
    path, stamp = folder / file, None
    try:
        stamp = file_stamp(path)
        if file in known and known[file].stamp == stamp:
            return known[file]
        if time.monotonic() > deadline:
            return None
        return HistoryEntry(os.fsencode(file), summarise(read_match(path)), stamp=stamp)
    except Unreachable as problem:
        return HistoryEntry(
            os.fsencode(file), None, problem.cause
        )  # With no stamp, it is read again.
    except Unreadable as problem:
        return HistoryEntry(os.fsencode(file), None, problem.cause, stamp)


def _each_match_once(entries: list[HistoryEntry]) -> list[HistoryEntry]:
    furthest: dict[str, tuple[Summary, HistoryEntry]] = {}
    for entry in entries:
        if summary := entry.summary:
            other = furthest.get(summary.id)
            if other is None or summary.progress > other[0].progress:
                furthest[summary.id] = summary, entry
    newest_first = sorted(furthest.values(), key=lambda pair: pair[0].started, reverse=True)
    return [entry for _, entry in newest_first] + [e for e in entries if e.summary is None]


@lru_cache(maxsize=8)
def _cached_index(folder: Path) -> dict[str, HistoryEntry]:
    """The index of stored matches, by file name. It stays in memory in case it cannot be saved."""
    with suppress(OSError, ValueError, RecursionError, Unreadable):
        file_stamp(folder / INDEX_FILE)  # This refuses a pipe, which could block the read.
        index = msgspec.json.decode((folder / INDEX_FILE).read_bytes(), type=_Index)
        if index.checksum == _checksum(bytes(index.entries)):
            return {e.file: e for e in msgspec.json.decode(index.entries, type=list[HistoryEntry])}
    return {}


def _write_index(folder: Path, entries: list[HistoryEntry]) -> None:
    data = msgspec.json.encode(entries)
    index = _Index(_checksum(data), msgspec.Raw(data))
    with suppress(OSError):
        write_atomically(folder / INDEX_FILE, msgspec.json.encode(index))


def _checksum(entries: bytes) -> str:
    """A checksum that includes the game's and the format's versions, so no other index passes."""
    return hashlib.sha256(f"{__version__}/{VERSION}".encode() + entries).hexdigest()
