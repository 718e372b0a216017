"""The bots' names and levels in words. Their descriptions are in `game.bots.cast`."""

from game.bots.cast import Character, Level
from game.engine.scoreboard import Player
from game.message import later
from game.words.catalogue import say

_NAMES = {
    name.text: name
    for name in (
        *(later("Gopal"), later("Hema"), later("Bo"), later("Dev"), later("Chitra")),
        *(later("Farid"), later("Ada"), later("Esha"), later("Jas"), later("Meera")),
    )
}
LEVEL_NAMES = {
    Level.BEGINNER: later("Beginner"),
    Level.CASUAL: later("Casual"),
    Level.SKILLED: later("Skilled"),
    Level.EXPERT: later("Expert"),
    Level.MASTER: later("Master"),
}
LEVELS_IN_A_LINE = {
    Level.BEGINNER: later("beginner"),
    Level.CASUAL: later("casual"),
    Level.SKILLED: later("skilled"),
    Level.EXPERT: later("expert"),
    Level.MASTER: later("master"),
}
"""The level names in lower case, for use inside a line such as "Nearest level: casual"."""


def name_of(who: Character | Player) -> str:
    """A bot's name in the player's language. A name that a person typed is left as it is."""
    is_typed = isinstance(who, Player) and not who.bot
    return who.name if is_typed or who.name not in _NAMES else say(_NAMES[who.name])
