"""The functions that the window runs in the worker process.

Each imports its module only when called, so that the window opens without loading NumPy.
"""

from collections.abc import Sequence
from pathlib import Path

from game.coach.practice.exercises import Exercise
from game.coach.review.mistake_kinds import MistakeKind, MistakeReport
from game.coach.values import Hindsight, Hint, LaidHand, NeededCards, Verdict
from game.engine.actions import Move
from game.engine.cards import Grouping
from game.engine.record import Record, Step
from game.engine.view import View
from game.progress.trophies import WonTrophies
from game.storage.history import MatchesInMemory
from game.storage.saved_match import DailyRivals


def hint(view: View, groups: Grouping) -> Hint:
    from game.coach import advice

    return advice.hint(view, groups)


def appraise(view: View, move: Move, groups: Grouping = ()) -> Verdict:
    from game.coach import advice

    return advice.appraise(view, move, groups)


def needed_cards(view: View, groups: Grouping) -> NeededCards:
    from game.coach import needed_cards

    return needed_cards.needed_cards(view, groups)


def hands_by_step(steps: Sequence[Step]) -> list[dict[int, LaidHand]]:
    from game.coach.review import laid_hands

    return laid_hands.hands_by_step(steps)


def hindsight_of(steps: Sequence[Step], seat: int) -> Hindsight | None:
    from game.coach.review import finished_deal

    return finished_deal.hindsight_of(steps, seat)


def arrange_puzzle(seed: int, number: int) -> Exercise:
    from game.coach.practice import puzzles

    return puzzles.arrange_puzzle(seed, number)


def discard_puzzle(seed: int, number: int) -> Exercise:
    from game.coach.practice import puzzles

    return puzzles.discard_puzzle(seed, number)


def past_mistake(folder: Path, kind: MistakeKind | None, seed: int, number: int) -> Exercise | None:
    from game.coach.review import mistakes

    return mistakes.past_mistake(folder, kind, seed, number)


def recent_mistakes(folder: Path) -> MistakeReport:
    from game.coach.review import mistakes

    return mistakes.recent_mistakes(folder)


def load_trophies(folder: Path, in_memory: MatchesInMemory) -> WonTrophies:
    from game.coach import trophies

    return trophies.load_trophies(folder, in_memory)


def daily_rivals_for(record: Record, deals: int) -> DailyRivals:
    from game.progress import daily_rivals

    return daily_rivals.daily_rivals_for(record, deals)


def with_other_bots(own: Record, others: Sequence[Record]) -> list[Record]:
    from game.progress.challenges import other_bots

    return other_bots.with_other_bots(own, others)
