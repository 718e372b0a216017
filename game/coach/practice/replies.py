"""How a task answers a try. `game.words` reads these at start-up, so nothing here loads NumPy."""

from enum import Enum, auto

from msgspec import Struct

from game.coach.values import Reason
from game.engine.cards import Card, Cards, Wild
from game.engine.groups import Arrangement, Flaw, Group
from game.engine.view import View
from game.message import Message


class OtherGroup(Struct, frozen=True):
    """The player made a group, but not the one asked for."""

    tried: Group


class NoGroup(Struct, frozen=True):
    tried: Cards
    flaw: Flaw


class Apart(Struct, frozen=True):
    """Cards that belong together lie in groups of their own."""

    card: Card
    other: Card


class SoundGroup(Struct, frozen=True):
    """The player took a good group for the flawed one."""

    group: Group


class WrongDeclaration(Struct, frozen=True):
    hand: Arrangement
    wild: Wild


class PointsLeft(Struct, frozen=True):
    points: int


class Reasoned(Struct, frozen=True):
    reasons: tuple[Reason, ...]
    view: View


Why = Message | OtherGroup | NoGroup | Apart | SoundGroup | WrongDeclaration | PointsLeft | Reasoned


class Mark(Enum):
    RIGHT = auto()
    ON_THE_WAY = auto()
    WRONG = auto()


class Reply(Struct, frozen=True):
    mark: Mark
    why: Why | None = None

    @property
    def right(self) -> bool:
        return self.mark is Mark.RIGHT


class Choice(Struct, frozen=True):
    """An answer that is given by a button."""

    name: str
    label: Message
    reply: Reply
