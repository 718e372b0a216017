"""The coach's answers as plain values. The window imports these, so nothing here loads NumPy."""

from collections.abc import Sequence
from enum import Enum, auto

from msgspec import Struct

from game.analysis.value.grading import Grade
from game.engine.actions import Move
from game.engine.cards import Card, Cards, Grouping, Wild
from game.engine.groups import Arrangement, Lack

MAX_HIGHLIGHTED_FAULTS = 3
Wanted = dict[Card, int]
"""A map from each wanted card face to the number of its copies that the player has not seen."""


class Fact(Enum):
    """A kind of statement that the coach makes. `game.words.coach.advice` has each one's text."""

    TAKE_TO_WIN = auto()
    TAKE_JOKER = auto()
    TAKE_WILD = auto()
    TAKE_FOR_FIRST_PURE = auto()
    TAKE_FOR_SECOND = auto()
    TAKE_FOR_SEQUENCE = auto()
    TAKE_FOR_SET = auto()
    TAKE_FOR_SET_TO_SAVE = auto()
    TAKE_TO_LENGTHEN = auto()
    TAKE_TO_FREE_CARD = auto()
    TAKE_TO_FREE_JOKER = auto()
    TAKE_FOR_A_WIN = auto()
    TAKE_FOR_A_WIN_BY_REGROUPING = auto()
    TAKE_TO_REGROUP = auto()
    TAKE_FOR_TWO_GROUPS = auto()
    TAKE_FOR_ANOTHER_GROUPING = auto()
    TAKE_FOR_NEAR_GROUP = auto()
    TAKE_FOR_LONG_RUN = auto()
    ALSO_MAKES_A_SET = auto()
    TAKE_FOR_PURE_CHANCE = auto()
    TAKE_FOR_POINTS = auto()
    TAKE_BY_ESTIMATE = auto()

    DRAW_THEN_DECLARE = auto()
    LEAVE_DEAD_JOKER = auto()
    LEAVE_TWIN = auto()
    LEAVE_LONER = auto()
    LEAVE_FINISHES_NOTHING = auto()
    LEAVE_BREAKS_GROUP = auto()
    LEAVE_ONLY_LENGTHENS = auto()
    LEAVE_SET = auto()
    LEAVE_NOT_PURE = auto()
    LEAVE_NEEDS_JOKER = auto()
    LEAVE_MOVES_JOKER = auto()
    LEAVE_NO_NEARER = auto()
    LEAVE_DOES_NOT_WIN = auto()
    LEAVE_PURE_NO_NEARER = auto()
    LEAVE_BY_ESTIMATE = auto()

    DECLARE = auto()
    THROW_JOKER = auto()
    THROW_TO_REGROUP = auto()
    THROW_TO_FREE_JOKER = auto()
    THROW_TO_MOVE_JOKER = auto()
    THROW_TO_MOVE_JOKER_TO_WIN = auto()
    THROW_FOR_SECOND = auto()
    THROW_FROM_IDLE_GROUP = auto()
    THROW_FROM_GROUP_TO_WIN = auto()
    THROW_FROM_GROUP = auto()
    THROW_EXTRA = auto()
    THROW_TWIN = auto()
    THROW_LONER = auto()
    THROW_COSTLY_LONER = auto()
    THROW_BEYOND_A_GAP = auto()
    THROW_COSTLY_BEYOND_A_GAP = auto()
    THROW_NEEDS_GROUP_BROKEN = auto()
    THROW_NO_SEQUENCE = auto()
    THROW_IDLE = auto()
    THROW_COSTLY_IDLE = auto()
    THROW_NOT_NEEDED = auto()
    THROW_DEAD_NEAR_GROUP = auto()
    THROW_DEAD_RUN = auto()
    THROW_PAIR = auto()
    THROW_ONE_OUT_NEAR_GROUP = auto()
    THROW_COSTLY_NEAR_GROUP = auto()
    THROW_COSTLIEST = auto()
    THROW_ONLY_LOOSE = auto()
    THROW_FOR_MOST_WINS = auto()
    THROW_ABOUT_EQUAL = auto()
    THROW_BY_ESTIMATE = auto()

    # These say why she keeps the card that a person would throw.
    KEEP_FROM_RIVAL = auto()
    KEEP_AS_RISKIER = auto()
    IS_SAFER = auto()
    KEEP_TO_WIN = auto()
    KEEP_TO_WIN_BY_REGROUPING = auto()
    KEEP_FOR_SEQUENCE = auto()
    KEEP_FOR_PURE = auto()
    KEEP_FOR_SET = auto()
    KEEP_READY_SET = auto()
    KEEP_FOR_ANOTHER_GROUPING = auto()
    KEEP_TO_JOIN = auto()
    KEEP_CHEAP = auto()
    IS_LEVEL = auto()

    DROP_NO_PURE_NO_JOKER = auto()
    DROP_NO_PURE = auto()
    DROP_FAR = auto()
    DROP_EVEN_WITH = auto()
    DROP_EVEN_WITH_PURE = auto()
    DROP_ONE_SEQUENCE = auto()
    DROP_NO_SECOND = auto()
    MANY_RIVALS = auto()
    ONE_RIVAL = auto()
    RIVAL_IS_CLOSE = auto()
    KEEPS_THE_LEAD = auto()
    PLAYING_COSTS_MORE = auto()
    DROP_IS_SOUND = auto()
    DROP_IS_SOUND_NO_PURE = auto()
    NO_DROP = auto()
    NO_DROP_PUTS_OUT = auto()
    NO_DROP_GROUPS_READY = auto()
    NO_DROP_JOKER = auto()
    NO_DROP_MANY_CHANCES = auto()
    NO_DROP_ONE_RIVAL = auto()
    NO_DROP_BEHIND = auto()
    NO_DROP_SHORT_MATCH = auto()
    DROP_IS_CLOSE = auto()

    # These say what the hand needs next.
    NEED_PURE = auto()
    NEED_PURE_PLAIN = auto()
    NEED_SECOND = auto()
    NEED_SECOND_PLAIN = auto()
    GROUPS_LACK_SECOND = auto()
    SEQUENCES_COME_FIRST = auto()
    CAN_MAKE_SECOND = auto()
    WINS_WITH = auto()
    WINS_WITH_MORE = auto()

    # These compare the player's move with the coach's.
    AS_GOOD = auto()
    NEARLY_AS_GOOD = auto()
    PASSES_UP_CARD = auto()
    PASSES_UP_WINNING_CARD = auto()
    WASTES_DRAW = auto()
    DROPS_NEAR_WIN = auto()
    DROPS_PURE = auto()
    DROPS_JOKER = auto()
    DROPS = auto()
    DROPS_OUT = auto()
    PASSES_UP_WIN = auto()
    LOSES_JOKER = auto()
    BREAKS_ONLY_PURE = auto()
    BREAKS_GROUP = auto()
    SHORTENS_GROUP = auto()
    BREAKS_PURE_NEAR_GROUP = auto()
    BREAKS_NEAR_GROUP = auto()
    LOSES_A_LINK = auto()
    LOSES_WINNING_CARDS = auto()
    LOSES_WIN_BY_REGROUPING = auto()
    HELPS_RIVAL = auto()
    KEEPS_POINTS = auto()
    LOSES_USEFUL_CARD = auto()
    DECLARES_WITHOUT_PURE = auto()
    DECLARES_WITHOUT_SECOND = auto()
    DECLARES_WITH_LOOSE = auto()
    DECLARES_BADLY_GROUPED = auto()
    DECLARES_UNSEEN = auto()
    SHOWS_BADLY_GROUPED = auto()

    @property
    def is_advice(self) -> bool:
        """Whether it belongs to a hint, and does not judge a move that the player has made."""
        return bool(self.value < Fact.AS_GOOD.value)


_BY_ESTIMATE = Fact.TAKE_BY_ESTIMATE, Fact.LEAVE_BY_ESTIMATE, Fact.LOSES_USEFUL_CARD
KEEPS_FOR_A_WIN = Fact.KEEP_TO_WIN, Fact.KEEP_TO_WIN_BY_REGROUPING
TAKES_FOR_A_WIN = Fact.TAKE_FOR_A_WIN, Fact.TAKE_FOR_A_WIN_BY_REGROUPING
_REGROUPED = (
    *KEEPS_FOR_A_WIN,
    *TAKES_FOR_A_WIN,
    Fact.TAKE_FOR_ANOTHER_GROUPING,
    Fact.KEEP_FOR_ANOTHER_GROUPING,
)
MERE_CHANCES = (
    *_REGROUPED,
    Fact.ALSO_MAKES_A_SET,
    Fact.KEEP_READY_SET,
    Fact.KEEP_FOR_SEQUENCE,
    Fact.KEEP_FOR_PURE,
    Fact.KEEP_FOR_SET,
    Fact.LEAVE_SET,
)
"""The facts whose cards could make a group, but are not ones to lay together now."""


class Reason(Struct, frozen=True):
    """A fact with the cards and numbers that its sentence names. Unused fields keep defaults."""

    fact: Fact
    card: Card | None = None
    """The card to take, leave, throw, keep or put face down."""
    cards: Cards = ()
    """The group or near-group that the sentence is about."""
    wanted: Cards = ()
    """The faces that would complete `cards` or the hand, or the card that a rival took."""
    other: Card | None = None
    others: Cards = ()
    points: int = 0
    count: int = 0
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
    sequence_given_up: Cards
    """A second sequence that the cards could make, if `groups` gives it up to save points."""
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
    plan: Plan
    reasons: tuple[Reason, ...]
    estimates: tuple[Estimate, ...]
    """The expected points of the advised move and its best alternatives, highest first."""
    playing_on: "Hint | None" = None
    """If the advice is to drop, the hint for a player who would rather play on."""
    is_instead_of_a_drop: bool = False


class Verdict(Struct, frozen=True):
    move: Move
    best: Move
    loss: float
    """How many points worse than the best move this move is estimated to be."""
    grade: Grade
    reasons: tuple[Reason, ...]
    """If another move is better, the first reason says what is wrong with the move played."""
    missed_drop: tuple[Reason, ...] = ()
    """The reasons to drop, if the player played on where the coach would have dropped."""

    @property
    def is_fault(self) -> bool:
        return self.grade in (Grade.INACCURACY, Grade.MISTAKE)

    @property
    def misses_a_win(self) -> bool:
        return self.reasons[0].fact in (Fact.PASSES_UP_WIN, Fact.PASSES_UP_WINNING_CARD)


class LaidHand(Struct, frozen=True):
    hand: Arrangement
    distance: int


class Luck(Struct, frozen=True, kw_only=True):
    """How lucky a seat was in one deal, in its starting hand and in its closed-deck draws."""

    dealt_distance: int
    nearest_rival_distance: int
    """How many cards from winning the best of the other starting hands was."""
    blind_draws: int
    helped: int
    expected_to_help: float
    closed_wild: Wild
    """The wild rank, if the seat had not seen it as the deal began. The distances count on it."""


class Feeding(Struct, frozen=True, kw_only=True):
    """The seat's discards that the next player took, and the one of them that mattered most."""

    rival: int
    taken: Cards
    won_with_it: bool
    """Whether the rival declared in the turn in which they took the last of them."""
    step_index: int
    turn: int
    """The number of that step's turn, counting only the seat's own."""
    thrown: Card
    warning: Cards
    """The rival's earlier pick-ups that showed they might want `thrown`, if any did."""
    safer: Card | None
    """A card that they had shown no wish for, and that the hand could have spared as well."""


class Hindsight(Struct, frozen=True):
    """What can be said of a deal only once it is over."""

    luck: Luck
    feeding: Feeding | None


def cards_named(reasons: tuple[Reason, ...]) -> Cards:
    """The cards of the hand that the reasons speak of, each once."""
    named = (card for why in reasons for card in (why.card, why.other, *why.cards, *why.others))
    return tuple(card for card in dict.fromkeys(named) if card is not None)


def groups_behind(hint: Hint) -> Grouping:
    """The groups and near-groups that a hint tells the player to keep, then those it counts on."""
    if hint.playing_on:
        return ()
    reasons = (why for why in hint.reasons if why.fact not in MERE_CHANCES)
    named = (cards for why in reasons for cards in (why.cards, why.others))
    kept = (cards for cards in named if hint.plan.thrown not in cards)
    # A group that shares a card with a mere chance would give that card two uses.
    chances = {card for why in hint.reasons if why.fact in _REGROUPED for card in why.cards}
    return *kept, *(each for each in hint.plan.groups_counted_on if chances.isdisjoint(each))


def moments_of(verdicts: Sequence[Verdict]) -> list[int]:
    """The indexes of the faults that mattered most. A missed win comes before all others."""
    faults = (index for index, verdict in enumerate(verdicts) if _is_worth_showing(verdict))
    worst = sorted(faults, key=lambda i: (not verdicts[i].misses_a_win, -verdicts[i].loss))
    return worst[:MAX_HIGHLIGHTED_FAULTS]


def _is_worth_showing(verdict: Verdict) -> bool:
    """A small fault that rests on the estimate alone would teach the player nothing."""
    has_reason = not any(why.fact in _BY_ESTIMATE for why in verdict.reasons)
    return verdict.grade is Grade.MISTAKE or (verdict.is_fault and has_reason)
