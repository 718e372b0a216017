"""Dates in the game's language, whatever the language of the operating system."""

from datetime import date, datetime

from game.message import later
from game.words.catalogue import say

_MONTHS = (
    *(later("Jan"), later("Feb"), later("Mar"), later("Apr"), later("May"), later("Jun")),
    *(later("Jul"), later("Aug"), later("Sep"), later("Oct"), later("Nov"), later("Dec")),
)
WEEKDAYS = (
    *(later("Mon"), later("Tue"), later("Wed"), later("Thu")),
    *(later("Fri"), later("Sat"), later("Sun")),
)


def in_local_time(when: datetime) -> datetime:
    try:
        return when.astimezone()
    except (OverflowError, OSError, ValueError):  # The year is outside the system's range.
        return when


def day_text(day: date) -> str:
    return say("{day} {month} {year}", day=day.day, month=_MONTHS[day.month - 1], year=day.year)


def month_text(day: date) -> str:
    return say("{month} {year}", month=_MONTHS[day.month - 1], year=day.year)


def date_text(when: datetime) -> str:
    return say("{day}, {time}", day=day_text(when), time=when.strftime("%H:%M"))
