"""Loading a bot by the name typed: a built-in bot, or a user's own `module:Class`."""

import pkgutil
import sys
from pathlib import Path

from game.bots.bot import Bot
from game.bots.roster import UnknownBot, make_bot
from game.cli.arena.faults import fault_text
from game.cli.errors import BadInput
from game.cli.streams import output_to_errors


def load_bot(name: str) -> Bot:
    """Make a new bot from its name. Raises BadInput if it is unknown or cannot be loaded."""
    if ":" in name:
        return _users_bot(name)
    try:
        return make_bot(name)
    except UnknownBot as error:
        raise BadInput(f"{error}, or give module:Class") from error


def _users_bot(name: str) -> Bot:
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
