"""The rows of a match's score sheet. Each column adds up to that seat's score."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from game.engine.match import Match, Result
from game.engine.view import Phase


class Entry(Enum):
    START = auto()
    DEAL = auto()
    OUT = auto()
    REJOIN = auto()


class Row(NamedTuple):
    entry: Entry
    changes: dict[int, int]
    """What it adds to the score of each seat that it concerns."""
    scores: tuple[int, ...]
    """The scores that it leaves."""
    place: int = 0
    """In the match's results, of the deal that it is or follows."""


def sheet_rows(match: Match) -> list[Row]:
    rows = []
    if chips := match.format.starting_score:
        scores = (chips,) * len(match.scores)
        rows.append(Row(Entry.START, dict(enumerate(scores)), scores))
    for place in range(len(match.results)):
        rows += _rows_of_deal(match, place)
    return rows


def _rows_of_deal(match: Match, place: int) -> Iterator[Row]:
    result = match.results[place]
    seats, changes = _dealt_in(result), result.deal.score_changes
    yield Row(Entry.DEAL, {seat: changes[seat] for seat in seats}, result.scores, place)

    scores, going_on = _before_next_deal(match, place)
    if match.format.limit:
        out = [seat for seat in seats if result.is_out(seat)]
    elif match.phase is Phase.OVER and result is match.results[-1]:
        out = []
    else:  # only the tied leaders play on
        out = [seat for seat in seats if seat not in going_on]
    if out:
        yield Row(Entry.OUT, dict.fromkeys(out, 0), result.scores, place)
    if back := {seat: scores[seat] - result.scores[seat] for seat in out if seat in going_on}:
        yield Row(Entry.REJOIN, back, scores, place)


def _before_next_deal(match: Match, place: int) -> tuple[tuple[int, ...], list[int]]:
    """The scores once any rejoining is done, and the seats that play on."""
    if place + 1 == len(match.results):
        return match.scores, [seat for seat, is_in in enumerate(match.still_in) if is_in]
    following = match.results[place + 1]
    return following.scores_before, _dealt_in(following)


def _dealt_in(result: Result) -> list[int]:
    return [seat for seat, outcome in enumerate(result.deal.outcomes) if outcome]
