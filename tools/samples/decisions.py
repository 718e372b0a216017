"""Positions and deals from matches between the characters, with a person put in the first seat."""

from collections.abc import Iterator
from random import Random

from msgspec.structs import replace

from game.bots.cast import CHARACTERS
from game.engine.match import view_of
from game.engine.moves import winning_move
from game.engine.record import Record
from game.engine.rules import MAX_PLAYERS, MIN_PLAYERS, PRESETS, Format
from game.engine.scoreboard import Player
from game.engine.view import Phase, View
from game.play.simulation.autoplay import autoplay

MOST_DEALS = 3


def first_seats_decisions(
    rng: Random, share: float, share_of_wins: float, most_a_match: int | None = None
) -> Iterator[tuple[Record, View]]:
    """A share of the first seat's decisions, with another for those at which it can win."""
    while True:
        taken = 0
        for record, match in autoplay(_new_record(rng)):
            if len(match.results) == MOST_DEALS:
                break
            if match.turn == 0 and match.phase in (Phase.DRAW, Phase.DISCARD):
                view = view_of(match, 0)
                if rng.random() < (share_of_wins if winning_move(view) else share):
                    yield _with_a_person(record), view
                    if (taken := taken + 1) == most_a_match:
                        break


def finished_deal(rng: Random) -> Record:
    played = autoplay(_new_record(rng))
    return _with_a_person(next(record for record, match in played if match.results))


def _new_record(rng: Random) -> Record:
    bots = rng.sample(list(CHARACTERS), rng.randint(MIN_PLAYERS, MAX_PLAYERS))
    players = tuple(Player(CHARACTERS[bot].name, bot) for bot in bots)
    rules = rng.choice(list(PRESETS.values()))
    format = rng.choice((Format.POOL_101, Format.POOL_201, Format.POINTS, Format.DEALS_2))
    return Record(number=rng.getrandbits(39), format=format, rules=rules, players=players)


def _with_a_person(record: Record) -> Record:
    return replace(record, players=(Player("You"), *record.players[1:]))
