"""One seat of a live match: all that the table may know and do, which excludes hidden cards."""

from typing import Protocol

from game.engine.actions import Move
from game.engine.cards import Cards, Grouping
from game.engine.scoreboard import Player, Scoreboard
from game.engine.view import View
from game.hand.grouping import Hand
from game.play.banter import Remark


class LiveSeat(Protocol):
    seat: int
    players: tuple[Player, ...]
    view: View
    scoreboard: Scoreboard
    hand: Hand
    remark: Remark | None
    """What a character said about the last action, if anything."""
    skipping: bool
    """Whether the other players move without pausing until the next deal."""

    @property
    def mover(self) -> int | None: ...

    @property
    def my_turn(self) -> bool: ...

    @property
    def deal_over(self) -> bool: ...

    @property
    def others_to_move(self) -> bool: ...

    @property
    def shown_hands(self) -> tuple[Cards, ...] | None:
        """Every hand, once this seat has left the deal and the engine shows them."""

    @property
    def is_helped(self) -> bool: ...

    def play(self, move: Move) -> None: ...

    def regroup(self, groups: Grouping) -> None: ...

    def undo(self) -> None: ...

    def note_help(self) -> None: ...

    def tick(self, seconds: float, slowness: float) -> None: ...
