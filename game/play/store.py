"""The user-data folder. One background thread does all the writing, in order."""

import os
import traceback
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from datetime import datetime
from pathlib import Path
from typing import TypeVar

import msgspec
import platformdirs
from filelock import FileLock, Timeout

from game.engine.match import Match
from game.play.files import Unreadable, cause_of, write_atomically
from game.play.match_file import SavedMatch, read_match, write_match
from game.play.settings import Settings, read_settings
from game.play.wording import notices

T = TypeVar("T")
CURRENT, HISTORY, SETTINGS = "current.json", "history", "settings.json"


def user_folder() -> Path:
    chosen = os.environ.get("RUMMY_HOME")
    return Path(chosen or platformdirs.user_data_dir("indian-rummy", appauthor=False)).expanduser()


class Store:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.notices: deque[str] = deque()
        """Messages for the player, waiting to be shown."""
        self.current: tuple[SavedMatch, Match] | None = None
        self._writer = ThreadPoolExecutor(1, "saver")
        self._last_write: Future[None] | None = None
        self._trouble_reported = False
        self._lock = FileLock(folder / "current.lock", thread_local=False)
        self._owns_current = self._take_lock()
        if self._owns_current:
            self.current = self._read_or_set_aside(CURRENT, read_match)
        self._on_disk = self.current[0] if self.current else None

    @property
    def writing(self) -> Future[None] | None:
        """The last write, until it is done."""
        return self._last_write if self._last_write and not self._last_write.done() else None

    def wait(self) -> None:
        if self._last_write:
            self._last_write.result()

    def close(self) -> None:
        self._writer.shutdown()
        self._lock.release()

    def load_settings(self) -> Settings:
        return self._read_or_set_aside(SETTINGS, read_settings) or Settings()

    def save_settings(self, settings: Settings) -> None:
        data = msgspec.json.format(msgspec.json.encode(settings))
        self._write(lambda: write_atomically(self.folder / SETTINGS, data))

    def save(self, saved: SavedMatch, match: Match) -> None:
        """Make this the match in progress; another one there moves to the history."""
        self.current = saved, match
        self._write(lambda: self._write_match(saved))

    def log_error(self, error: BaseException) -> str:
        """Write a log of an unexpected error, and return what to tell the player."""
        path = self.folder / "logs" / f"error-{_stamp()}.log"
        try:
            text = "".join(traceback.format_exception(error))
            write_atomically(path, text.encode(errors="replace"))
        except OSError as failure:
            traceback.print_exception(error)
            return notices.error_not_logged(cause_of(failure))
        return notices.error_logged(path)

    def _write_match(self, saved: SavedMatch) -> None:
        if not self._owns_current:
            write_match(self._history_path(saved), saved)
            return
        current = self.folder / CURRENT
        if self._on_disk and self._on_disk.id != saved.id and current.exists():
            (self.folder / HISTORY).mkdir(exist_ok=True)
            current.replace(self._history_path(self._on_disk))
        write_match(current, saved)
        self._on_disk = saved

    def _history_path(self, saved: SavedMatch) -> Path:
        return self.folder / HISTORY / f"{saved.started:%Y-%m-%d}-{saved.id}.json"

    def _write(self, job: Callable[[], None]) -> None:
        def attempt() -> None:
            try:
                job()
            except OSError as error:
                self._report(error)
            except Exception as error:  # nobody reads this thread's result
                self.notices.append(self.log_error(error))

        self._last_write = self._writer.submit(attempt)

    def _report(self, error: OSError) -> None:
        if not self._trouble_reported:
            self._trouble_reported = True
            self.notices.append(notices.cannot_save(self.folder, cause_of(error)))

    def _take_lock(self) -> bool:
        try:
            self._lock.acquire(blocking=False)
        except Timeout:
            self.notices.append(notices.SECOND_COPY)
            return False
        except OSError as error:
            self._report(error)
            return True  # no copy can lock this folder, and the match in it can still be read
        for draft in self.folder.glob(f".{CURRENT}.*.tmp"):  # left by a kill in mid-write
            self._write(draft.unlink)
        return True

    def _read_or_set_aside(self, name: str, read: Callable[[Path], T]) -> T | None:
        path = self.folder / name
        if not os.path.lexists(path):
            return None
        try:
            return read(path)
        except Unreadable as problem:
            kept = self.folder / "set-aside" / f"{_stamp()}-{name}"
            try:
                kept.parent.mkdir(exist_ok=True)
                path.rename(kept)
            except OSError:
                kept = path
                if name == CURRENT:
                    self._owns_current = False  # never write over it
            self.notices.append(notices.set_aside(name == CURRENT, str(problem), kept))
            return None


def _stamp() -> str:
    return f"{datetime.now():%Y%m%d-%H%M%S-%f}"
