"""What the player can ask of the table. Input yields these, and the controller carries them out."""

from enum import Enum, auto

from msgspec import Struct

from game.engine.actions import Move
from game.engine.cards import Card, Grouping
from game.play.hand import Place


class Attempt(Struct, frozen=True):
    move: Move
    place: Place | None = None
    """Where a card that was dragged from a pile was let go, in the hand and on the table."""
    let_go: tuple[float, float] | None = None
    by_key: bool = False


class Regroup(Struct, frozen=True):
    groups: Grouping
    keeps_selection: bool = False


class Select(Struct, frozen=True):
    cards: frozenset[Card]


class PointAt(Struct, frozen=True):
    """Move the keyboard's cursor, or put it away."""

    card: Card | None


class Refuse(Struct, frozen=True):
    why: str


class Ask(Enum):
    UNDO = auto()
    HINT = auto()
    OUTS = auto()
    SKIP = auto()
    MENU = auto()
    DISCARDS = auto()
    SCORES = auto()


Intent = Attempt | Regroup | Select | PointAt | Refuse | Ask
