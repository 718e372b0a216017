"""The coach: a hint before a move and a verdict on one, from the seat's view alone."""

from game.analysis.value.decision import decision_for
from game.analysis.value.grading import Grade, grade_of
from game.analysis.value.ranking import entry_for, loss_of, ranked_from
from game.analysis.value.stakes import cost_of
from game.coach.reasoning import Reasoning
from game.coach.values import Hint, Verdict
from game.engine.actions import Move
from game.engine.moves import wrongly_declared
from game.engine.rules import MAX_POINTS
from game.engine.view import View


def hint(view: View) -> Hint:
    """For the seat to draw or discard."""
    reasoning = _reasoning(view)
    return Hint(reasoning.best.move, reasoning.for_best())


def appraise(view: View, move: Move) -> Verdict:
    """Judge a legal draw, drop, discard or declaration."""
    reasoning = _reasoning(view)
    best = reasoning.best
    if shown := wrongly_declared(view, move):
        loss = round(max(best.value + cost_of(view, MAX_POINTS), 0), 3)
        return Verdict(move, best.move, loss, Grade.MISTAKE, reasoning.against_wrong(shown))
    played, loss = entry_for(reasoning.ranked, move), loss_of(reasoning.ranked, move)
    grade = grade_of(loss)
    if played is None or played is best:
        return Verdict(move, move, loss, grade, reasoning.for_best())
    return Verdict(move, best.move, loss, grade, reasoning.against(played, grade))


def _reasoning(view: View) -> Reasoning:
    seen = decision_for(view)
    return Reasoning(view, seen, ranked_from(view, seen))
