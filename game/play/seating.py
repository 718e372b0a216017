"""Turning a set-up into a new match."""

import secrets
from random import Random

from msgspec.structs import replace

from game.bots.cast import CHARACTERS
from game.engine.record import Record
from game.engine.rules import MAX_PLAYERS
from game.engine.scoreboard import Player
from game.storage.saved_match import SavedMatch
from game.storage.settings import Setup

FRESH_NUMBERS = 10**12
"""New matches get a number below this: short enough to note down."""
RATING_SPREAD = 40


def player_for(bot: str) -> Player:
    return Player(CHARACTERS[bot].name, bot)


def chosen_opponents(setup: Setup) -> list[str]:
    known = [name for name in dict.fromkeys(setup.opponents) if name in CHARACTERS]
    return known[: setup.players - 1]


def with_opponent_toggled(setup: Setup, bot: str) -> Setup:
    """A full table grows to take one more; at the largest, the first chosen makes way."""
    chosen = chosen_opponents(setup)
    if bot in chosen:
        return replace(setup, opponents=tuple(other for other in chosen if other != bot))
    seated = (*chosen, bot)[1 - MAX_PLAYERS :]
    return replace(setup, opponents=seated, players=max(setup.players, len(seated) + 1))


def new_saved_match(setup: Setup, name: str, rating: float, number: int | None) -> SavedMatch:
    """Seat the chosen characters, and fill the table with others near the rating."""
    if number is None:
        number = secrets.randbelow(FRESH_NUMBERS)
    rng = Random(number)
    nearest = sorted(
        CHARACTERS,
        key=lambda bot: abs(CHARACTERS[bot].rating - rng.gauss(rating, RATING_SPREAD)),
    )
    seated = list(dict.fromkeys([*chosen_opponents(setup), *nearest]))[: setup.players - 1]
    players = (Player(name), *(player_for(bot) for bot in seated))
    return SavedMatch(
        record=Record(number=number, format=setup.format, rules=setup.rules, players=players)
    )
