"""What every bot is."""

from abc import ABC, abstractmethod
from random import Random
from typing import Protocol

from msgspec import Struct

from game.engine.actions import Move, Rejoin
from game.engine.moves import best_show
from game.engine.view import Phase, View


class Bot(Protocol):
    def choose(self, view: View, rng: Random) -> Move:
        """A legal move. It must depend on nothing but the arguments."""


class Thought(Struct, frozen=True):
    move: Move
    hesitation: float = 0.0
    """From 0 for an obvious move to 1 for a toss-up."""


class BaseBot(ABC):
    """Shows its best grouping and rejoins, leaving the draw and the discard to a subclass."""

    @abstractmethod
    def play(self, view: View, rng: Random) -> Thought:
        """The move in the phases DRAW and DISCARD."""

    def think(self, view: View, rng: Random) -> Thought:
        move = after_the_deal(view)
        return Thought(move) if move else self.play(view, rng)

    def choose(self, view: View, rng: Random) -> Move:
        return self.think(view, rng).move


def after_the_deal(view: View) -> Move | None:
    """A loser's best show, or a rejoin; None while the deal is being played."""
    if view.phase is Phase.DECLARE:
        return best_show(view)
    return Rejoin(accept=True) if view.phase is Phase.REJOIN else None
