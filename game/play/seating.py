"""Choosing who sits at a new match, and creating the match from its set-up."""

import secrets
from random import Random

from msgspec.structs import replace

from game.bots.cast import CHARACTERS
from game.engine.record import Record
from game.engine.rules import MAX_PLAYERS
from game.engine.scoreboard import Player
from game.storage.rival_ratings import current_ratings
from game.storage.saved_match import SavedMatch
from game.storage.settings import Person, Setup

MATCH_NUMBER_LIMIT = 10**12
"""New matches get a number below this, which keeps it short enough to note down."""
RATING_SPREAD = 40


def player_for(bot: str) -> Player:
    return Player(CHARACTERS[bot].name, bot)


def seated_people(setup: Setup) -> dict[int, Person]:
    """The people other than the player, by seat."""
    return {person.seat: person for person in setup.people if person.seat < setup.players}


def seats_for_bots(setup: Setup) -> list[int]:
    return [seat for seat in range(1, setup.players) if seat not in seated_people(setup)]


def chosen_opponents(setup: Setup) -> list[str]:
    known = [name for name in dict.fromkeys(setup.opponents) if name in CHARACTERS]
    return known[: len(seats_for_bots(setup))]


def with_opponent_toggled(setup: Setup, bot: str) -> Setup:
    """Add or remove an opponent. A full table gains a seat, or at six loses the first chosen."""
    chosen, people = chosen_opponents(setup), (*seated_people(setup).values(),)
    if bot in chosen:
        return replace(setup, opponents=tuple(other for other in chosen if other != bot))
    too_many = max(len(chosen) + len(people) + 2 - MAX_PLAYERS, 0)
    seated = (*chosen, bot)[too_many:]
    players = max(setup.players, len(seated) + len(people) + 1)
    return replace(setup, opponents=seated, players=players, people=people)


def seat_for_another_person(setup: Setup) -> int | None:
    """A seat with no chosen rival, else a new seat, else a rival's; None if none is left."""
    seats = seats_for_bots(setup)
    new = [setup.players] if setup.players < MAX_PLAYERS else []
    return next(iter([*seats[len(chosen_opponents(setup)) :], *new, *reversed(seats)]), None)


def with_person_at(setup: Setup, seat: int, person: Player | None) -> Setup:
    """Seat a person there, or with None give the seat back to a rival."""
    people = [each for each in seated_people(setup).values() if each.seat != seat]
    if person:
        bots = zip(seats_for_bots(setup), chosen_opponents(setup), strict=False)
        setup = replace(setup, opponents=tuple(bot for at, bot in bots if at != seat))
        people.append(_person_at(seat, person))
    return replace(setup, people=tuple(people), players=max(setup.players, seat + 1))


def with_seats(setup: Setup, players: int) -> Setup:
    """Change the table's size. A person whose seat goes takes the last of the rivals' seats."""
    smaller, people = replace(setup, players=players), seated_people(setup)
    unseated = (person for seat, person in people.items() if seat >= players)
    free = reversed(seats_for_bots(smaller))
    moved = (replace(person, seat=seat) for person, seat in zip(unseated, free, strict=False))
    return replace(smaller, people=(*seated_people(smaller).values(), *moved))


def setup_of(record: Record) -> Setup:
    """The set-up that seats the same players again, under the same rules."""
    others = {seat: record.players[seat] for seat in record.people[1:]}
    return Setup(
        format=record.format,
        rules=record.rules,
        players=len(record.players),
        opponents=tuple(player.bot for player in record.players if player.bot),
        people=tuple(_person_at(seat, player) for seat, player in others.items()),
    )


def _person_at(seat: int, player: Player) -> Person:
    return Person(seat=seat, name=player.name, portrait=player.portrait or 0)


def new_saved_match(setup: Setup, name: str, rating: float, number: int | None) -> SavedMatch:
    """A new match with the chosen people and characters, and others near `rating` to fill up."""
    if number is None:
        number = secrets.randbelow(MATCH_NUMBER_LIMIT)
    rng = Random(number)
    nearest = sorted(
        CHARACTERS, key=lambda bot: abs(CHARACTERS[bot].rating - rng.gauss(rating, RATING_SPREAD))
    )
    bots = map(player_for, dict.fromkeys([*chosen_opponents(setup), *nearest]))
    seated = {0: Player(name)} | dict(zip(seats_for_bots(setup), bots, strict=False))
    for seat, person in seated_people(setup).items():
        seated[seat] = Player(person.name, portrait=person.portrait)
    players = tuple(seated[seat] for seat in range(setup.players))
    record = Record(number=number, format=setup.format, rules=setup.rules, players=players)
    return SavedMatch(record=record, ratings=current_ratings(players))
