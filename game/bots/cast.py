"""Who the bots are. Light enough to import at start-up: how they play is in `roster`."""

from enum import StrEnum

from msgspec import Struct


class Level(StrEnum):
    BEGINNER = "beginner"
    CASUAL = "casual"
    SKILLED = "skilled"
    EXPERT = "expert"
    MASTER = "master"


LEVEL_RATINGS = {
    Level.BEGINNER: 1000,
    Level.CASUAL: 1145,
    Level.SKILLED: 1225,
    Level.EXPERT: 1240,
    Level.MASTER: 1265,
}
"""A lead of 400 means winning a two-player deal ten times for each loss. See docs/bots.md."""


class Character(Struct, frozen=True):
    name: str
    level: Level
    style: str
    description: str

    @property
    def id(self) -> str:
        return self.name.lower()


CHARACTERS = {
    character.id: character
    for character in (
        Character("Gopal", Level.BEGINNER, "stately", "Can't bear to part with a king or a queen"),
        Character("Hema", Level.BEGINNER, "eager", "Collects sets and leaves sequences for later"),
        Character("Bo", Level.CASUAL, "bold", "Never drops, whatever the cards"),
        Character("Dev", Level.CASUAL, "grabby", "Pounces on the open pile"),
        Character("Chitra", Level.SKILLED, "careful", "Drops a poor hand early and waits"),
        Character("Farid", Level.SKILLED, "thrifty", "Sheds high cards first and loses cheaply"),
        Character("Ada", Level.EXPERT, "watchful", "Watches your pick-ups and starves you"),
        Character("Esha", Level.EXPERT, "secretive", "Hides her hand: rarely takes an open card"),
        Character("Jas", Level.MASTER, "calm", "Counts every card and keeps his losses small"),
        Character("Meera", Level.MASTER, "exact", "The champion: plays the odds and the score"),
    )
}
