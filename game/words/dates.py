"""Dates in the catalogue's language, whatever the system's is."""

from datetime import datetime

from game.message import later
from game.words.catalogue import say

_MONTHS = (
    *(later("Jan"), later("Feb"), later("Mar"), later("Apr"), later("May"), later("Jun")),
    *(later("Jul"), later("Aug"), later("Sep"), later("Oct"), later("Nov"), later("Dec")),
)


def date_text(when: datetime) -> str:
    month, time = _MONTHS[when.month - 1], f"{when:%H:%M}"
    return say("{day} {month} {year}, {time}", day=when.day, month=month, year=when.year, time=time)
