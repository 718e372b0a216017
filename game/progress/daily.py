"""The daily deal: the same three deals for everyone on a date, ranked against the characters."""

import hashlib
from collections.abc import Iterable, Mapping
from datetime import date, timedelta

from game.engine.rules import CLASSIC
from game.engine.scoreboard import Player
from game.play.seating import MATCH_NUMBER_LIMIT, player_for
from game.progress.contest import Terms, in_counting_order, is_in_the_streak, new_contest
from game.storage.match_kinds import DailyDeal
from game.storage.saved_match import SavedMatch
from game.storage.summary import Summary

RIVAL_BY_WEEKDAY = ("dev", "farid", "chitra", "ada", "esha", "jas", "meera")
"""The opponent for each weekday from Monday. Neither this nor a date's match number may change."""
Days = Mapping[date, Summary]


def today() -> date:
    return date.today()


def rival_on(day: date) -> Player:
    return player_for(RIVAL_BY_WEEKDAY[day.weekday()])


def daily_terms(day: date) -> Terms:
    number = int(hashlib.sha256(f"daily/{day}".encode()).hexdigest(), 16) % MATCH_NUMBER_LIMIT
    return Terms(number, CLASSIC, str(rival_on(day).bot))


def new_daily_match(day: date, name: str) -> SavedMatch:
    return new_contest(daily_terms(day), DailyDeal(day, begun_on_its_day=day >= today()), name)


def counted_attempts(matches: Iterable[Summary]) -> dict[date, Summary]:
    """The attempt that counts for each day, by date."""
    days: dict[date, Summary] = {}
    for match in in_counting_order(matches):
        if isinstance(match.kind, DailyDeal):
            days.setdefault(match.kind.day, match)
    return dict(sorted(days.items()))


def is_second_attempt(match: Summary, days: Days) -> bool:
    """Whether the match is a daily deal for whose date a different attempt counts."""
    return isinstance(match.kind, DailyDeal) and days.get(match.kind.day, match).id != match.id


def streak_to(last: date, days: Days) -> int:
    length = 0
    while length < last.toordinal():
        match = days.get(date.fromordinal(last.toordinal() - length))
        if not (match and is_in_the_streak(match)):
            break
        length += 1
    return length


def streak(days: Days, now: date) -> int:
    """The length of the streak that includes today or yesterday, counting any later dates too."""
    last = now if streak_to(now, days) else now - timedelta(1)
    while last < date.max and streak_to(last + timedelta(1), days):
        last += timedelta(1)
    return streak_to(last, days)
