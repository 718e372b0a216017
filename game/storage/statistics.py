"""The player's record and rating, worked out afresh from the history."""

from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct

from game.bots.cast import CHARACTERS, LEVEL_RATINGS, Level
from game.engine.rules import Format
from game.engine.scoring import Ending
from game.storage.history import NOTHING_AT_HAND, AtHand, load_history
from game.storage.summary import DealSummary, Summary

STARTING_RATING = LEVEL_RATINGS[Level.BEGINNER]
RECENT_DEALS = 40
# One deal is mostly luck, so the rating moves quickly at first and then in small steps.
FIRST_STEP, LAST_STEP, DEALS_TO_HALVE_STEP = 24, 4, 30


class Tally(Struct, gc=False):
    matches: int = 0
    matches_won: int = 0
    deals: int = 0
    deals_won: int = 0
    points: int = 0
    drops: int = 0
    wrong: int = 0
    helped: int = 0

    def add(self, other: "Tally") -> None:
        for name in self.__struct_fields__:
            setattr(self, name, getattr(self, name) + getattr(other, name))


class Statistics(Struct, frozen=True):
    overall: Tally
    by_format: dict[Format, Tally]
    by_opponent: dict[str, Tally]
    recent: list[tuple[int, DealSummary]]
    """The latest deals, oldest first, each with the points it cost."""
    rating: float
    unread: int = 0


class _Played(NamedTuple):
    points: int
    deal: DealSummary
    strengths: dict[int, int]
    """The ratings of the characters at the table, by seat."""


def load_statistics(folder: Path, at_hand: AtHand = NOTHING_AT_HAND) -> Statistics:
    history = load_history(folder, at_hand)
    oldest_first = [entry.summary for entry in reversed(history.entries) if entry.summary]
    return statistics_of(oldest_first, history.unread)


def statistics_of(matches: Iterable[Summary], unread: int = 0) -> Statistics:
    overall = Tally()
    by_format: dict[Format, Tally] = defaultdict(Tally)
    by_opponent: dict[str, Tally] = defaultdict(Tally)
    played: list[_Played] = []
    for match in matches:
        if match.seat is None:
            continue
        deals = [(deal.points[match.seat] or 0, deal) for deal in match.deals]
        whole = _tally(match, deals)
        overall.add(whole)
        by_format[match.format].add(whole)
        strengths = {}
        for seat, player in enumerate(match.players):
            if player.bot in CHARACTERS:
                strengths[seat] = LEVEL_RATINGS[CHARACTERS[player.bot].level]
                shared = [item for item in deals if item[1].points[seat] is not None]
                by_opponent[player.bot].add(whole if shared == deals else _tally(match, shared))
        played += (_Played(points, deal, strengths) for points, deal in deals)
    played.sort(key=lambda each: each.deal.ended)  # an old match may have been taken up again
    recent = [(each.points, each.deal) for each in played[-RECENT_DEALS:]]
    return Statistics(overall, dict(by_format), dict(by_opponent), recent, _rating(played), unread)


def _rating(played: Iterable[_Played]) -> float:
    rating = float(STARTING_RATING)
    for rated, each in enumerate(each for each in played if not each.deal.helped):
        step = LAST_STEP + (FIRST_STEP - LAST_STEP) / (1 + rated / DEALS_TO_HALVE_STEP)
        rating += step * _surprise(rating, *each)
    return rating


def nearest_level(rating: float) -> Level:
    return min(Level, key=lambda level: abs(LEVEL_RATINGS[level] - rating))


def _tally(match: Summary, deals: list[tuple[int, DealSummary]]) -> Tally:
    endings = [deal.ending for _, deal in deals]
    return Tally(
        matches=int(match.winner is not None or match.knocked_out),
        matches_won=int(match.winner == match.seat),
        deals=len(deals),
        deals_won=sum(deal.won for _, deal in deals),
        points=sum(points for points, _ in deals),
        drops=endings.count(Ending.FIRST_DROP) + endings.count(Ending.LATER_DROP),
        wrong=endings.count(Ending.WRONG),
        helped=sum(deal.helped for _, deal in deals),
    )


def _surprise(rating: float, points: int, deal: DealSummary, strengths: dict[int, int]) -> float:
    """Elo's result less its expectation, averaged over the opponents in the deal."""
    total, opponents = 0.0, 0
    for seat, strength in strengths.items():
        theirs = deal.points[seat]
        if theirs is not None:
            ahead = 1.0 if deal.won or points < theirs else 0.5 if points == theirs else 0.0
            total += ahead - 1 / (1 + 10 ** ((strength - rating) / 400))
            opponents += 1
    return total / max(opponents, 1)
