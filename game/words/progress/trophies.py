"""What each trophy is called, and what earns it."""

from game.bots.cast import CHARACTERS
from game.message import later
from game.progress.trophies import FLAWLESS_TURNS, LONG_STREAK, QUICK_TURNS, SWEEP_DEALS
from game.words.catalogue import say
from game.words.characters import name_of

_TROPHIES = {
    "first-win": (later("Off the mark"), later("Win a match")),
    "no-joker": (later("All natural"), later("Declare with no joker in your hand")),
    "quick": (later("Lightning"), later("Declare within {number} turns", number=QUICK_TURNS)),
    "tanala": (later("Tanala"), later("Declare with three identical cards")),
    "edge": (later("From the edge"), later("Win a pool from within one drop of its limit")),
    "full-table": (later("Full house"), later("Win a match at a table of six")),
    "clean-sweep": (
        later("Clean sweep"),
        later("Win every deal of a match of {deals} or more", deals=SWEEP_DEALS),
    ),
    "champion": (later("Champion"), later("Win the Tour")),
    "unaided": (later("Flying solo"), later("Win a match at the Unaided level of help")),
    "flawless": (
        later("Flawless"),
        later("Win a deal of {turns} turns or more with no mistake or help", turns=FLAWLESS_TURNS),
    ),
    "daily-first": (later("Top of the day"), later("Come first in a daily deal")),
    "streak": (later("A full week"), later("Play {days} daily deals in a row", days=LONG_STREAK)),
}


def trophy_name(trophy: str) -> str:
    if trophy in CHARACTERS:
        return say("Beat {name}", name=name_of(CHARACTERS[trophy]))
    return say(_TROPHIES[trophy][0])


def trophy_condition(trophy: str) -> str:
    if trophy in CHARACTERS:
        return ""
    return say(_TROPHIES[trophy][1])
