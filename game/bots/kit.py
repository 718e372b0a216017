"""What a user's own bot may import. These names are kept from version to version."""

from game.analysis.distance import distance
from game.analysis.ranking import declaration
from game.bots.bot import after_the_deal
from game.engine.actions import Discard, Draw, Drop, Move, Pile
from game.engine.cards import without
from game.engine.legality import refusal
from game.engine.view import View

__all__ = ["Discard", "Draw", "Drop", "Pile", "distance", "forced_move", "is_legal", "without"]


def is_legal(view: View, move: Move) -> bool:
    return refusal(view, move) is None


def forced_move(view: View) -> Move | None:
    """A valid declaration, a loser's best show or a rejoin; None when there is a choice to make."""
    if view.drawn and distance(view.hand, view.wild, view.rules) == 0:
        for card in view.hand:
            if distance(without(view.hand, card), view.wild, view.rules) == 0:
                return declaration(view, card)
    return after_the_deal(view)
