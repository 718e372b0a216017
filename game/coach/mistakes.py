"""The player's own recent mistakes: counted by kind, and served again as puzzles."""

import time
from contextlib import suppress
from functools import lru_cache
from itertools import islice
from pathlib import Path
from random import Random
from typing import NamedTuple

from game.analysis.value.grading import Grade
from game.coach.puzzles import move_puzzle
from game.coach.review import verdicts_on
from game.coach.slips import Slip, SlipReport, slip_in
from game.coach.staging import Stage, stage_at
from game.coach.tasks import LowestCount, Task
from game.engine.actions import Declare, Discard, Draw, Move, Pile, Show
from game.engine.cards import RANK_NAMES, Card
from game.engine.match import view_of
from game.engine.record import FinishedDeals, Record, Step
from game.engine.solver import least_count
from game.engine.view import View
from game.message import Message, later
from game.play.trophies import FLAWLESS_TURNS, Earned
from game.storage.files import Stamp, Unreadable
from game.storage.history import READING_SECONDS, load_history
from game.storage.match_file import OpenMatch, read_match
from game.storage.statistics import RECENT_DEALS


class _Deal(NamedTuple):
    """A scored deal that the person took part in. The last two fields say where to find it."""

    ended: int
    match_id: str
    number: int
    """Among the match's deals that the person took part in."""
    path: Path
    stamp: Stamp | None


class _Fault(NamedTuple):
    place: int
    grade: Grade
    slip: Slip


_reviewed: dict[tuple[str, int, int], list[_Fault]] = {}
"""A finished deal never changes, so the worker reviews each once."""


def recent_slips(folder: Path) -> SlipReport:
    deals, unread = _recent_deals(folder)
    deadline = time.monotonic() + READING_SECONDS
    waiting = [deal for deal in deals if _key(deal) not in _reviewed]
    while waiting:
        _faults(waiting.pop())
        if time.monotonic() > deadline:
            break
    reviews = (_reviewed[_key(deal)] for deal in deals if _key(deal) in _reviewed)
    slips = (
        tuple(each.slip for each in faults if each.grade is Grade.MISTAKE) for faults in reviews
    )
    return SlipReport(tuple(slips), unread + len(waiting))


def past_mistake(folder: Path, kind: Slip | None, seed: int, number: int = 0) -> Task | None:
    """The recent mistakes, of that kind if one is given, come first, and then the inaccuracies."""
    deals, _ = _recent_deals(folder)
    Random(seed).shuffle(deals)
    found = (
        (deal, fault)
        for grade in (Grade.MISTAKE, Grade.INACCURACY)
        for deal in deals
        for fault in _faults(deal)
        if fault.grade is grade and kind in (None, fault.slip)
    )
    chosen = next(islice(found, number, None), None)
    return chosen and _as_task(*chosen)


def first_flawless(folder: Path) -> tuple[Earned | None, int]:
    """The first long deal won with no help and no mistake, or how much is left to look at."""
    history, deadline = load_history(folder), time.monotonic() + READING_SECONDS
    candidates = (
        _Deal(deal.ended, entry.summary.id, number, folder / entry.file, entry.stamp)
        for entry in reversed(history.entries)
        if entry.summary
        for number, deal in enumerate(entry.summary.deals)
        if deal.won and deal.turns >= FLAWLESS_TURNS and not deal.helped
    )
    for deal in candidates:
        if _key(deal) not in _reviewed and time.monotonic() > deadline:
            return None, history.unread + 1
        if all(fault.grade is not Grade.MISTAKE for fault in _faults(deal)):
            return Earned(deal.match_id, deal.ended), 0
    return None, history.unread


def _recent_deals(folder: Path) -> tuple[list[_Deal], int]:
    """Oldest first, and how many matches are yet to be read."""
    history = load_history(folder)
    deals = [
        _Deal(deal.ended, entry.summary.id, number, folder / entry.file, entry.stamp)
        for entry in history.entries
        if entry.summary
        for number, deal in list(enumerate(entry.summary.deals))[-RECENT_DEALS:]
    ]
    return sorted(deals, key=lambda deal: deal[:3])[-RECENT_DEALS:], history.unread


def _key(deal: _Deal) -> tuple[str, int, int]:
    return deal.match_id, deal.number, deal.ended


def _faults(deal: _Deal) -> list[_Fault]:
    if _key(deal) not in _reviewed:
        _reviewed[_key(deal)] = []
        with suppress(Unreadable, IndexError):  # the file may have changed since it was listed
            record, steps = _steps(deal)
            _reviewed[_key(deal)] = [
                _Fault(place, verdict.grade, slip_in(verdict))
                for place, verdict in verdicts_on(steps, record, record.person or 0).items()
                if verdict.is_fault
            ]
    return _reviewed[_key(deal)]


def _steps(deal: _Deal) -> tuple[Record, list[Step]]:
    saved, match = _opened(deal.path, deal.stamp)
    seat = saved.record.person or 0
    own = [place for place, result in enumerate(match.results) if result.scored_outcome(seat)]
    return saved.record, FinishedDeals(saved.record, match).steps(own[deal.number])


@lru_cache(maxsize=4)
def _opened(path: Path, stamp: Stamp | None) -> OpenMatch:
    return read_match(path)


def _as_task(deal: _Deal, fault: _Fault) -> Task:
    record, steps = _steps(deal)
    step, seat = steps[fault.place], record.person or 0
    stage, view, played = (
        stage_at(record, step, seat),
        view_of(step.match, seat),
        record.move_at(step),
    )
    if isinstance(played, Show):
        return LowestCount(
            stage=Stage(stage.record, played.groups, seat=seat),
            prompt=later("From one of your own deals. You showed this. Group it for fewer points."),
            least=least_count(view.hand, view.wild, view.rules),
        )
    return move_puzzle(
        stage, view, _prompt(played, view, fault.slip), fault.slip is Slip.PLAYING_ON
    )


def _prompt(played: Move, view: View, slip: Slip) -> Message:
    if slip is Slip.PLAYING_ON:
        return later("From one of your own deals. Here you played on. Should you draw, or drop?")
    match played:
        case Draw(Pile.OPEN):
            return later(
                "From one of your own deals. Here you took {card}. Find a better move.",
                card=_shown(view.open_pile[-1]),
            )
        case Draw():
            return later(
                "From one of your own deals. Here you drew from the deck. Find a better move."
            )
        case Discard(card):
            return later(
                "From one of your own deals. Here you discarded {card}. Find a better move.",
                card=_shown(card),
            )
        case Declare():
            return later("From one of your own deals. Here you declared. Find a better move.")
    return later("From one of your own deals. Here you dropped. Find a better move.")


def _shown(card: Card) -> str | Message:
    return RANK_NAMES[card.rank] + "♠♥♣♦"[card.suit] if card.rank else later("Joker")
