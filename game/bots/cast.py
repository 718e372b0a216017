"""The bots' levels and characters. How they play is in `roster`, which is slower to import."""

from enum import StrEnum
from statistics import fmean

from msgspec import Struct

from game.bots.ratings import RATINGS
from game.message import Message, later


class Level(StrEnum):
    BEGINNER = "beginner"
    CASUAL = "casual"
    SKILLED = "skilled"
    EXPERT = "expert"
    MASTER = "master"


class Character(Struct, frozen=True):
    name: str
    level: Level
    description: Message

    @property
    def id(self) -> str:
        return self.name.lower()

    @property
    def rating(self) -> int:
        return RATINGS[self.id]


CHARACTERS = {
    character.id: character
    for character in (
        Character("Gopal", Level.BEGINNER, later("Can't bear to part with a king or a queen")),
        Character("Hema", Level.BEGINNER, later("Collects sets and leaves sequences for later")),
        Character("Bo", Level.CASUAL, later("Never drops, whatever the cards")),
        Character("Dev", Level.CASUAL, later("Pounces on the open pile")),
        Character("Chitra", Level.SKILLED, later("Drops a poor hand early and waits")),
        Character("Farid", Level.SKILLED, later("Sheds high cards first and loses cheaply")),
        Character("Ada", Level.EXPERT, later("Watches your pick-ups and starves you")),
        Character("Esha", Level.EXPERT, later("Hides her hand: rarely takes an open card")),
        Character("Jas", Level.MASTER, later("Counts every card and keeps his losses small")),
        Character("Meera", Level.MASTER, later("The champion: plays the odds and the score")),
    )
}
LEVEL_RATINGS = {
    level: round(fmean(RATINGS[each.id] for each in CHARACTERS.values() if each.level is level))
    for level in Level
}
"""The mean rating of each level's characters, since it is they whom a player meets."""
