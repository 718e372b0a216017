"""Where the other seats' moves come from: bots that think in the worker, or a lesson's script."""

from collections import deque
from collections.abc import Iterable
from concurrent.futures import Future
from random import Random

from game.bots.bot import BotMove
from game.engine.actions import Move
from game.engine.dealer import bot_random
from game.engine.match import Match, view_of
from game.engine.record import Record
from game.engine.view import View
from game.play.worker import Worker

STAND_IN = "skilled"
"""The bot that plays for the other people when one of them tries a reviewed deal again."""


class Bots:
    have_moves = True

    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self._thinking: Future[BotMove] | None = None

    def move_if_ready(self, record: Record, match: Match, seat: int) -> BotMove | None:
        """The move of the seat to play, or None while the bot is still thinking."""
        if self._thinking is None:
            bot, rng = record.players[seat].bot or STAND_IN, bot_random(match, record.number)
            self._thinking = self._worker.run(_think, bot, view_of(match, seat), rng)
        return self._thinking.result() if self._thinking.done() else None

    def note_move_played(self) -> None:
        """Note that the move which `move_if_ready` returned has been played."""
        self._thinking = None


def _think(bot: str, view: View, rng: Random) -> BotMove:
    from game.bots.roster import think  # Imported here so that only the worker loads NumPy.

    return think(bot, view, rng)


class ScriptedRivals:
    def __init__(self, moves: Iterable[Move]) -> None:
        self._moves = deque(moves)

    @property
    def have_moves(self) -> bool:
        return bool(self._moves)

    @property
    def moves_left(self) -> tuple[Move, ...]:
        return tuple(self._moves)

    def move_if_ready(self, record: Record, match: Match, seat: int) -> BotMove:
        return BotMove(self._moves[0])

    def note_move_played(self) -> None:
        self._moves.popleft()


Rivals = Bots | ScriptedRivals
