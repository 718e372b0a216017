"""Trouble with stored files, and unexpected errors."""

from pathlib import Path

from game.message import Message, later
from game.storage.files import Cause

SECOND_COPY = later(
    "Another copy of the game is running, and it keeps the match in progress. "
    "Matches played in this window are saved straight to the history. "
    "If both windows play on the same match, the one that gets further counts."
)
PLAYED_TWO_WAYS = later(
    "Your last match was played on differently in two windows. The one that got further counts, "
    "and the other is kept as a file in the history folder."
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


def wrong_settings(names: list[str], kept: Path) -> Message:
    return later(
        "The settings file holds a wrong value for: {names}. The usual value is in use "
        "there, and your other settings stand. The file as it was is kept as {kept}",
        names=", ".join(names),
        kept=str(kept),
    )


def left_unsaved(folder: Path, cause: Cause) -> Message:
    return later(
        "the last moves could not be saved in {folder}: {cause}", folder=str(folder), cause=cause
    )


def error_logged(log: Path) -> Message:
    return later(
        "Something went wrong. Continue takes your match up again. The details are in {log}",
        log=str(log),
    )


def error_not_logged(cause: Cause) -> Message:
    return later("Something went wrong, and its log could not be written: {cause}.", cause=cause)
