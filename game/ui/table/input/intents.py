"""What the player can ask of the table. Input yields these, and the controller carries them out."""

from collections.abc import Callable
from enum import Enum, auto

from msgspec import Struct

from game.engine.actions import Move
from game.engine.cards import Grouping
from game.hand.grouping import HandTarget
from game.ui.table.selection import NOTHING, Selection


class MoveAttempt(Struct, frozen=True):
    move: Move
    target: HandTarget | None = None
    """Where in the hand a card that was dragged from a pile should go."""
    released_at: tuple[float, float] | None = None
    """The point on the table at which a card that was dragged from a pile was released."""
    by_key: bool = False
    groups: Grouping = ()
    """The groups to put the hand into: before a declaration, or after a draw."""


class Regroup(Struct, frozen=True):
    groups: Grouping
    then_selected: Selection = NOTHING
    note: str = ""
    """What to tell the player about the new groups, if anything."""


class Refuse(Struct, frozen=True):
    why: str
    then_selected: Selection | None = None


class Ask(Enum):
    UNDO = auto()
    HINT = auto()
    OUTS = auto()
    DROP_NEXT_TURN = auto()
    WATCH = auto()
    SKIP = auto()
    MENU = auto()
    DISCARDS = auto()
    SCORES = auto()


Intent = MoveAttempt | Regroup | Selection | Refuse | Ask
Send = Callable[[Intent], object]
"""What a button calls to have its intent carried out."""
