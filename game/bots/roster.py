"""Every built-in bot by name, and how each level and character plays."""

from math import inf
from random import Random

from msgspec.structs import replace

from game.bots.bot import BaseBot, BotMove
from game.bots.cast import CHARACTERS, Level
from game.bots.reference import MinDist, MinScore
from game.bots.temperament import HabitBot, Temperament
from game.engine.view import View

_PERSON = Temperament(has_common_sense=True)
_LEARNER = replace(_PERSON, memory=0, wariness=0, takes_what_fits=True, ties_jokers=True)
LEVELS = {
    Level.BEGINNER: replace(
        _LEARNER, run_love=-120, edge_love=40, stubbornness=550, drop_love=-20, later_drop_love=-20
    ),
    Level.CASUAL: replace(
        _LEARNER, high_card_love=2, edge_love=2, stubbornness=42, drop_love=-10, later_drop_love=-10
    ),
    Level.SKILLED: replace(
        _PERSON, memory=2, wariness=0, set_love=2, high_card_love=1, stubbornness=9.5
    ),
    Level.EXPERT: replace(_PERSON, memory=4, wariness=0.5, set_love=3.5, high_card_love=0.3),
    Level.MASTER: Temperament(win_love=200),
}
STYLES: dict[str, dict[str, float]] = {
    "gopal": {"king_and_queen_love": 750, "open_love": -1000},
    "hema": {"set_love": 110, "ties_jokers": False},
    "bo": {"drop_love": -inf, "later_drop_love": -inf},
    "dev": {"open_love": 55, "high_card_love": 0, "edge_love": 4.5, "stubbornness": 50},
    "chitra": {
        "drop_love": 14,
        "company_love": 7.2,
        "set_love": 6,
        "high_card_love": 0.5,
        "stubbornness": 2,
    },
    "farid": {"high_card_love": -3, "set_love": 5, "stubbornness": 4},
    "ada": {"wariness": 3.5, "memory": 40, "set_love": 0, "high_card_love": 0},
    "esha": {"open_love": -16, "set_love": 0, "high_card_love": 0},
    "jas": {"win_love": 0, "high_card_love": -0.3, "later_drop_love": 6},
    "meera": {"later_drop_love": -5},
}
"""Each character's overrides of their level. A costly habit replaces some of the level's faults."""
RELUCTANCE_TO_DROP = {"company_love": 6.6, "plays_fair_hands": True}
"""Characters drop less often than would pay, because a full table would otherwise empty."""

_BOTS: dict[str, BaseBot] = {
    **{level.value: HabitBot(temperament) for level, temperament in LEVELS.items()},
    **{
        id: HabitBot(
            replace(
                LEVELS[character.level], has_common_sense=True, **RELUCTANCE_TO_DROP | STYLES[id]
            )
        )
        for id, character in CHARACTERS.items()
    },
    "minscore": MinScore(),
    "mindist": MinDist(),
}
BOT_NAMES = tuple(_BOTS)


def make_bot(name: str) -> BaseBot:
    """The level, character or reference bot of this name, in any letter case. Raises ValueError."""
    if name.lower() not in _BOTS:
        raise ValueError(f"unknown bot {name[:40]!r}; choose from {', '.join(BOT_NAMES)}")
    return _BOTS[name.lower()]


def think(name: str, view: View, rng: Random) -> BotMove:
    return make_bot(name).think(view, rng)
