"""The interface of a bot, and the base class of the built-in ones."""

from abc import ABC, abstractmethod
from random import Random
from typing import Protocol

from msgspec import Struct

from game.engine.actions import Move, Rejoin
from game.engine.moves import best_show
from game.engine.view import Phase, View


class Bot(Protocol):
    def choose(self, view: View, rng: Random) -> Move:
        """Return a legal move, which must depend on nothing but the arguments."""


class BotMove(Struct, frozen=True):
    move: Move
    hesitation: float = 0.0
    """How hard the choice was, from 0 for an obvious move to 1 for a toss-up."""


class BaseBot(ABC):
    """A bot that shows its best grouping and always rejoins. Subclasses draw and discard."""

    @abstractmethod
    def play(self, view: View, rng: Random) -> BotMove:
        """Choose the move in the DRAW or DISCARD phase."""

    def think(self, view: View, rng: Random) -> BotMove:
        move = show_or_rejoin(view)
        return BotMove(move) if move else self.play(view, rng)

    def choose(self, view: View, rng: Random) -> Move:
        return self.think(view, rng).move


def show_or_rejoin(view: View) -> Move | None:
    """A loser's best show, or a rejoin; None while the deal is being played."""
    if view.phase is Phase.DECLARE:
        return best_show(view)
    return Rejoin(accept=True) if view.phase is Phase.REJOIN else None
