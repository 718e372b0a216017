"""The coach's answers as plain values. The window imports these, so nothing here loads NumPy."""

from collections.abc import Iterable, Sequence
from enum import Enum, auto

from msgspec import Struct

from game.analysis.value.grading import Grade
from game.engine.actions import Drop, Move
from game.engine.cards import Card, Cards, Grouping
from game.engine.groups import Lack

MAX_HIGHLIGHTED_FAULTS = 3
Wanted = dict[Card, int]
"""A map from each wanted card face to the number of its copies that the player has not seen."""


class Fact(Enum):
    """A kind of statement that the coach makes. `game.words.coach.advice` has each one's text."""

    TAKE_TO_WIN = auto()
    TAKE_JOKER = auto()
    TAKE_FOR_FIRST_PURE = auto()
    TAKE_FOR_SEQUENCE = auto()
    TAKE_FOR_SET = auto()
    TAKE_TO_LENGTHEN = auto()
    TAKE_TO_FREE_JOKER = auto()
    TAKE_FOR_NEAR_GROUP = auto()
    TAKE_FOR_POINTS = auto()
    TAKE_ABOUT_EQUAL = auto()
    TAKE_BY_ESTIMATE = auto()

    DRAW_THEN_DECLARE = auto()
    LEAVE_DEAD_JOKER = auto()
    LEAVE_TWIN = auto()
    LEAVE_LONER = auto()
    LEAVE_PARTNER_IN_USE = auto()
    LEAVE_ONLY_NEAR_GROUP = auto()
    LEAVE_ONLY_LENGTHENS = auto()
    LEAVE_SET = auto()
    LEAVE_NO_NEARER = auto()
    LEAVE_ABOUT_EQUAL = auto()
    LEAVE_BY_ESTIMATE = auto()

    DECLARE = auto()
    THROW_JOKER = auto()
    THROW_TO_REGROUP = auto()
    THROW_FROM_IDLE_GROUP = auto()
    THROW_FROM_GROUP_FOR_NEAR_GROUP = auto()
    THROW_EXTRA = auto()
    THROW_TWIN = auto()
    THROW_LONER = auto()
    THROW_COSTLY_LONER = auto()
    THROW_PARTNER_IN_USE = auto()
    THROW_DEAD_NEAR_GROUP = auto()
    THROW_PARTNER_HAS_BETTER = auto()
    THROW_PAIR = auto()
    THROW_ONE_OUT_NEAR_GROUP = auto()
    THROW_COSTLY_NEAR_GROUP = auto()
    THROW_FOR_POINTS = auto()
    THROW_AS_OTHERS_SET_BACK = auto()
    THROW_ABOUT_EQUAL = auto()
    THROW_BY_ESTIMATE = auto()

    # These say what the hand needs next, or add a caution to the advice.
    NEED_PURE = auto()
    NEED_PURE_NONE_NEAR = auto()
    NEED_SECOND = auto()
    WINS_WITH = auto()
    WINS_WITH_MORE = auto()
    KEEP_NEAR_GROUP = auto()
    HOLD_BACK = auto()
    OR_DROP = auto()
    DROP_IS_SOUND = auto()

    # These compare the player's move with the coach's.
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
    HELPS_RIVAL = auto()
    KEEPS_POINTS = auto()
    LOSES_USEFUL_CARD = auto()
    DECLARES_WITHOUT_PURE = auto()
    DECLARES_WITHOUT_SECOND = auto()
    DECLARES_WITH_LOOSE = auto()
    DECLARES_BADLY_GROUPED = auto()
    DECLARES_UNSEEN = auto()
    SHOWS_BADLY_GROUPED = auto()


class Reason(Struct, frozen=True):
    """A fact with the cards and numbers that its sentence names. Unused fields keep defaults."""

    fact: Fact
    card: Card | None = None
    """The card to take, leave, throw or put face down."""
    cards: Cards = ()
    """The group or near-group that the sentence is about."""
    wanted: Cards = ()
    """The faces that would complete `cards` or the hand, or the card that a rival took."""
    other: Card | None = None
    others: Cards = ()
    points: int = 0
    rival: int | None = None


class Wait(Struct, frozen=True):
    """Two cards of a near-group, with the unseen cards that would make them a group."""

    cards: Cards
    wanted: Wanted
    is_run: bool

    @property
    def chances(self) -> int:
        return sum(self.wanted.values())


class Plan(Struct, frozen=True, kw_only=True):
    """A hand of thirteen cards, split into groups, near-groups and loose cards, with its outs."""

    thrown: Card | None
    """The discard that leaves these thirteen cards, or None if the seat has not drawn."""
    groups: Grouping
    """The finished groups, as the Arrange button lays them out."""
    loose: Cards
    near_groups: tuple[Wait, ...]
    """The most needed comes first. One for a pure sequence may use cards from `groups`."""
    needs: Lack | None
    """The first requirement of a valid hand that no grouping of these cards meets."""
    distance: int
    outs: Wanted

    @property
    def groups_counted_on(self) -> Grouping:
        """The groups that advice takes for granted. None counts without a pure sequence."""
        return () if self.needs is Lack.PURE_SEQUENCE else self.groups


class NeededCards(Struct, frozen=True):
    """What Cards I need lists for a plan."""

    plan: Plan
    first: Wanted
    """The cards that win, or else all that give the hand the sequence it lacks."""
    others: Wanted
    """Any other cards that finish a near-group or bring the hand nearer to winning."""


class Estimate(Struct, frozen=True):
    move: Move
    points: float


class Hint(Struct, frozen=True):
    move: Move
    """The advised move. It is never a drop, which only the reasons may suggest."""
    plan: Plan
    reasons: tuple[Reason, ...]
    estimates: tuple[Estimate, ...]
    """The expected points of the advised move, followed by those of the best alternatives."""


class Verdict(Struct, frozen=True):
    move: Move
    best: Move
    loss: float
    """How many points worse than the best move this move is estimated to be."""
    grade: Grade
    reasons: tuple[Reason, ...]
    """If another move is better, the first reason says what is wrong with the move played."""
    lead: float = 0
    """For a best move, the estimated points by which it beats the second best."""

    @property
    def is_fault(self) -> bool:
        return self.grade in (Grade.INACCURACY, Grade.MISTAKE)


class Fortune(Enum):
    POOR = auto()
    EVEN = auto()
    GOOD = auto()


class Luck(Struct, frozen=True, kw_only=True):
    """How lucky a seat was in one deal, in its starting hand and in its closed-deck draws."""

    start: Fortune
    """How the seat's starting hand compares with the other players' starting hands."""
    draws: Fortune
    blind_draws: int
    helped: int


def cards_named(reasons: tuple[Reason, ...]) -> Cards:
    """The cards of the hand that the reasons speak of, each once."""
    named = (card for why in reasons for card in (why.card, why.other, *why.cards, *why.others))
    return tuple(card for card in dict.fromkeys(named) if card is not None)


def groups_behind(hint: Hint) -> Grouping:
    """The groups and near-groups that a hint tells the player to keep, then those it counts on."""
    named = (cards for why in hint.reasons for cards in (why.cards, why.others))
    kept = (cards for cards in named if hint.plan.thrown not in cards)
    return *kept, *hint.plan.groups_counted_on


def has_missed_a_drop(verdicts: Iterable[Verdict]) -> bool:
    """Whether a verdict already faults a missed drop. Only the first in a deal is a fault."""
    return any(verdict.best == Drop() != verdict.move for verdict in verdicts)


def moments_of(verdicts: Sequence[Verdict]) -> list[int]:
    """The indexes of the verdicts to highlight: the worst faults, or else the best good move."""
    indexes = sorted(range(len(verdicts)), key=lambda i: (-verdicts[i].loss, -verdicts[i].lead))
    if faults := [index for index in indexes if verdicts[index].is_fault]:
        return faults[:MAX_HIGHLIGHTED_FAULTS]
    return sorted(indexes, key=lambda index: -verdicts[index].lead)[:1]
