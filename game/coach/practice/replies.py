"""An exercise's replies to a try. The window imports these, so nothing here loads NumPy."""

from enum import Enum, auto

from msgspec import Struct

from game.coach.values import Reason
from game.engine.cards import Card, Cards
from game.engine.groups import Flaw, Group
from game.engine.view import View
from game.hand.reading import Reading
from game.message import Message


class OtherGroup(Struct, frozen=True):
    """The player made a group, but not the one asked for."""

    tried: Group


class NoGroup(Struct, frozen=True):
    tried: Cards
    flaw: Flaw


class CardsApart(Struct, frozen=True):
    """The player put two cards that belong together into separate groups."""

    card: Card
    other: Card


class NotTheFlawedGroup(Struct, frozen=True):
    """The player was asked for the flawed group, and pointed at a valid one."""

    group: Group


class WrongDeclaration(Struct, frozen=True):
    hand: Reading


class PointsLeft(Struct, frozen=True):
    points: int


class CoachReasons(Struct, frozen=True):
    reasons: tuple[Reason, ...]
    view: View


Why = (
    Message
    | OtherGroup
    | NoGroup
    | CardsApart
    | NotTheFlawedGroup
    | WrongDeclaration
    | PointsLeft
    | CoachReasons
)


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


class AnswerButton(Struct, frozen=True):
    """One button of a multiple-choice exercise, with the reply to pressing it."""

    name: str
    label: Message
    reply: Reply
