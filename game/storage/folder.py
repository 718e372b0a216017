"""The user-data folder: its lock, its logs, and the files that are set aside as unreadable."""

import os
import traceback
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from datetime import datetime
from pathlib import Path

import platformdirs
from filelock import FileLock, Timeout

from game.message import Message, later
from game.storage.files import cause_of, write_atomically

CURRENT, HISTORY, SET_ASIDE, SETTINGS = "current.json", "history", "set-aside", "settings.json"
LOCK_SECONDS = 1
"""How long a launch waits for the folder's lock, in case another window is just closing."""


class AlreadyOpen(Exception):
    """Another window of the game is using the folder."""


def user_folder() -> Path:
    chosen = os.environ.get("RUMMY_HOME")
    return Path(chosen or platformdirs.user_data_dir("indian-rummy", appauthor=False)).expanduser()


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Keep other windows out of the folder. The system frees the lock if the game dies.

    Raises AlreadyOpen.
    """
    with ExitStack() as held:
        try:
            held.enter_context(FileLock(folder / "current.lock", timeout=LOCK_SECONDS))
        except Timeout as error:
            raise AlreadyOpen from error
        except OSError:
            pass  # A folder that cannot be written to cannot be locked, and can still be read.
        yield


def set_aside(path: Path) -> Path:
    """Move a file into the set-aside folder if possible, and return where it now is."""
    kept = path.parent / SET_ASIDE / dated_name(path)
    try:
        kept.parent.mkdir(exist_ok=True)
        return path.rename(kept)
    except OSError:
        return path


def dated_name(path: Path) -> str:
    """The file's name with the current time in front, so that it replaces no other file."""
    return f"{_now()}-{path.name}"


def log_error(folder: Path, error: BaseException) -> Message:
    """Write a log of an unexpected error, and return what to tell the player."""
    try:
        return later(
            "Something went wrong. Continue takes your match up again. The details are in {log}",
            log=str(write_log(folder, error)),
        )
    except OSError as failure:
        traceback.print_exception(error)
        why = cause_of(failure)
        return later("Something went wrong, and its log could not be written: {cause}.", cause=why)


def write_log(folder: Path, error: BaseException) -> Path:
    """Write the error's traceback to a new log file, and return its path. Raises OSError."""
    path = folder / "logs" / f"error-{_now()}.log"
    write_atomically(path, "".join(traceback.format_exception(error)).encode(errors="replace"))
    return path


def _now() -> str:
    return f"{datetime.now():%Y%m%d-%H%M%S-%f}"
