"""What the window asks the worker to do.

Each errand imports its module as it runs, so the window opens without loading NumPy.
"""

from collections.abc import Collection, Sequence
from pathlib import Path

from game.analysis.beliefs.live import LiveOuts
from game.coach.tasks import Task
from game.coach.values import Hint, LuckAndPlay, Verdict
from game.engine.actions import Move
from game.engine.record import Step
from game.engine.view import View


def hint(view: View) -> Hint:
    from game.coach import advice

    return advice.hint(view)


def appraise(view: View, move: Move) -> Verdict:
    from game.coach import advice

    return advice.appraise(view, move)


def live_outs(view: View) -> LiveOuts:
    from game.analysis.beliefs import outs

    return outs.live_outs(view)


def distances_by_turn(steps: Sequence[Step]) -> dict[int, list[int]]:
    from game.coach import review

    return review.distances_by_turn(steps)


def luck_and_play(steps: Sequence[Step], seat: int, verdicts: Collection[Verdict]) -> LuckAndPlay:
    from game.coach import review

    return review.luck_and_play(steps, seat, verdicts)


def arrange_puzzle(seed: int) -> Task:
    from game.coach import puzzles

    return puzzles.arrange_puzzle(seed)


def discard_puzzle(seed: int) -> Task:
    from game.coach import puzzles

    return puzzles.discard_puzzle(seed)


def past_mistake(folder: Path, seed: int) -> Task | None:
    from game.coach import mistakes

    return mistakes.past_mistake(folder, seed)
