"""Every built-in bot by name, and how each level and character plays."""

from math import inf
from random import Random

from msgspec.structs import replace

from game.bots.bot import BaseBot, Thought
from game.bots.cast import CHARACTERS, Level
from game.bots.reference import MinDist, MinScore
from game.bots.temperament import HabitBot, Temperament
from game.engine.view import View

LEVELS = {
    Level.BEGINNER: Temperament(
        memory=0, wariness=0, set_love=30, high_card_love=2, stubbornness=35, drop_love=-20
    ),
    Level.CASUAL: Temperament(
        memory=0, wariness=0, set_love=10, high_card_love=0.8, stubbornness=5, drop_love=-10
    ),
    Level.SKILLED: Temperament(
        memory=2, wariness=0, set_love=3.4, high_card_love=0.3, drop_love=-5
    ),
    Level.EXPERT: Temperament(memory=4, wariness=0.5, set_love=2, high_card_love=0.15),
    Level.MASTER: Temperament(win_love=80),
}
STYLES: dict[str, dict[str, float]] = {
    "gopal": {"high_card_love": 5, "set_love": 20},
    "hema": {"high_card_love": 0.8, "set_love": 36},
    "bo": {"drop_love": -inf},
    "dev": {"open_love": 6, "set_love": 5, "high_card_love": 0.5, "stubbornness": 0},
    "chitra": {"drop_love": 18},
    "farid": {"high_card_love": -1.2, "set_love": 1},
    "ada": {"wariness": 12, "memory": 40, "set_love": 0, "high_card_love": 0},
    "esha": {"open_love": -10, "set_love": 0, "high_card_love": 0},
    "jas": {"win_love": 0, "high_card_love": -0.1},
    "meera": {},
}
"""Where each character departs from their level. A costly style replaces some of its faults."""

_BOTS: dict[str, BaseBot] = {
    **{level.value: HabitBot(temperament) for level, temperament in LEVELS.items()},
    **{id: HabitBot(replace(LEVELS[who.level], **STYLES[id])) for id, who in CHARACTERS.items()},
    "minscore": MinScore(),
    "mindist": MinDist(),
}
BOT_NAMES = tuple(_BOTS)


class UnknownBot(ValueError):
    """No built-in bot has this name."""


def make_bot(name: str) -> BaseBot:
    """A level, a character or a reference bot, in any letter case. Raises UnknownBot."""
    if name.lower() not in _BOTS:
        raise UnknownBot(f"unknown bot {name[:40]!r}; choose from {', '.join(BOT_NAMES)}")
    return _BOTS[name.lower()]


def think(name: str, view: View, rng: Random) -> Thought:
    return make_bot(name).think(view, rng)
