"""What the coach answers. The window reads these, so nothing here loads NumPy."""

from collections.abc import Iterable, Sequence
from enum import Enum, auto

from msgspec import Struct

from game.analysis.value.grading import Grade
from game.engine.actions import Drop, Move
from game.engine.cards import Card, Cards, Grouping
from game.engine.groups import Lack

MOST_MOMENTS = 3
Wanted = dict[Card, int]
"""Faces, each with how many of it are unseen."""


class Fact(Enum):
    """What a sentence of the coach says. `game.words.coach.advice` has the sentences."""

    TAKE_TO_WIN = auto()
    TAKE_JOKER = auto()
    TAKE_FOR_FIRST_PURE = auto()
    TAKE_FOR_SEQUENCE = auto()
    TAKE_FOR_SET = auto()
    TAKE_TO_LENGTHEN = auto()
    TAKE_TO_FREE_JOKER = auto()
    TAKE_FOR_NEAR_GROUP = auto()
    TAKE_FOR_POINTS = auto()
    TAKE_LEVEL = auto()
    TAKE_BY_ESTIMATE = auto()

    DRAW_THEN_DECLARE = auto()
    LEAVE_DEAD_JOKER = auto()
    LEAVE_TWIN = auto()
    LEAVE_LONER = auto()
    LEAVE_NO_LOOSE_MATE = auto()
    LEAVE_SHORT = auto()
    LEAVE_LONGER = auto()
    LEAVE_SET = auto()
    LEAVE_NO_NEARER = auto()
    LEAVE_LEVEL = auto()
    LEAVE_BY_ESTIMATE = auto()

    DECLARE = auto()
    THROW_JOKER = auto()
    THROW_TO_REGROUP = auto()
    THROW_FROM_IDLE_GROUP = auto()
    THROW_FROM_GROUP_FOR_NEAR_GROUP = auto()
    THROW_EXTRA = auto()
    THROW_TWIN = auto()
    THROW_LONER = auto()
    THROW_DEAR_LONER = auto()
    THROW_NO_LOOSE_MATE = auto()
    THROW_DEAD_NEAR_GROUP = auto()
    THROW_MATE_HAS_BETTER = auto()
    THROW_PAIR = auto()
    THROW_THIN_NEAR_GROUP = auto()
    THROW_DEAR_NEAR_GROUP = auto()
    THROW_FOR_POINTS = auto()
    THROW_AS_OTHERS_SET_BACK = auto()
    THROW_LEVEL = auto()
    THROW_BY_ESTIMATE = auto()

    # What the hand needs next, and second thoughts.
    NEED_PURE = auto()
    NEED_PURE_FAR = auto()
    NEED_SECOND = auto()
    WINS_WITH = auto()
    WINS_WITH_MORE = auto()
    KEEP_NEAR_GROUP = auto()
    HOLD_BACK = auto()
    OR_DROP = auto()
    DROP_IS_SOUND = auto()

    # What is wrong with another move.
    AS_GOOD = auto()
    NEARLY_AS_GOOD = auto()
    PASSES_UP_CARD = auto()
    WASTES_DRAW = auto()
    PLAYS_ON = auto()
    DROPS = auto()
    DROPS_OUT = auto()
    PASSES_UP_WIN = auto()
    LOSES_JOKER = auto()
    BREAKS_ONLY_PURE = auto()
    BREAKS_GROUP = auto()
    SHORTENS_GROUP = auto()
    BREAKS_PURE_NEAR_GROUP = auto()
    BREAKS_NEAR_GROUP = auto()
    FEEDS = auto()
    KEEPS_POINTS = auto()
    LOSES_USEFUL_CARD = auto()
    DECLARES_WITHOUT_PURE = auto()
    DECLARES_WITHOUT_SECOND = auto()
    DECLARES_WITH_LOOSE = auto()
    DECLARES_BADLY_GROUPED = auto()
    DECLARES_UNSEEN = auto()
    SHOWS_BADLY_GROUPED = auto()


class Reason(Struct, frozen=True):
    """A fact, with what it rests on. Fields that it has no use for keep their defaults."""

    fact: Fact
    card: Card | None = None
    """The card to take, leave, throw or put face down."""
    cards: Cards = ()
    """A group, or a near-group."""
    wanted: Cards = ()
    """The faces that would complete them."""
    other: Card | None = None
    others: Cards = ()
    points: int = 0
    rival: int | None = None


class NearGroup(Struct, frozen=True):
    """Cards that one more would make a group."""

    cards: Cards
    wanted: Wanted
    is_run: bool

    @property
    def chances(self) -> int:
        return sum(self.wanted.values())


class Plan(Struct, frozen=True, kw_only=True):
    """Thirteen cards as the coach reads them."""

    thrown: Card | None
    """The card that goes to leave these thirteen."""
    groups: Grouping
    """Finished, as Arrange lays them out."""
    loose: Cards
    near_groups: tuple[NearGroup, ...]
    """What the hand needs most comes first. Hopes of a pure sequence may borrow from `groups`."""
    needs: Lack | None
    """The first thing that no grouping of the cards has."""
    distance: int
    outs: Wanted


class Estimate(Struct, frozen=True):
    move: Move
    points: float


class Hint(Struct, frozen=True):
    move: Move
    """Never a drop: that is only a second thought among the reasons."""
    plan: Plan
    reasons: tuple[Reason, ...]
    estimates: tuple[Estimate, ...]
    """Of the move, and then of the best others."""


class Verdict(Struct, frozen=True):
    move: Move
    best: Move
    loss: float
    """The estimated points given away."""
    grade: Grade
    reasons: tuple[Reason, ...]
    """If another move is better, the first says what is wrong with this one."""
    lead: float = 0
    """For a best move, how far the next best fell short of it."""

    @property
    def is_fault(self) -> bool:
        return self.grade in (Grade.INACCURACY, Grade.MISTAKE)


class Fortune(Enum):
    POOR = auto()
    EVEN = auto()
    GOOD = auto()


class Luck(Struct, frozen=True, kw_only=True):
    """What the cards did for a seat in one deal."""

    start: Fortune
    """The hand as dealt, against the others' hands."""
    draws: Fortune
    blind_draws: int
    helped: int


def cards_named(reasons: tuple[Reason, ...]) -> Cards:
    """The cards of the hand that the reasons speak of, each once."""
    named = (card for why in reasons for card in (why.card, why.other, *why.cards, *why.others))
    return tuple(card for card in dict.fromkeys(named) if card is not None)


def has_missed_a_drop(verdicts: Iterable[Verdict]) -> bool:
    """Only one drop can be taken in a deal, so only the first that was missed is a fault."""
    return any(verdict.best == Drop() != verdict.move for verdict in verdicts)


def moments_of(verdicts: Sequence[Verdict]) -> list[int]:
    """The places of those that mattered: the worst faults, or else the most telling good move."""
    places = sorted(range(len(verdicts)), key=lambda at: (-verdicts[at].loss, -verdicts[at].lead))
    if faults := [place for place in places if verdicts[place].is_fault]:
        return faults[:MOST_MOMENTS]
    return sorted(places, key=lambda place: -verdicts[place].lead)[:1]
