"""Choosing the opponents for a new match, and creating the match from its set-up."""

import secrets
from random import Random

from msgspec.structs import replace

from game.bots.cast import CHARACTERS
from game.engine.record import Record
from game.engine.rules import MAX_PLAYERS
from game.engine.scoreboard import Player
from game.storage.rival_ratings import current_ratings
from game.storage.saved_match import SavedMatch
from game.storage.settings import Setup

MATCH_NUMBER_LIMIT = 10**12
"""New matches get a number below this, which keeps it short enough to note down."""
RATING_SPREAD = 40


def player_for(bot: str) -> Player:
    return Player(CHARACTERS[bot].name, bot)


def chosen_opponents(setup: Setup) -> list[str]:
    known = [name for name in dict.fromkeys(setup.opponents) if name in CHARACTERS]
    return known[: setup.players - 1]


def with_opponent_toggled(setup: Setup, bot: str) -> Setup:
    """Add or remove an opponent. A full table gains a seat, or at six loses the first chosen."""
    chosen = chosen_opponents(setup)
    if bot in chosen:
        return replace(setup, opponents=tuple(other for other in chosen if other != bot))
    seated = (*chosen, bot)[1 - MAX_PLAYERS :]
    return replace(setup, opponents=seated, players=max(setup.players, len(seated) + 1))


def new_saved_match(setup: Setup, name: str, rating: float, number: int | None) -> SavedMatch:
    """A new match against the chosen characters, and others near `rating` in any seats left."""
    if number is None:
        number = secrets.randbelow(MATCH_NUMBER_LIMIT)
    rng = Random(number)
    nearest = sorted(
        CHARACTERS, key=lambda bot: abs(CHARACTERS[bot].rating - rng.gauss(rating, RATING_SPREAD))
    )
    seated = list(dict.fromkeys([*chosen_opponents(setup), *nearest]))[: setup.players - 1]
    players = (Player(name), *(player_for(bot) for bot in seated))
    record = Record(number=number, format=setup.format, rules=setup.rules, players=players)
    return SavedMatch(record=record, ratings=current_ratings(players))
