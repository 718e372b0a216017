"""Matches to look at, measure and test with."""

from datetime import UTC, datetime, timedelta
from functools import cache
from itertools import count

from msgspec.structs import replace

from game.engine.record import Record
from game.engine.rules import CLASSIC, Format, Rules
from game.engine.scoreboard import Player
from game.engine.view import Phase
from game.play.seating import player_for
from game.play.simulation.autoplay import autoplay
from game.progress.tour.route import new_tour_match, stars_of
from game.storage.folder import HISTORY
from game.storage.saved_match import OpenMatch, SavedMatch, write_match
from game.storage.settings import MAX_NAME
from game.storage.summary import summarise

LONG_NAME = "W" * MAX_NAME
OPPONENTS = ("ada", "bo", "chitra", "meera", "gopal")
DIFFERENT_MATCHES = 12


def new_record(number, players=2, rules=CLASSIC, format=Format.POOL_101, name="You"):
    bots = (player_for(bot) for bot in OPPONENTS[: players - 1])
    return Record(number=number, format=format, rules=rules, players=(Player(name), *bots))


def played_until(record, reached, stand_in="mindist"):
    return next(so_far for so_far, match in autoplay(record, stand_in) if reached(match))


def first_to_reach(reached, **setup):
    """Played to that moment: the match with the lowest number that has one."""
    played = (now for number in count() for now in autoplay(new_record(number, **setup)))
    return next(record for record, match in played if reached(match))


def long_record(deals, players=3):
    """A Points match of about so many deals: one round of the table, over and over."""
    start = new_record(1, players, Rules(dropping=False), Format.POINTS)
    toss, *one_round = played_until(start, lambda match: len(match.results) == players).actions
    rounds = one_round * -(-deals // players)
    return replace(start, actions=(toss, *rounds, one_round[0]))


@cache
def _finished_match(number):
    formats = (Format.POOL_101, Format.DEALS_2, Format.DEALS_3)
    record = new_record(number, 2 + number % 5, format=formats[number % len(formats)])
    return played_until(record, lambda match: match.phase is Phase.OVER)


def fill_history(home, matches):
    """Store that many finished matches; past a dozen, the same ones come again on other days."""
    records = [*map(_finished_match, range(min(matches, DIFFERENT_MATCHES)))]
    for number in range(matches):
        started = datetime(2026, 1, 1, tzinfo=UTC) + timedelta(hours=number)
        saved = SavedMatch(record=records[number % len(records)], started=started)
        write_match(home / HISTORY / f"{number}.json", saved)


@cache
def tour_win(round, stand_in="mindist"):
    """The match with the lowest number that earns the round's first star."""

    def played_out(number):
        saved = new_tour_match(round, "You", number)
        so_far = autoplay(saved.record, stand_in)
        versions = (OpenMatch(replace(saved, record=record), match) for record, match in so_far)
        return next(version for version in versions if version.is_over)

    attempts = map(played_out, count())
    return next(each.saved for each in attempts if stars_of(round, summarise(each))[0])


def store_tour_wins(home, rounds, stand_in="mindist"):
    for round in rounds:
        write_match(home / HISTORY / f"{round.id}.json", tour_win(round, stand_in))
