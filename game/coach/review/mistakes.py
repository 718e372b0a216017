"""The player's own recent mistakes: counted by kind, and served again as puzzles."""

import time
from itertools import islice
from pathlib import Path
from random import Random

from game.analysis.value.grading import Grade
from game.coach.practice.exercises import Exercise, LowestCount
from game.coach.practice.puzzles import move_puzzle
from game.coach.practice.staging import Stage, stage_at
from game.coach.review.mistake_kinds import MistakeKind, MistakeReport
from game.coach.review.stored_deals import (
    FaultyMove,
    StoredDeal,
    deals_in,
    faults_in,
    is_reviewed,
    steps_of,
)
from game.engine.actions import Declare, Discard, Draw, Move, Pile, Show
from game.engine.match import view_of
from game.engine.notation import card_name
from game.engine.solver import least_count
from game.engine.view import View
from game.message import Message, later
from game.progress.statistics import RECENT_DEALS
from game.storage.history import READING_SECONDS, load_history


def recent_mistakes(folder: Path) -> MistakeReport:
    deals, unread = _recent_deals(folder)
    deadline = time.monotonic() + READING_SECONDS
    waiting = [deal for deal in deals if not is_reviewed(deal)]
    while waiting:
        faults_in(waiting.pop())
        if time.monotonic() > deadline:
            break
    reviews = (faults_in(deal) or () for deal in deals if is_reviewed(deal))
    kinds = (tuple(f.kind for f in faults if f.grade is Grade.MISTAKE) for faults in reviews)
    return MistakeReport(tuple(kinds), unread + len(waiting))


def past_mistake(
    folder: Path, kind: MistakeKind | None, seed: int, number: int = 0
) -> Exercise | None:
    """A puzzle from a recent fault, of `kind` if given. Mistakes come before inaccuracies."""
    deals, _ = _recent_deals(folder)
    Random(seed).shuffle(deals)
    found = (
        (deal, fault)
        for grade in (Grade.MISTAKE, Grade.INACCURACY)
        for deal in deals
        for fault in faults_in(deal) or ()
        if fault.grade is grade and kind in (None, fault.kind)
    )
    chosen = next(islice(found, number, None), None)
    return chosen and _puzzle_from_fault(*chosen)


def _recent_deals(folder: Path) -> tuple[list[StoredDeal], int]:
    """The latest stored deals, oldest first, and how many matches are yet to be read."""
    history = load_history(folder)
    deals = [deal for entry in history.entries for deal, _ in deals_in(folder, entry)]
    return sorted(deals, key=lambda deal: deal.key)[-RECENT_DEALS:], history.unread


def _puzzle_from_fault(deal: StoredDeal, fault: FaultyMove) -> Exercise | None:
    if not (found := steps_of(deal)):
        return None
    record, steps = found
    step, seat = steps[fault.step_index], record.keeper
    stage, view = stage_at(record, step, seat), view_of(step.match, seat)
    played = record.move_at(step)
    if isinstance(played, Show):
        return LowestCount(
            stage=Stage(stage.record, played.groups, seat=seat),
            prompt=later("From one of your own deals. You showed this. Group it for fewer points."),
            least=least_count(view.hand, view.wild, view.rules),
        )
    return move_puzzle(stage, view, _puzzle_prompt(played, view), played)


def _puzzle_prompt(played: Move, view: View) -> Message:
    match played:
        case Draw(Pile.OPEN):
            return later(
                "From one of your own deals. Here you took {card}. Find a better move.",
                card=card_name(view.open_pile[-1]),
            )
        case Draw():
            return later(
                "From one of your own deals. Here you drew from the deck. Find a better move."
            )
        case Discard(card):
            return later(
                "From one of your own deals. Here you discarded {card}. Find a better move.",
                card=card_name(card),
            )
        case Declare():
            return later("From one of your own deals. Here you declared. Find a better move.")
    return later("From one of your own deals. Here you dropped. Find a better move.")
