"""The player's record and rating, worked out afresh from the history."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct

from game.bots.cast import CHARACTERS, LEVEL_RATINGS, Level
from game.engine.rules import Format
from game.engine.scoring import Ending
from game.storage.history import NOTHING_IN_MEMORY, MatchesInMemory, load_matches
from game.storage.summary import DealSummary, Summary

STARTING_RATING = 1000
"""Every stored history is rated from here, so it must never change. It is `beginner`'s rating."""
RECENT_DEALS, MOST_PAST_RATINGS = 40, 200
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
    past_ratings: list[float]
    """The rating from the start until now, at evenly spaced deals."""
    unread: int = 0

    @property
    def rating(self) -> float:
        return self.past_ratings[-1]


class RatingChange(Struct, frozen=True):
    """What one match did to the rating."""

    rating: float
    change: float
    rated: int
    helped: int
    """How many of the match's deals were left unrated because the player took help."""
    unread: int = 0


class _RatedDeal(NamedTuple):
    match_id: str
    points: int
    deal: DealSummary
    ratings: dict[int, int]
    """The ratings that the characters at the table had in that match, by seat."""


def load_statistics(folder: Path, in_memory: MatchesInMemory = NOTHING_IN_MEMORY) -> Statistics:
    return statistics_of(*load_matches(folder, in_memory))


def load_rating_change(folder: Path, in_memory: MatchesInMemory, match_id: str) -> RatingChange:
    matches, unread = load_matches(folder, in_memory)
    played = _in_order_played(matches)
    steps = list(_rating_steps(played))
    own = [step for each, step in steps if each.match_id == match_id]
    helped = sum(each.deal.helped for each in played if each.match_id == match_id)
    return RatingChange(_rating_after(steps), sum(own), len(own), helped, unread)


def statistics_of(matches: Sequence[Summary], unread: int = 0) -> Statistics:
    overall = Tally()
    by_format: dict[Format, Tally] = defaultdict(Tally)
    by_opponent: dict[str, Tally] = defaultdict(Tally)
    for match in matches:
        if match.seat is None:
            continue
        whole = _tally_of_match(match, match.seat, match.deals)
        overall.add(whole)
        by_format[match.format].add(whole)
        for seat, player in enumerate(match.players):
            if player.bot in CHARACTERS:
                shared = [deal for deal in match.deals if deal.points[seat] is not None]
                tally = (
                    _tally_of_match(match, match.seat, shared)
                    if len(shared) < whole.deals
                    else whole
                )
                by_opponent[player.bot].add(tally)
    steps = (step for _, step in _rating_steps(_in_order_played(matches)))
    ratings = list(accumulate(steps, initial=float(STARTING_RATING)))
    spaced = [*ratings[: -1 : 1 + len(ratings) // MOST_PAST_RATINGS], ratings[-1]]
    return Statistics(overall, dict(by_format), dict(by_opponent), spaced, unread)


def _in_order_played(matches: Iterable[Summary]) -> list[_RatedDeal]:
    played: list[_RatedDeal] = []
    for match in matches:
        if match.seat is None:
            continue
        ratings = {seat: rating for seat, rating in enumerate(match.ratings) if rating is not None}
        played += (
            _RatedDeal(match.id, deal.points[match.seat] or 0, deal, ratings)
            for deal in match.deals
        )
    played.sort(key=lambda each: each.deal.ended)  # An old match may have been resumed later.
    return played


def _rating_steps(played: Iterable[_RatedDeal]) -> Iterator[tuple[_RatedDeal, float]]:
    """Each deal played without help, and how far it moved the rating."""
    rating = float(STARTING_RATING)
    for rated, each in enumerate(each for each in played if not each.deal.helped):
        max_step = LAST_STEP + (FIRST_STEP - LAST_STEP) / (1 + rated / DEALS_TO_HALVE_STEP)
        step = max_step * _excess_score(rating, each.points, each.deal, each.ratings)
        rating += step
        yield each, step


def _rating_after(steps: Iterable[tuple[_RatedDeal, float]]) -> float:
    return sum((step for _, step in steps), float(STARTING_RATING))


def nearest_level(rating: float) -> Level:
    return min(Level, key=lambda level: abs(LEVEL_RATINGS[level] - rating))


def _tally_of_match(match: Summary, seat: int, deals: Sequence[DealSummary]) -> Tally:
    endings = [deal.ending for deal in deals]
    return Tally(
        matches=int(match.is_over or match.knocked_out),
        matches_won=int(match.winner == seat),
        deals=len(deals),
        deals_won=sum(deal.won for deal in deals),
        points=sum(deal.points[seat] or 0 for deal in deals),
        drops=endings.count(Ending.FIRST_DROP) + endings.count(Ending.LATER_DROP),
        wrong=endings.count(Ending.WRONG),
        helped=sum(deal.helped for deal in deals),
    )


def _excess_score(rating: float, points: int, deal: DealSummary, ratings: dict[int, int]) -> float:
    """The deal's Elo result less the expected result, averaged over the opponents in it."""
    excesses = []
    for seat, their_rating in ratings.items():
        theirs = deal.points[seat]
        if theirs is not None:
            result = 1.0 if deal.won or points < theirs else 0.5 if points == theirs else 0.0
            excesses.append(result - 1 / (1 + 10 ** ((their_rating - rating) / 400)))
    return sum(excesses) / max(len(excesses), 1)
