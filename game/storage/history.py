"""Every match once, whatever files hold it. `index.json` is a cache, and can be deleted."""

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
    stamp_of,
    write_atomically,
)
from game.storage.folder import CURRENT, HISTORY
from game.storage.saved_match import OpenMatch, read_match
from game.storage.summary import Summary, summarise

INDEX = "index.json"
READING_SECONDS = 0.2
"""How long one call spends on matches that the index lacks."""


class Entry(Struct, frozen=True, array_like=True, gc=False):
    raw_file: bytes
    """Bytes, since a file's name need not be text. Empty for a match that the game has at hand."""
    summary: Summary | None
    problem: Cause = ""
    stamp: Stamp | None = None

    @property
    def file(self) -> str:
        """From the user-data folder."""
        return os.fsdecode(self.raw_file)


class InMemory(Struct, frozen=True):
    """The matches that the game holds in memory, which may be ahead of the disk."""

    summaries: tuple[Summary, ...] = ()
    covers_current: bool = False
    """Whether `current.json` is known to add nothing to them."""


NOTHING_IN_MEMORY = InMemory()


class History(Struct, frozen=True):
    entries: list[Entry]
    """Newest first, with the unreadable files last."""
    total: int
    unread: int
    unreadable: int


class _Index(Struct):
    checksum: str
    entries: msgspec.Raw


def load_history(folder: Path, in_memory: InMemory = NOTHING_IN_MEMORY) -> History:
    """While `unread` is above 0, calling again reads more."""
    entries = [Entry(b"", summary) for summary in in_memory.summaries]
    files = [CURRENT] if os.path.lexists(folder / CURRENT) and not in_memory.covers_current else []
    try:
        files += _history_files(folder)
    except OSError as error:
        entries.append(Entry(HISTORY.encode(), None, cause_of(error)))

    known = _known(folder)
    deadline = time.monotonic() + READING_SECONDS
    found = [entry for file in files if (entry := _entry(folder, file, known, deadline))]
    lasting = {entry.file: entry for entry in found if entry.stamp}
    if in_memory.covers_current and CURRENT in known:  # for the next caller that needs the file
        lasting[CURRENT] = known[CURRENT]
    if lasting != known:
        known.clear()
        known.update(lasting)
        _write_index(folder, list(lasting.values()))
    entries = _each_match_once(entries + found)
    unreadable = sum(entry.summary is None for entry in entries)
    return History(entries, len(entries), len(files) - len(found), unreadable)


def load_matches(folder: Path, in_memory: InMemory) -> tuple[list[Summary], int]:
    """Oldest first, and how many are yet to be read."""
    history = load_history(folder, in_memory)
    return [entry.summary for entry in reversed(history.entries) if entry.summary], history.unread


def list_history(folder: Path, in_memory: InMemory) -> History:
    """Light enough to send between processes: with no deals, and with like set-ups shared."""
    history = load_history(folder, in_memory)
    shared: dict[object, Any] = {}

    def lightened(brief: Summary) -> Summary:
        rules, players = (shared.setdefault(part, part) for part in (brief.rules, brief.players))
        return replace(brief, rules=rules, players=players, deals=())

    entries = [
        Entry(entry.raw_file, entry.summary and lightened(entry.summary), entry.problem)
        for entry in history.entries
    ]
    return replace(history, entries=entries)


def open_match(folder: Path, match_id: str) -> OpenMatch | Cause:
    """The whole match, from whichever file holds it now; or why it cannot be read any more."""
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
    names = sorted(path.name for path in (folder / HISTORY).iterdir())
    # A hidden file is a draft of ours, or what macOS leaves beside a copy.
    return [f"{HISTORY}/{n}" for n in names if n.lower().endswith(".json") and n[0] != "."]


def _entry(folder: Path, file: str, known: dict[str, Entry], deadline: float) -> Entry | None:
    """None if the file has to be read, and there is no time left."""
    path, stamp = folder / file, None
    try:
        stamp = stamp_of(path)
        if file in known and known[file].stamp == stamp:
            return known[file]
        if time.monotonic() > deadline:
            return None
        return Entry(os.fsencode(file), summarise(read_match(path)), stamp=stamp)
    except Unreachable as problem:
        return Entry(os.fsencode(file), None, problem.cause)  # no stamp, so it is tried again
    except Unreadable as problem:
        return Entry(os.fsencode(file), None, problem.cause, stamp)


def _each_match_once(entries: list[Entry]) -> list[Entry]:
    furthest: dict[str, tuple[Summary, Entry]] = {}
    for entry in entries:
        if brief := entry.summary:
            rival = furthest.get(brief.id)
            if rival is None or brief.progress > rival[0].progress:
                furthest[brief.id] = brief, entry
    newest_first = sorted(furthest.values(), key=lambda pair: pair[0].started, reverse=True)
    return [entry for _, entry in newest_first] + [e for e in entries if e.summary is None]


@lru_cache(maxsize=1)
def _known(folder: Path) -> dict[str, Entry]:
    """The index, kept in memory too, so that a read-only folder is still read to its end."""
    with suppress(OSError, ValueError, RecursionError, Unreadable):
        stamp_of(folder / INDEX)
        index = msgspec.json.decode((folder / INDEX).read_bytes(), type=_Index)
        if index.checksum == _checksum(bytes(index.entries)):
            return {e.file: e for e in msgspec.json.decode(index.entries, type=list[Entry])}
    return {}


def _write_index(folder: Path, entries: list[Entry]) -> None:
    data = msgspec.json.encode(entries)
    index = _Index(_checksum(data), msgspec.Raw(data))
    with suppress(OSError):
        write_atomically(folder / INDEX, msgspec.json.encode(index))


def _checksum(entries: bytes) -> str:
    """Another release may read a file differently, so its index does not count."""
    return hashlib.sha256(__version__.encode() + entries).hexdigest()
