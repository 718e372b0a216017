"""The daily deal: the same three deals for everyone on a date, and a place among the cast."""

import hashlib
from collections.abc import Iterable, Mapping
from datetime import date, timedelta

from game.engine.record import Record
from game.engine.rules import CLASSIC, Format
from game.engine.scoreboard import Player, place_among
from game.play.seating import FRESH_NUMBERS, player_for
from game.storage.match_kinds import DailyDeal
from game.storage.saved_match import SavedMatch
from game.storage.summary import Summary

DEALS = 3
RIVALS = ("dev", "farid", "chitra", "ada", "esha", "jas", "meera")
"""From Monday on. Every release must deal a date alike, so neither this nor the number changes."""
Days = Mapping[date, Summary]


def today() -> date:
    return date.today()


def rival_on(day: date) -> Player:
    return player_for(RIVALS[day.weekday()])


def new_daily_match(day: date, name: str) -> SavedMatch:
    number = int(hashlib.sha256(f"daily/{day}".encode()).hexdigest(), 16) % FRESH_NUMBERS
    players = Player(name), rival_on(day)
    return SavedMatch(
        record=Record(number=number, format=Format.DEALS_3, rules=CLASSIC, players=players),
        occasion=DailyDeal(day, begun_on_its_day=day >= today()).occasion,
        length=DEALS,
    )


def counted_attempts(matches: Iterable[Summary]) -> dict[date, Summary]:
    """The attempt that counts for each day, by date. Two computers may each have begun one."""
    days: dict[date, Summary] = {}
    for match in sorted(matches, key=_precedence):
        if isinstance(match.kind, DailyDeal):
            days.setdefault(match.kind.day, match)
    return dict(sorted(days.items()))


def _precedence(match: Summary) -> tuple[bool, bool, int]:
    """The first to be finished counts, or else the one that has got furthest."""
    order = match.last_played if match.is_over else -match.progress[1]
    return not match.is_over, not is_in_the_streak(match), order


def is_second_attempt(match: Summary, days: Days) -> bool:
    """Whether it is a daily deal for which another attempt counts."""
    return isinstance(match.kind, DailyDeal) and days.get(match.kind.day, match).id != match.id


def is_in_the_streak(match: Summary) -> bool:
    """It was begun on its own day, though it may have ended on another."""
    return match.is_over and isinstance(match.kind, DailyDeal) and match.kind.begun_on_its_day


def streak_to(last: date, days: Days) -> int:
    length = 0
    while length < last.toordinal():
        match = days.get(date.fromordinal(last.toordinal() - length))
        if not (match and is_in_the_streak(match)):
            break
        length += 1
    return length


def streak(days: Days, now: date) -> int:
    """The run of days that holds today or yesterday. It may reach past a clock that is behind."""
    last = now if streak_to(now, days) else now - timedelta(1)
    while last < date.max and streak_to(last + timedelta(1), days):
        last += timedelta(1)
    return streak_to(last, days)


def daily_place(match: Summary) -> int | None:
    """From 1, shared on a tie. None until the field has been worked out."""
    return place_among(match.net, match.rival_nets) if match.rival_nets else None
