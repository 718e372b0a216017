"""Loading a built-in bot or a user's own `module:Class`, and saying where a user's bot failed."""

import pkgutil
import sys
from pathlib import Path
from traceback import walk_tb

from game.bots.bot import Bot
from game.bots.roster import make_bot
from game.cli.errors import BadInput
from game.cli.streams import output_to_errors

_NON_USER_PACKAGES = sys.stdlib_module_names | {"game"}


def load_bot(name: str) -> Bot:
    """Make a new bot from its name. Raises BadInput if it is unknown or cannot be loaded."""
    if ":" in name:
        return _import_users_bot(name)
    try:
        return make_bot(name)
    except ValueError as error:
        raise BadInput(f"{error}, or give module:Class") from error


def _import_users_bot(name: str) -> Bot:
    # The working folder goes last, so that a stray file there cannot shadow one of our modules.
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    try:
        with output_to_errors():
            bot: Bot = pkgutil.resolve_name(name)()
    except (Exception, SystemExit) as error:
        raise BadInput(f"cannot load bot {name}: {fault_text(error)}") from error
    if not callable(getattr(bot, "choose", None)):
        raise BadInput(f"bot {name} has no method choose(view, rng)")
    return bot


def fault_text(error: BaseException) -> str:
    """The error and its line in the user's code, such as `KeyError: 7 (my_bot.py, line 12)`."""
    location: tuple[Path, int] | None
    if isinstance(error, SyntaxError) and error.filename and Path(error.filename).is_file():
        message, location = error.msg, (Path(error.filename), error.lineno or 1)
    else:
        message, location = str(error), _line_in_users_file(error)
    text = f"{type(error).__name__}: {message}" if message else type(error).__name__
    if location is None:
        return text
    file, line = location
    shown = file.relative_to(Path.cwd()) if file.is_relative_to(Path.cwd()) else file
    return f"{text} ({shown}, line {line})"


def _line_in_users_file(error: BaseException) -> tuple[Path, int] | None:
    """The innermost file and line of the traceback that is the user's code, not a library's."""
    locations = [
        (Path(frame.f_code.co_filename), line)
        for frame, line in walk_tb(error.__traceback__)
        if frame.f_globals.get("__name__", "").partition(".")[0] not in _NON_USER_PACKAGES
    ]
    for file, line in reversed(locations):
        if file.is_file() and "site-packages" not in file.parts:
            return file, line
    return locations[0] if locations else None  # The bot may itself be an installed package.
