"""What went wrong in a user's bot, and where."""

import sys
from pathlib import Path
from traceback import walk_tb

_NOT_THE_USERS = sys.stdlib_module_names | {"game"}


def fault_text(error: BaseException) -> str:
    """Such as `KeyError: 7 (my_bot.py, line 12)`."""
    place: tuple[Path, int] | None
    if isinstance(error, SyntaxError) and error.filename and Path(error.filename).is_file():
        what, place = error.msg, (Path(error.filename), error.lineno or 1)
    else:
        what, place = str(error), _users_line(error)
    text = f"{type(error).__name__}: {what}" if what else type(error).__name__
    if place is None:
        return text
    file, line = place
    shown = file.relative_to(Path.cwd()) if file.is_relative_to(Path.cwd()) else file
    return f"{text} ({shown}, line {line})"


def _users_line(error: BaseException) -> tuple[Path, int] | None:
    """The innermost line of the user's own, rather than of a library that it called."""
    places = [
        (Path(frame.f_code.co_filename), line)
        for frame, line in walk_tb(error.__traceback__)
        if frame.f_globals.get("__name__", "").partition(".")[0] not in _NOT_THE_USERS
    ]
    for file, line in reversed(places):
        if file.is_file() and "site-packages" not in file.parts:
            return file, line
    return places[0] if places else None  # the bot is itself an installed package
