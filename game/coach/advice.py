"""The coach: a hint before a move and a verdict on one, from the seat's view alone."""

from collections.abc import Sequence

from msgspec import Struct

from game.analysis.value.decision import decision_for
from game.analysis.value.grading import Grade, grade_of
from game.analysis.value.ranking import entry_for, loss_of, ranked_from
from game.analysis.value.stakes import cost_of
from game.engine.actions import Move
from game.engine.moves import wrongly_declared
from game.engine.rules import MAX_POINTS
from game.engine.view import View
from game.words.advice import Advice


class Hint(Struct, frozen=True):
    move: Move
    text: str


class Verdict(Struct, frozen=True):
    move: Move
    best: Move
    loss: float
    """The estimated points given away."""
    grade: Grade
    text: str


def hint(view: View, names: Sequence[str]) -> Hint:
    """For the seat to draw or discard."""
    advice = _advice(view, names)
    return Hint(advice.best.move, advice.for_best())


def appraise(view: View, move: Move, names: Sequence[str]) -> Verdict:
    """Judge a legal draw, drop, discard or declaration."""
    advice = _advice(view, names)
    best = advice.best
    if shown := wrongly_declared(view, move):
        loss = round(max(best.value + cost_of(view, MAX_POINTS), 0), 3)
        return Verdict(move, best.move, loss, Grade.MISTAKE, advice.against_wrong(shown))
    played, loss = entry_for(advice.ranked, move), loss_of(advice.ranked, move)
    grade = grade_of(loss)
    if played is None or played is best:
        return Verdict(move, move, loss, grade, advice.for_best())
    return Verdict(move, best.move, loss, grade, advice.against(played, grade))


def _advice(view: View, names: Sequence[str]) -> Advice:
    seen = decision_for(view)
    return Advice(view, seen, ranked_from(view, seen), names[seen.next_player])
