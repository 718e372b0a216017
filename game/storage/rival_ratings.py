"""The ratings that a match's rivals count with, which later measurements must not change."""

from collections.abc import Iterable

from game.bots.cast import CHARACTERS
from game.engine.scoreboard import Player

RATINGS_OF_1_1_0 = {
    "gopal": 1024,
    "hema": 1022,
    "bo": 1067,
    "dev": 1101,
    "chitra": 1157,
    "farid": 1127,
    "ada": 1209,
    "esha": 1199,
    "jas": 1242,
    "meera": 1266,
}
"""The ratings for a match that stores none, as in formats 1 and 2. They must never change."""


def current_ratings(players: Iterable[Player]) -> tuple[tuple[str, int], ...]:
    """Each character's id and rating, to store in a new match."""
    return tuple(
        (each.bot, CHARACTERS[each.bot].rating) for each in players if each.bot in CHARACTERS
    )


def ratings_by_seat(
    players: Iterable[Player], stored: Iterable[tuple[str, int]]
) -> tuple[int | None, ...]:
    """Each seat's rating in a stored match, or None for a seat that is no rated character."""
    known = RATINGS_OF_1_1_0 | dict(stored)
    return tuple(known.get(each.bot) if each.bot in CHARACTERS else None for each in players)
