"""How a task answers a try. `game.words` reads these at start-up, so nothing here loads NumPy."""

from msgspec import Struct

from game.coach.values import Hint
from game.engine.cards import Card, Cards
from game.engine.groups import Arrangement, Flaw, Group
from game.message import Message


class OtherGroup(Struct, frozen=True):
    """The player made a group, but not the one asked for."""

    tried: Group
    wanted: Cards


class NoGroup(Struct, frozen=True):
    tried: Cards
    flaw: Flaw
    wanted: Cards


class SoundGroup(Struct, frozen=True):
    """The player took a good group for the flawed one."""

    group: Group


class WrongDeclaration(Struct, frozen=True):
    hand: Arrangement
    wild: int


class LeastPoints(Struct, frozen=True):
    points: int


class AfterDiscard(Struct, frozen=True):
    card: Card
    distance: int
    outs: int


class GivesAway(Struct, frozen=True):
    loss: float


class CoachsChoice(Struct, frozen=True):
    hint: Hint
    names: tuple[str, ...]


Why = (
    Message
    | OtherGroup
    | NoGroup
    | SoundGroup
    | WrongDeclaration
    | LeastPoints
    | AfterDiscard
    | GivesAway
    | CoachsChoice
)


class Reply(Struct, frozen=True):
    right: bool
    why: Why | None = None


class Choice(Struct, frozen=True):
    """An answer that is given by a button."""

    name: str
    label: Message
    reply: Reply
