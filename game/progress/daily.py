"""The daily deal: the same three deals for everyone on a date, ranked against the characters."""

import hashlib
from collections.abc import Iterable, Mapping
from datetime import date, timedelta

from game.engine.record import Record
from game.engine.rules import CLASSIC, Format
from game.engine.scoreboard import Player, place_among
from game.play.seating import MATCH_NUMBER_LIMIT, player_for
from game.storage.match_kinds import DailyDeal
from game.storage.rival_ratings import current_ratings
from game.storage.saved_match import SavedMatch
from game.storage.summary import Summary

DEALS = 3
RIVAL_BY_WEEKDAY = ("dev", "farid", "chitra", "ada", "esha", "jas", "meera")
"""The opponent for each weekday from Monday. Neither this nor a date's match number may change."""
Days = Mapping[date, Summary]


def today() -> date:
    return date.today()


def rival_on(day: date) -> Player:
    return player_for(RIVAL_BY_WEEKDAY[day.weekday()])


def new_daily_match(day: date, name: str) -> SavedMatch:
    number = int(hashlib.sha256(f"daily/{day}".encode()).hexdigest(), 16) % MATCH_NUMBER_LIMIT
    players = Player(name), rival_on(day)
    record = Record(number=number, format=Format.DEALS_3, rules=CLASSIC, players=players)
    kind = DailyDeal(day, begun_on_its_day=day >= today())
    ratings = current_ratings(record.players)
    return SavedMatch(record=record, occasion=kind.occasion, length=DEALS, ratings=ratings)


def counted_attempts(matches: Iterable[Summary]) -> dict[date, Summary]:
    """The attempt that counts for each day, by date. Two computers may each have begun one."""
    days: dict[date, Summary] = {}
    for match in sorted(matches, key=_attempt_order):
        if isinstance(match.kind, DailyDeal):
            days.setdefault(match.kind.day, match)
    return dict(sorted(days.items()))


def _attempt_order(match: Summary) -> tuple[bool, bool, int]:
    """A sort key for a day's attempts: the first finished comes first, or else the furthest on."""
    order = match.last_played if match.is_over else -match.progress[1]
    return not match.is_over, not is_in_the_streak(match), order


def is_second_attempt(match: Summary, days: Days) -> bool:
    """Whether the match is a daily deal for whose date a different attempt counts."""
    return isinstance(match.kind, DailyDeal) and days.get(match.kind.day, match).id != match.id


def is_in_the_streak(match: Summary) -> bool:
    """Whether the match is a finished daily deal that was begun on its own date."""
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
    """The length of the streak that includes today or yesterday, counting any later dates too."""
    last = now if streak_to(now, days) else now - timedelta(1)
    while last < date.max and streak_to(last + timedelta(1), days):
        last += timedelta(1)
    return streak_to(last, days)


def daily_place(match: Summary) -> int | None:
    """The player's place among the characters, shared on a tie; None until they have played."""
    return place_among(match.net, match.rival_nets) if match.rival_nets else None
