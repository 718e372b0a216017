"""Holds the current match and the settings in memory, and saves them on a background thread."""

import os
import threading
from collections import deque
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from game.message import Message
from game.storage import notices
from game.storage.files import Cause, Unreachable, Unreadable, cause_of
from game.storage.folder import CURRENT, HISTORY, SET_ASIDE, SETTINGS, log_error, set_aside
from game.storage.history import MatchesInMemory
from game.storage.match_files import MatchFiles
from game.storage.saved_match import NewerFormat, OpenMatch, replay_saved
from game.storage.settings import Settings
from game.storage.settings_file import SettingsFile, read_settings
from game.storage.summary import summarise

MIN_RETRY_SECONDS, MAX_RETRY_SECONDS = 0.1, 3.0
QUIET_FAILURES = 3
"""This many failed writes in a row go unreported: on Windows any reader briefly blocks one."""


class Store:
    """The game's saved state. Unless it is read-only, its owner must hold the folder's lock."""

    def __init__(
        self, folder: Path, saver: Executor | None = None, *, read_only: bool = False
    ) -> None:
        self.folder = folder
        self.read_only = read_only
        self.notices: deque[Message] = deque()
        """Messages for the player, waiting to be shown."""
        self.current: OpenMatch | None = None
        self.trouble: Cause = ""
        """Why the last attempt to write failed, if it did."""
        self.opening: Future[None] | None = None
        """The pending read of the match in progress; None when done, or if there is none."""
        self._files = MatchFiles(folder)
        self.saver = saver or ThreadPoolExecutor(1, "saver")
        self._last_write: Future[None] | None = None
        self._state_lock = threading.Lock()
        self._unsaved: list[OpenMatch] = []
        self._settings_file = SettingsFile(Settings(), {})
        self._unsaved_settings: SettingsFile | None = None
        self._failures, self._until_retry = 0, 0.0
        if not read_only and any(os.path.lexists(folder / name) for name in (CURRENT, SET_ASIDE)):
            self.opening = Future()
        self._load_settings()

    # Starting and stopping

    def open_current(self) -> None:
        """Read the current match on its own thread, so that a long replay delays no saving."""
        if self.opening:
            threading.Thread(
                target=self._load_current_match, args=(self.opening,), daemon=True
            ).start()

    def save_before_leaving(self) -> None:
        """Try a last save, into the history if `current.json` cannot be replaced."""
        self._last_write = self.saver.submit(self._write_all, leaving=True)

    def close(self) -> None:
        self.save_before_leaving()
        self.saver.shutdown()

    # Matches and settings

    def save(self, version: OpenMatch) -> None:
        """Save this as the match in progress. A different match there moves to the history."""
        with self._state_lock:
            self.current = version
            others = [other for other in self._unsaved if not version.saved.continues(other.saved)]
            self._unsaved = [*others, version]
        self._start_writing()

    def amend(self, version: OpenMatch) -> None:
        """Save a newer version of a match, without making it the match in progress."""
        if self.current and self.current.saved.id == version.saved.id:
            self.save(version)
            return
        with self._state_lock:
            self._unsaved = [*self._unsaved, version]
        self._start_writing()

    def adopt(self, file: str) -> None:
        """Give a history file its standard name, so resuming it leaves no old version behind."""
        if file.startswith(HISTORY):
            self.saver.submit(self._files.adopt, self.folder / file)  # A failure is harmless.

    @property
    def settings(self) -> Settings:
        return self._settings_file.settings

    def save_settings(self, settings: Settings) -> None:
        with self._state_lock:
            self._unsaved_settings = self._settings_file = self._settings_file.changed_to(settings)
        self._start_writing()

    @property
    def unfinished(self) -> OpenMatch | None:
        current, settings = self.current, self.settings
        if current and settings.free_match_ended and current.saved.id == settings.last_free_match:
            return None
        return current if current and current.can_continue else None

    @property
    def matches(self) -> list[OpenMatch]:
        """The matches held in memory, which may be newer than their files."""
        earlier = [version for version in self._unsaved if version is not self.current]
        return [self.current, *earlier] if self.current else earlier

    def in_memory(self) -> MatchesInMemory:
        covers_current = self.current is not None and not self._unsaved
        return MatchesInMemory(tuple(map(summarise, self.matches)), covers_current)

    # Writing

    @property
    def has_unsaved_play(self) -> bool:
        return bool(self._unsaved)

    @property
    def keeps_failing(self) -> bool:
        return self._failures > QUIET_FAILURES

    @property
    def writing(self) -> Future[None] | None:
        """The latest write while it is still running; otherwise None."""
        return self._last_write if self._last_write and not self._last_write.done() else None

    def tick(self, seconds: float) -> None:
        """Advance the retry timer. A failed write is retried at growing intervals."""
        if self.trouble and not self.writing:
            self._until_retry -= seconds
            if self._until_retry <= 0:
                self._start_writing()

    def _start_writing(self) -> None:
        self._last_write = self.saver.submit(self._write_all)

    def _write_all(self, leaving: bool = False) -> None:
        if self.read_only:
            return
        causes: list[Cause] = []
        for item in filter(None, (*self._unsaved, self._unsaved_settings)):
            try:
                self._write(item, leaving)
            except OSError as error:
                causes.append(cause_of(error))
            except Exception as error:  # Nothing else would report an error in this thread.
                causes.append(repr(error))
                if not self.trouble:
                    self.notices.append(log_error(self.folder, error))
            else:
                self._mark_saved(item)
        self._failures = self._failures + 1 if causes else 0
        self._until_retry = min(MIN_RETRY_SECONDS * 2 ** min(self._failures, 9), MAX_RETRY_SECONDS)
        self.trouble = causes[0] if causes else ""
        if self._failures == QUIET_FAILURES + 1 and not leaving:
            self.notices.append(notices.cannot_save(self.folder, self.trouble))

    def _write(self, item: OpenMatch | SettingsFile, leaving: bool) -> None:
        if isinstance(item, SettingsFile):
            item.write(self.folder / SETTINGS)
            return
        if self.current and self.current.saved.continues(item.saved):
            try:
                self._files.make_current(item.saved)
                return
            except Unreadable:
                pass  # An unreadable `current.json` is kept, and the match goes to the history.
            except OSError:
                if not leaving:
                    raise
        self._files.archive(item.saved)

    def _mark_saved(self, item: OpenMatch | SettingsFile) -> None:
        with self._state_lock:
            self._unsaved = [version for version in self._unsaved if version is not item]
            if self._unsaved_settings is item:
                self._unsaved_settings = None

    # Reading

    def _load_settings(self) -> None:
        path = self.folder / SETTINGS
        if not os.path.lexists(path):
            return
        try:
            self._settings_file, unknown = read_settings(path)
        except Unreadable as problem:
            if not self.read_only:
                self.notices.append(notices.settings_unreadable(problem.cause, set_aside(path)))
            return
        if not self.read_only and tuple(unknown) != self.settings.values_reported:
            if unknown:
                self.notices.append(notices.unknown_values(unknown, path))
            self.save_settings(replace(self.settings, values_reported=tuple(unknown)))

    def _load_current_match(self, opening: Future[None]) -> None:
        try:
            self._files.restore_set_aside()
            found = self._furthest_version()
            with self._state_lock:
                self.current = self.current or found
            with suppress(OSError):
                self._files.delete_temporary_files()
        except Exception as error:
            self.notices.append(log_error(self.folder, error))
        finally:
            self.opening = None
            opening.set_result(None)

    def _furthest_version(self) -> OpenMatch | None:
        """The current match at its furthest state, which another computer may have archived."""
        path = self.folder / CURRENT
        try:
            saved = self._files.current()
        except NewerFormat:
            self.notices.append(notices.NEWER_MATCH)
            return None
        except Unreadable as problem:
            kept = path if isinstance(problem, Unreachable) else set_aside(path)
            self.notices.append(notices.match_unreadable(problem.cause, kept))
            return None
        if saved is None:
            return None
        others = list(self._files.other_versions(saved))
        is_outdated = any(other.continues(saved) for other in others)
        try:
            versions = [
                replay_saved(each) for each in (others if is_outdated else (saved, *others))
            ]
        except Unreadable as problem:
            self.notices.append(notices.match_unreadable(problem.cause, path))
            return None
        furthest = max(versions, key=lambda version: version.progress)
        if not furthest.saved.continues(saved):
            self.notices.append(notices.PLAYED_TWO_WAYS)
        return furthest
