"""The rows of a match's score sheet. Each column adds up to that seat's score."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from game.engine.scoreboard import Result, Scoreboard


class RowKind(Enum):
    START = auto()
    DEAL = auto()
    OUT = auto()
    REJOIN = auto()


class Row(NamedTuple):
    kind: RowKind
    changes: dict[int, int]
    """What the row adds to the score of each seat that it concerns."""
    scores: tuple[int, ...]
    """Every seat's score after this row."""
    result_index: int = 0
    """The index of the deal result that the row shows or follows."""


def sheet_rows(board: Scoreboard) -> list[Row]:
    rows = []
    if chips := board.format.starting_score:
        scores = (chips,) * len(board.scores)
        rows.append(Row(RowKind.START, dict(enumerate(scores)), scores))
    for index, result in enumerate(board.results):
        rows += _rows_of_deal(result, index)
    return rows


def _rows_of_deal(result: Result, index: int) -> Iterator[Row]:
    deal, scores = result.deal, result.scores
    seats = [seat for seat, outcome in enumerate(deal.outcomes) if outcome]
    yield Row(RowKind.DEAL, {seat: deal.score_changes[seat] for seat in seats}, scores, index)
    # Outside a pool, a seat is shown as out only when a tie-break goes on without it.
    out = [seat for seat in seats if not result.still_in[seat]]
    if out and (deal.format.limit or sum(result.still_in) > 1):
        yield Row(RowKind.OUT, dict.fromkeys(out, 0), scores, index)
    if rejoin_scores := dict(result.rejoins):
        after = tuple(rejoin_scores.get(seat, score) for seat, score in enumerate(scores))
        changes = {seat: after[seat] - scores[seat] for seat in rejoin_scores}
        yield Row(RowKind.REJOIN, changes, after, index)
