"""The messages that tell the player of trouble with stored files."""

from pathlib import Path

from game.message import Message, later
from game.storage.files import Cause

ALREADY_OPEN = later("The game is already open in another window.")
PLAYED_TWO_WAYS = later(
    "Your last match was played on differently on two computers. The one that got further counts, "
    "and the other is kept as a file in the history folder."
)
NEWER_MATCH = later(
    "Your last match was saved by a newer version of the game. "
    "It is kept, and will be there when you open that version again."
)


def cannot_save(folder: Path, cause: Cause) -> Message:
    return later(
        "The game cannot save in {folder}: {cause}. You can play on, and it will keep trying.",
        folder=str(folder),
        cause=cause,
    )


def match_unreadable(cause: Cause, kept: Path) -> Message:
    return later(
        "The saved match cannot be opened: {cause}. It is kept, untouched, as {kept}",
        cause=cause,
        kept=str(kept),
    )


def settings_unreadable(cause: Cause, kept: Path) -> Message:
    return later(
        "The settings file cannot be read: {cause}. The usual settings are in use, "
        "your matches are safe, and the file is kept as {kept}",
        cause=cause,
        kept=str(kept),
    )


def unknown_values(names: list[str], file: Path) -> Message:
    return later(
        "This version of the game does not know the value of these settings: {names}. "
        "It uses the usual value there, and leaves yours in {file}",
        names=", ".join(names),
        file=str(file),
    )


def left_unsaved(folder: Path, cause: Cause) -> Message:
    return later(
        "the last moves could not be saved in {folder}: {cause}", folder=str(folder), cause=cause
    )


def player_removed(kept: Path) -> Message:
    return later(
        "The player is removed. To bring them back, move this folder into “players”: {kept}",
        kept=str(kept),
    )


def cannot_remove(cause: Cause) -> Message:
    return later("The player cannot be removed now: {cause}.", cause=cause)
