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
from game.storage.history import Entry
from game.storage.saved_match import OpenMatch, read_match
from game.storage.summary import DealSummary


class StoredDeal(NamedTuple):
    """A scored deal that the person took part in. The last two fields say where to find it."""

    ended: int
    match_id: str
    number: int
    """Among the match's deals that the person took part in."""
    path: Path
    stamp: Stamp | None

    @property
    def key(self) -> tuple[int, str, int]:
        """The same in whichever file the match lies."""
        return self.ended, self.match_id, self.number


class Fault(NamedTuple):
    place: int
    grade: Grade
    kind: MistakeKind


_reviewed: dict[tuple[int, str, int], list[Fault]] = {}
"""A finished deal never changes, so the worker reviews each once."""


def deals_in(folder: Path, entry: Entry) -> Iterator[tuple[StoredDeal, DealSummary]]:
    if match := entry.summary:
        path = folder / entry.file
        for number, deal in enumerate(match.deals):
            yield StoredDeal(deal.ended, match.id, number, path, entry.stamp), deal


def is_reviewed(deal: StoredDeal) -> bool:
    return deal.key in _reviewed


def faults_in(deal: StoredDeal) -> list[Fault] | None:
    """None if the deal is not in its file any more."""
    if not is_reviewed(deal) and (found := steps_of(deal)):
        record, steps = found
        _reviewed[deal.key] = [
            Fault(place, verdict.grade, mistake_kind_of(verdict))
            for place, verdict in verdicts_on(steps, record, record.person or 0).items()
            if verdict.is_fault
        ]
    return _reviewed.get(deal.key)


def steps_of(deal: StoredDeal) -> tuple[Record, list[Step]] | None:
    """None if the file has gone since it was listed, or holds another match."""
    try:
        saved, match = _opened(deal.path, deal.stamp)
    except Unreadable:
        return None
    seat = saved.record.person or 0
    own = [place for place, result in enumerate(match.results) if result.scored_outcome(seat)]
    if saved.id != deal.match_id or deal.number >= len(own):
        return None
    return saved.record, FinishedDeals(saved.record, match).steps(own[deal.number])


@lru_cache(maxsize=4)
def _opened(path: Path, stamp: Stamp | None) -> OpenMatch:
    return read_match(path)
