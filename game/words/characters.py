"""The bots' levels in words. Their styles and descriptions are in `game.bots.cast`."""

from game.bots.cast import Level
from game.message import later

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
"""For a level that is named after other words, as in "Nearest level: casual"."""
