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

from game.storage.files import Stamp, Unreadable, file_stamp
from game.storage.folder import CURRENT, HISTORY, SET_ASIDE, dated_name
from game.storage.saved_match import NewerFormat, SavedMatch, read_match, read_saved, write_match


class MatchFiles:
    """Reads and writes match files. Every method blocks, and those that write raise OSError."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._lock = threading.RLock()
        self._last_read: tuple[Path, Stamp, SavedMatch] | None = None

    def current(self) -> SavedMatch | None:
        """The match in `current.json`, or None if there is no such file. Raises Unreadable."""
        return self._read(self.folder / CURRENT)

    def other_versions(self, saved: SavedMatch) -> Iterator[SavedMatch]:
        """The history's versions of this match that hold something that `saved` lacks."""
        for path in takewhile(os.path.lexists, self._history_paths(saved)):
            with suppress(Unreadable):
                if (held := self._read(path)) and held.id == saved.id and not saved.continues(held):
                    yield held

    def make_current(self, saved: SavedMatch) -> None:
        """Write `current.json`, archiving any other match. Raises Unreadable for a bad file."""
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
            return next(path for path in self._history_paths(saved) if self._try_save(saved, path))

    def adopt(self, path: Path) -> None:
        """Move a match that was copied into the history folder to its standard file name."""
        with self._lock, suppress(Unreadable):
            if (held := self._read(path)) and not self.archive(held).samefile(path):
                path.unlink()

    def restore_set_aside(self) -> None:
        """Bring back the matches that an older release set aside, and that this one can read."""
        for path in sorted((self.folder / SET_ASIDE).glob("*.json"), reverse=True):
            with suppress(Unreadable, OSError):
                file_stamp(path)  # This refuses a pipe, which could block the read.
                saved = read_match(path).saved
                with self._lock:
                    if os.path.lexists(self.folder / CURRENT):
                        self.archive(saved)
                    else:
                        self.make_current(saved)
                path.unlink()

    def delete_temporary_files(self) -> None:
        """Delete the temporary files left behind when the game was killed during a write."""
        with self._lock:
            for draft in (*self.folder.glob(".*.json.*.tmp"), *self.folder.glob("*/.*.json.*.tmp")):
                if not draft.name.endswith(f".{os.getpid()}.tmp"):  # Settings may be being saved.
                    draft.unlink(missing_ok=True)

    def _try_save(self, saved: SavedMatch, path: Path) -> bool:
        """Write the match to `path` unless data would be lost. Return whether it is there."""
        try:
            held = self._read(path)
        except Unreadable:
            return False
        if held is None or saved.continues(held):
            self._write(path, saved)
            return True
        return held.continues(saved)

    def _history_paths(self, saved: SavedMatch) -> Iterator[Path]:
        """The match's usual history path, then numbered paths for versions that diverged."""
        name = f"{saved.started.date().isoformat()}-{saved.id}"
        yield self.folder / HISTORY / f"{name}.json"
        yield from (self.folder / HISTORY / f"{name}-{number}.json" for number in count(2))

    def _read(self, path: Path) -> SavedMatch | None:
        if not os.path.lexists(path):
            return None
        stamp, cached = file_stamp(path), self._last_read
        if cached is None or cached[:2] != (path, stamp):
            cached = self._last_read = path, stamp, read_saved(path)
        return cached[2]

    def _write(self, path: Path, saved: SavedMatch) -> None:
        write_match(path, saved)
        with suppress(Unreadable):
            self._last_read = path, file_stamp(path), saved
