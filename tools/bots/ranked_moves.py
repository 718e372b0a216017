"""The analysis's own ranking of the moves, for measuring bots and the coach against it."""

from game.analysis.value.decision import decision_for
from game.analysis.value.ranking import RankedMove, ranked_move_for, ranked_moves_from
from game.engine.actions import Move
from game.engine.rules import MAX_POINTS
from game.engine.view import View


def rank_moves(view: View) -> tuple[RankedMove, ...]:
    """Best first, for the seat to draw or discard. Twins share an entry."""
    return ranked_moves_from(view, decision_for(view))


def loss_of(ranked: tuple[RankedMove, ...], move: Move) -> float:
    """The expected points that a legal move gives away."""
    entry = ranked_move_for(ranked, move)
    return round(max(ranked[0].value - (entry.value if entry else -MAX_POINTS), 0), 3)
