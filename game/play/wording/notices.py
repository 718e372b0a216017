"""Trouble with stored files, and unexpected errors."""

from pathlib import Path

SECOND_COPY = (
    "Another copy of the game is running, and it keeps the match in progress. "
    "Matches played in this window are saved straight to the history."
)


def cannot_save(folder: Path, cause: str) -> str:
    return f"The game cannot save in {folder}: {cause}. You can play on, and it will keep trying."


def set_aside(is_match: bool, cause: str, kept: Path) -> str:
    if is_match:
        return f"The saved match cannot be opened: {cause}. It is kept, untouched, as {kept}"
    return (
        f"The settings file cannot be read: {cause}. The usual settings are in use, "
        f"your matches are safe, and the file is kept as {kept}"
    )


def error_logged(log: Path) -> str:
    return (
        f"Something went wrong. Your match is saved up to its last move. The details are in {log}"
    )


def error_not_logged(cause: str) -> str:
    return f"Something went wrong, and its log could not be written: {cause}."
