"""The match files of the user-data folder.

One rule keeps them safe from a stale file, or one copied from another computer: a file is replaced
only by a continuation of the match it holds, or once that match is in the history.
"""

import os
import threading
from collections.abc import Iterator
from contextlib import suppress
from itertools import count, takewhile
from pathlib import Path

from game.storage.files import Stamp, Unreadable, stamp_of
from game.storage.folder import CURRENT, HISTORY, SET_ASIDE, dated_name
from game.storage.saved_match import NewerFormat, SavedMatch, read_match, read_saved, write_match


class MatchFiles:
    """Its methods wait for the disk. Those that write raise OSError."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._lock = threading.RLock()
        self._last_seen: tuple[Path, Stamp, SavedMatch] | None = None

    def current(self) -> SavedMatch | None:
        """Raises Unreadable."""
        return self._read(self.folder / CURRENT)

    def other_versions(self, saved: SavedMatch) -> Iterator[SavedMatch]:
        """What the history holds of this match that this version lacks."""
        for path in takewhile(os.path.lexists, self._paths_for(saved)):
            with suppress(Unreadable):
                if (held := self._read(path)) and held.id == saved.id and not saved.continues(held):
                    yield held

    def make_current(self, saved: SavedMatch) -> None:
        """Raises Unreadable if something else is in the way."""
        with self._lock:
            try:
                if (held := self.current()) and not saved.continues(held):
                    self.archive(held)
            except NewerFormat:
                (self.folder / HISTORY).mkdir(exist_ok=True)
                (self.folder / CURRENT).rename(self.folder / HISTORY / dated_name(Path(CURRENT)))
            self._write(self.folder / CURRENT, saved)

    def archive(self, saved: SavedMatch) -> Path:
        """Put a match in the history, and return the file that holds it."""
        with self._lock:
            return next(path for path in self._paths_for(saved) if self._place(saved, path))

    def adopt(self, path: Path) -> None:
        """Give a match that was copied into the history its usual name."""
        with self._lock, suppress(Unreadable):
            if (held := self._read(path)) and not self.archive(held).samefile(path):
                path.unlink()

    def take_back(self) -> None:
        """Bring back the matches that an older release set aside, and that this one can read."""
        for path in sorted((self.folder / SET_ASIDE).glob("*.json"), reverse=True):
            with suppress(Unreadable, OSError):
                stamp_of(path)
                saved = read_match(path).saved
                with self._lock:
                    if os.path.lexists(self.folder / CURRENT):
                        self.archive(saved)
                    else:
                        self.make_current(saved)
                path.unlink()

    def sweep(self) -> None:
        """Delete the drafts left by kills in mid-write."""
        with self._lock:
            for draft in (*self.folder.glob(".*.json.*.tmp"), *self.folder.glob("*/.*.json.*.tmp")):
                draft.unlink(missing_ok=True)

    def _place(self, saved: SavedMatch, path: Path) -> bool:
        """Whether the file now holds the match."""
        try:
            held = self._read(path)
        except Unreadable:
            return False
        if held is None or saved.continues(held):
            self._write(path, saved)
            return True
        return held.continues(saved)

    def _paths_for(self, saved: SavedMatch) -> Iterator[Path]:
        """The later ones are for a match that was played on differently on two computers."""
        name = f"{saved.started.date().isoformat()}-{saved.id}"
        yield self.folder / HISTORY / f"{name}.json"
        yield from (self.folder / HISTORY / f"{name}-{number}.json" for number in count(2))

    def _read(self, path: Path) -> SavedMatch | None:
        if not os.path.lexists(path):
            return None
        stamp, seen = stamp_of(path), self._last_seen
        if seen is None or seen[:2] != (path, stamp):
            seen = self._last_seen = path, stamp, read_saved(path)
        return seen[2]

    def _write(self, path: Path, saved: SavedMatch) -> None:
        write_match(path, saved)
        with suppress(Unreadable):
            self._last_seen = path, stamp_of(path), saved
