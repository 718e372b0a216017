"""The person's stored deals, and the faults that the coach finds in them."""

from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from game.analysis.value.grading import Grade
from game.coach.review.finished_deal import verdicts_on
from game.coach.review.mistake_kinds import MistakeKind, mistake_kind_of
from game.engine.record import FinishedDeals, Record, Step
from game.storage.files import Stamp, Unreadable
from game.storage.history import HistoryEntry
from game.storage.saved_match import OpenMatch, read_match
from game.storage.summary import DealSummary


class StoredDeal(NamedTuple):
    """A scored deal that the person played. `path` and `stamp` identify its match's file."""

    ended: int
    match_id: str
    number: int
    """The deal's index among those of its match that the person played."""
    path: Path
    stamp: Stamp | None

    @property
    def key(self) -> tuple[int, str, int]:
        """An identity for the deal that stays the same if its match moves to another file."""
        return self.ended, self.match_id, self.number


class FaultyMove(NamedTuple):
    step_index: int
    grade: Grade
    kind: MistakeKind


_faults_by_deal: dict[tuple[int, str, int], list[FaultyMove]] = {}
"""The faults found so far, by deal key. A finished deal never changes, so it is reviewed once."""


def deals_in(folder: Path, entry: HistoryEntry) -> Iterator[tuple[StoredDeal, DealSummary]]:
    if match := entry.summary:
        path = folder / entry.file
        for number, deal in enumerate(match.deals):
            yield StoredDeal(deal.ended, match.id, number, path, entry.stamp), deal


def is_reviewed(deal: StoredDeal) -> bool:
    return deal.key in _faults_by_deal


def faults_in(deal: StoredDeal) -> list[FaultyMove] | None:
    """The person's inaccuracies and mistakes in a deal, or None if it has left its file."""
    if not is_reviewed(deal) and (found := steps_of(deal)):
        record, steps = found
        _faults_by_deal[deal.key] = [
            FaultyMove(index, verdict.grade, mistake_kind_of(verdict))
            for index, verdict in verdicts_on(steps, record, record.keeper).items()
            if verdict.is_fault
        ]
    return _faults_by_deal.get(deal.key)


def steps_of(deal: StoredDeal) -> tuple[Record, list[Step]] | None:
    """The deal's record and steps, or None if its file is gone or now holds another match."""
    try:
        saved, match = _read_match_cached(deal.path, deal.stamp)
    except Unreadable:
        return None
    seat = saved.record.keeper
    own = [index for index, result in enumerate(match.results) if result.scored_outcome(seat)]
    if saved.id != deal.match_id or deal.number >= len(own):
        return None
    return saved.record, FinishedDeals(saved.record, match).steps(own[deal.number])


@lru_cache(maxsize=4)
def _read_match_cached(path: Path, stamp: Stamp | None) -> OpenMatch:
    return read_match(path)
