"""What the coach answers. The window reads these, so nothing here loads NumPy."""

from enum import Enum, auto

from msgspec import Struct

from game.analysis.value.grading import Grade
from game.engine.actions import Move
from game.engine.cards import Card
from game.engine.groups import Kind, Lack


class Fact(Enum):
    """What favours the best move. The first word of a name is that move."""

    TAKE_TO_DECLARE = auto()
    TAKE_FOR_DISTANCE = auto()
    TAKE_FOR_OUTS = auto()
    TAKE_FOR_POINTS = auto()
    TAKE_FOR_PROSPECTS = auto()
    TAKE_AS_DROP_PUTS_OUT = auto()
    TAKE_AS_DROP_COSTS_MORE = auto()

    DRAW_WITH_VALID_HAND = auto()
    DRAW_AS_JOKER_IS_DEAD = auto()
    DRAW_AS_OPEN_HELPS_LESS = auto()
    DRAW_AS_OPEN_IS_NO_HELP = auto()
    DRAW_TO_DECLARE = auto()
    DRAW_AS_DROP_PUTS_OUT = auto()
    DRAW_AS_DROP_COSTS_MORE = auto()

    DROP_FAR_FROM_VALID = auto()
    DECLARE_VALID_HAND = auto()

    THROW_AS_OTHERS_SET_BACK = auto()
    THROW_SPARE_JOKER = auto()
    THROW_TWIN = auto()
    THROW_LONE_CARD = auto()
    THROW_FOR_FEWEST_POINTS = auto()
    THROW_FOR_PROSPECTS = auto()
    THROW_FOR_MOST_OUTS = auto()
    THROW_UNNEEDED_CARD = auto()
    THROW_AS_END_IS_NEAR = auto()

    # These follow a reason to throw.
    KEEP_AS_RIVAL_TOOK = auto()
    KEEP_FROM_RIVAL = auto()
    OUTS_LEFT = auto()

    # These set the best discard against the one played.
    THROW_CLOSER = auto()
    THROW_NO_JOKER = auto()
    THROW_SAFER_AS_RIVAL_TOOK = auto()
    THROW_MORE_OUTS = auto()
    THROW_FEWER_POINTS = auto()
    THROW_MORE_OUTS_FEWER_POINTS = auto()
    THROW_SAFER = auto()
    THROW_COSTLIER = auto()
    THROW_LESS_USEFUL = auto()

    # These judge the move played, and mend a wrong declaration.
    AS_GOOD = auto()
    WRONG_DECLARATION = auto()
    THROW_INSTEAD = auto()
    DECLARE_INSTEAD = auto()
    DECLARE_REGROUPED = auto()


class Standing(Struct, frozen=True):
    """How well off a hand is."""

    distance: int = 0
    outs: int = 0
    points: int = 0


class Reason(Struct, frozen=True):
    """A fact, with what it rests on. Fields that it has no use for keep their defaults."""

    fact: Fact
    card: Card | None = None
    """The card to take, throw or put face down."""
    hand: Standing = Standing()
    """What the best move leaves."""
    other_card: Card | None = None
    """The card that is better kept, left on the open pile or given up."""
    other_hand: Standing = Standing()
    """What `hand` is compared with."""
    cost: int = 0
    """The points of the card, the drop or the wrong declaration."""
    margin: float = 0.0
    """The estimated points by which the best move beats the next."""
    fits: Kind = Kind.LOOSE
    """The group that the card joins."""
    is_joker: bool = False
    lack: Lack | None = None
    rival: int | None = None
    """The seat that a discard may help."""
    rival_took: Card | None = None


class Hint(Struct, frozen=True):
    move: Move
    reasons: tuple[Reason, ...]


class Verdict(Struct, frozen=True):
    move: Move
    best: Move
    loss: float
    """The estimated points given away."""
    grade: Grade
    reasons: tuple[Reason, ...]


class Fortune(Enum):
    POOR = auto()
    EVEN = auto()
    GOOD = auto()


class Luck(Struct, frozen=True, kw_only=True):
    """What the cards did for a seat in one deal."""

    fortune: Fortune
    dealt: int
    """The seat's distance as dealt."""
    rival: int
    """The other seat that was dealt nearest to valid."""
    rival_dealt: int
    blind_draws: int
    helped: int
    expected: float
    """How many of the blind draws could be expected to help."""


class LuckAndPlay(Struct, frozen=True, kw_only=True):
    seat: int
    luck: Luck | None
    """None for a seat that sat the deal out."""
    decisions: int
    loss: float
    mistakes: int
