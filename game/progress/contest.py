"""A contest is three deals against one character, compared with others' play of the same cards.

The daily deal is a contest that a date sets, and a challenge is one that a player sets.
"""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from game.engine.record import Record
from game.engine.rules import Format, Rules
from game.engine.scoreboard import Player, place_among
from game.play.seating import player_for
from game.storage.match_kinds import DailyDeal, MatchKind
from game.storage.rival_ratings import current_ratings
from game.storage.saved_match import SavedMatch, entrant_of
from game.storage.summary import Summary

DEALS = 3


class Terms(NamedTuple):
    """All that two plays must share to be compared."""

    number: int
    rules: Rules
    rival: str

    def record_for(self, person: Player) -> Record:
        players = person, player_for(self.rival)
        return Record(number=self.number, format=Format.DEALS_3, rules=self.rules, players=players)


class Attempt(NamedTuple):
    """One person's finished play of a contest. It has a `day` if it is a daily deal."""

    record: Record
    day: date | None = None

    @property
    def net(self) -> int:
        return sum(entrant_of(self.record).nets)


def terms_of(match: Record | Summary) -> Terms:
    return Terms(match.number, match.rules, str(match.players[1].bot))


def attempt_in(saved: SavedMatch) -> Attempt:
    return Attempt(saved.record, saved.kind.day if isinstance(saved.kind, DailyDeal) else None)


def new_contest(terms: Terms, kind: MatchKind, name: str) -> SavedMatch:
    record = terms.record_for(Player(name))
    ratings = current_ratings(record.players)
    return SavedMatch(record=record, occasion=kind.occasion, length=DEALS, ratings=ratings)


def in_counting_order(matches: Iterable[Summary]) -> list[Summary]:
    """The contests, so that of two attempts at one, the one that counts comes first.

    That is the first to be finished, or else the furthest on. Two computers may each have one.
    """

    def order(match: Summary) -> tuple[bool, bool, int]:
        rank = match.last_played if match.is_over else -match.progress[1]
        return not match.is_over, not is_in_the_streak(match), rank

    return sorted((match for match in matches if match.kind.is_contest), key=order)


def is_in_the_streak(match: Summary) -> bool:
    """Whether the match is a finished daily deal that was begun on its own date."""
    return match.is_over and isinstance(match.kind, DailyDeal) and match.kind.begun_on_its_day


def compared_nets(match: Summary) -> tuple[int, ...]:
    """The results that the player is placed among: the characters' daily, or else the friends'."""
    return match.rival_nets if isinstance(match.kind, DailyDeal) else match.friend_nets


def contest_place(match: Summary) -> int | None:
    """The player's place, shared on a tie; None until both the player and others have played."""
    nets = compared_nets(match)
    return place_among(match.net, nets) if nets and match.is_over else None
