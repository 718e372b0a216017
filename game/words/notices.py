"""Trouble with stored files, and unexpected errors."""

from pathlib import Path

SECOND_COPY = (
    "Another copy of the game is running, and it keeps the match in progress. "
    "Matches played in this window are saved straight to the history. "
    "If both windows play on the same match, the one that gets further counts."
)
PLAYED_TWO_WAYS = (
    "Your last match was played on differently in two windows. The one that got further counts, "
    "and the other is kept as a file in the history folder."
)


def cannot_save(folder: Path, cause: str) -> str:
    return f"The game cannot save in {folder}: {cause}. You can play on, and it will keep trying."


def match_unreadable(cause: str, kept: Path) -> str:
    return f"The saved match cannot be opened: {cause}. It is kept, untouched, as {kept}"


def settings_unreadable(cause: str, kept: Path) -> str:
    return (
        f"The settings file cannot be read: {cause}. The usual settings are in use, "
        f"your matches are safe, and the file is kept as {kept}"
    )


def wrong_settings(names: list[str], kept: Path) -> str:
    return (
        f"The settings file holds a wrong value for: {', '.join(names)}. The usual value is in use "
        f"there, and your other settings stand. The file as it was is kept as {kept}"
    )


def left_unsaved(folder: Path, cause: str) -> str:
    return f"the last moves could not be saved in {folder}: {cause}"


def error_logged(log: Path) -> str:
    return f"Something went wrong. Continue takes your match up again. The details are in {log}"


def error_not_logged(cause: str) -> str:
    return f"Something went wrong, and its log could not be written: {cause}."
