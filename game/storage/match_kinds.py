"""The kinds of match, what each allows, and the text that a saved match stores for it."""

from contextlib import suppress
from datetime import date
from functools import lru_cache
from typing import ClassVar

from msgspec import Struct


class _Kind(Struct, frozen=True, tag=True):
    is_contest: ClassVar[bool] = False
    """Whether the result is compared with others' on the same cards, so that help is limited."""
    shows_number: ClassVar[bool] = False
    """Whether the match number shows before the end, to a person who is alone among bots."""
    ends_when_out: ClassVar[bool] = True
    """Whether the match ends when the person is knocked out, though others could play on."""


class FreePlay(_Kind, frozen=True):
    shows_number = True
    ends_when_out = False
    occasion: ClassVar[str] = ""


class TourMatch(_Kind, frozen=True):
    round_id: str

    @property
    def occasion(self) -> str:
        return f"tour/{self.round_id}"


class DailyDeal(_Kind, frozen=True):
    is_contest = True
    day: date
    begun_on_its_day: bool = True

    @property
    def occasion(self) -> str:
        return f"{'daily' if self.begun_on_its_day else 'past-daily'}/{self.day}"


class Challenge(_Kind, frozen=True):
    is_contest = True
    occasion: ClassVar[str] = "challenge"


class UnknownKind(_Kind, frozen=True):
    """A kind of match that was saved by another release, and that this one does not know."""

    occasion: str


MatchKind = FreePlay | TourMatch | DailyDeal | Challenge | UnknownKind


@lru_cache(maxsize=64)
def parse_match_kind(occasion: str) -> MatchKind:
    prefix, _, rest = occasion.partition("/")
    if occasion == Challenge.occasion:
        return Challenge()
    if prefix == "tour":
        return TourMatch(rest)
    if prefix in ("daily", "past-daily"):
        with suppress(ValueError):
            return DailyDeal(date.fromisoformat(rest), begun_on_its_day=prefix == "daily")
    return UnknownKind(occasion) if occasion else FreePlay()
