"""The player's own past mistakes, served again as puzzles."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from random import Random

from game.analysis.value.grading import Grade, grade_of
from game.analysis.value.ranking import loss_of, rank_moves
from game.coach.advice import hint
from game.coach.replies import CoachsChoice, GivesAway
from game.coach.staging import stage_at
from game.coach.tasks import MovePuzzle, Task, move_key
from game.engine.actions import Declare, Discard, Draw, Move, Pile
from game.engine.cards import RANK_NAMES, Card
from game.engine.match import view_of
from game.engine.record import FinishedDeals, Record, Step
from game.engine.view import View
from game.message import Message, later
from game.storage.files import Unreadable
from game.storage.history import load_history
from game.storage.match_file import read_match

RECENT_MATCHES, MOST_DEALS = 20, 25
_GOOD_ENOUGH = (Grade.BEST, Grade.FINE)


def past_mistake(folder: Path, seed: int) -> Task | None:
    """A recent mistake, or failing that an inaccuracy. None if there is neither."""
    rng, lesser = Random(seed), None
    for record, steps, seat in islice(_recent_deals(folder, rng), MOST_DEALS):
        places = record.decisions(steps, seat)
        for step in (steps[place] for place in rng.sample(places, len(places))):
            ranked = rank_moves(view_of(step.match, seat))
            grade = grade_of(loss_of(ranked, record.move_at(step)))
            if grade is Grade.MISTAKE:
                return _as_task(record, step, seat)
            if grade is Grade.INACCURACY:
                lesser = record, step, seat
    return lesser and _as_task(*lesser)


def _recent_deals(folder: Path, rng: Random) -> Iterator[tuple[Record, list[Step], int]]:
    played = [
        (entry.file, entry.summary.seat)
        for entry in load_history(folder).entries
        if entry.summary and entry.summary.deals and entry.summary.seat is not None
    ][:RECENT_MATCHES]
    for file, seat in rng.sample(played, len(played)):
        with suppress(Unreadable):  # it may have changed since the history was read
            saved, match = read_match(folder / file)
            deals = FinishedDeals(saved.record, match)
            for place in rng.sample(range(len(deals)), len(deals)):
                yield saved.record, deals.steps(place), seat


def _as_task(record: Record, step: Step, seat: int) -> Task:
    view = view_of(step.match, seat)
    ranked = rank_moves(view)
    losses = {move_key(entry.move): loss_of(ranked, entry.move) for entry in ranked}
    return MovePuzzle(
        stage=stage_at(record, step, seat),
        prompt=_prompt(record.move_at(step), view),
        right=tuple(key for key, loss in losses.items() if grade_of(loss) in _GOOD_ENOUGH),
        wrong={key: GivesAway(loss) for key, loss in losses.items()},
        solution=CoachsChoice(hint(view), tuple(player.name for player in record.players)),
    )


def _prompt(played: Move, view: View) -> Message:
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
