"""The user-data folder, and its corners for logs and for files that cannot be read."""

import os
import traceback
from datetime import datetime
from pathlib import Path

import platformdirs

from game.message import Message
from game.storage import notices
from game.storage.files import cause_of, write_atomically

SETTINGS = "settings.json"


def user_folder() -> Path:
    chosen = os.environ.get("RUMMY_HOME")
    return Path(chosen or platformdirs.user_data_dir("indian-rummy", appauthor=False)).expanduser()


def set_aside(path: Path) -> Path:
    """Move a file out of the way if that can be done, and return where it is."""
    kept = path.parent / "set-aside" / f"{_now()}-{path.name}"
    try:
        kept.parent.mkdir(exist_ok=True)
        return path.rename(kept)
    except OSError:
        return path


def log_error(folder: Path, error: BaseException) -> Message:
    """Write a log of an unexpected error, and return what to tell the player."""
    path = folder / "logs" / f"error-{_now()}.log"
    try:
        text = "".join(traceback.format_exception(error))
        write_atomically(path, text.encode(errors="replace"))
    except OSError as failure:
        traceback.print_exception(error)
        return notices.error_not_logged(cause_of(failure))
    return notices.error_logged(path)


def _now() -> str:
    return f"{datetime.now():%Y%m%d-%H%M%S-%f}"
