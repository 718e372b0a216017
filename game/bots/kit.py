"""What a user's own bot may import. These names are kept from version to version."""

from game.analysis.distance import distance
from game.bots.bot import show_or_rejoin
from game.engine.actions import Discard, Draw, Drop, Move, Pile
from game.engine.cards import without
from game.engine.legality import refusal
from game.engine.moves import winning_move
from game.engine.view import View

__all__ = ["Discard", "Draw", "Drop", "Pile", "distance", "forced_move", "is_legal", "without"]


def is_legal(view: View, move: Move) -> bool:
    return refusal(view, move) is None


def forced_move(view: View) -> Move | None:
    """A valid declaration, a loser's best show or a rejoin; None when there is a choice to make."""
    return winning_move(view) or show_or_rejoin(view)
