"""What a lesson or a puzzle asks of the player, how it answers each try, and its own answer."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

from msgspec import Struct

from game.coach.practice.replies import (
    Apart,
    Choice,
    Mark,
    NoGroup,
    OtherGroup,
    PointsLeft,
    Reply,
    SoundGroup,
    Why,
    WrongDeclaration,
)
from game.coach.practice.staging import Stage
from game.engine.actions import Declare, Discard, Draw, Move, Pile
from game.engine.cards import Card, Cards, Grouping, Wild, faces_of, flatten
from game.engine.groups import Arrangement, Group, Kind, flaw_of, kind_of
from game.engine.moves import legal_moves, wrongly_declared
from game.engine.notation import parse_cards
from game.engine.view import View
from game.hand.arrange import arranged
from game.hand.grouping import without_empty
from game.message import Message, later

LARGEST_TRY = 5
"""A longer group is taken for the rest of the hand, not for a try."""


def move_key(move: Move) -> str:
    """`closed`, `open`, `drop`, `discard KS` or `declare KS`: twins are the same answer."""
    if isinstance(move, Draw):
        return move.pile
    name = type(move).__name__.lower()
    return f"{name} {move.card}" if isinstance(move, Discard | Declare) else name


class Spot(Enum):
    """A place on the table that a step can point to."""

    WILD = auto()
    CLOSED = auto()
    OPEN = auto()
    DECLARE = auto()
    NEW_GROUP = auto()
    DROP = auto()
    POINTS = auto()
    SCORE = auto()
    RIVAL = auto()
    PORTRAIT = auto()


class Gesture(NamedTuple):
    """A drag, or with no end a click."""

    start: Card | Spot
    end: Card | Spot | None = None


class Exercise(Struct, frozen=True, kw_only=True):
    prompt: Message
    praise: Message | None = None
    stage: Stage | None = None
    """None keeps the table as it is."""
    lit: str = ""
    """The cards that the prompt speaks of."""
    spots: tuple[Spot, ...] = ()
    is_guided: bool = False
    """Whether the gesture is shown from the start."""
    hides_verdicts: bool = False
    shows_count: bool = False
    """Whether the deal's result follows this task."""

    @property
    def solved(self) -> Reply:
        """If this has nothing to say, the next task follows at once."""
        return Reply(Mark.RIGHT, self.praise)

    @property
    def choices(self) -> tuple[Choice, ...]:
        return ()

    def buttons(self, view: View) -> set[str]:
        """The table's buttons that it has a use for."""
        return set()

    def on_grouping(self, before: Arrangement, hand: Arrangement, wild: Wild) -> Reply | None:
        return None

    def on_pointing(self, group: Group) -> Reply | None:
        return None

    def right_groups(self, view: View, groups: Grouping) -> Grouping:
        """The hand as it lies once the answer is shown."""
        return groups

    def gesture(self, view: View, groups: Grouping) -> Gesture | None:
        """The next thing to do with the mouse."""
        return None


class Tell(Exercise, frozen=True, kw_only=True):
    """It only teaches."""


class MakeGroup(Exercise, frozen=True, kw_only=True):
    kind: Kind
    example: str
    """Any group of the kind that holds two of its cards, jokers apart, is as good."""

    def buttons(self, view: View) -> set[str]:
        return {"undo"}

    def on_grouping(self, before: Arrangement, hand: Arrangement, wild: Wild) -> Reply | None:
        naturals = {face for face in self._faces if not face.is_joker(wild)}
        for group in hand.groups:
            if group.kind is self.kind and len(naturals & faces_of(group.cards)) > 1:
                return self.solved
        changed = [group for group in hand.groups if group.cards not in before.grouping]
        if not changed:
            return None
        old = [set(cards) for cards in before.grouping]
        grown = [group for group in changed if not any({*group.cards} <= was for was in old)]
        begun = self._begun(hand.grouping)
        if begun and len(begun[0]) > max(map(len, self._begun(before.grouping)), default=0):
            return Reply(Mark.ON_THE_WAY, later("Good. Now let go of the next card on top of it."))
        if len(begun) > 1 and not grown:
            return Reply(Mark.WRONG, Apart(begun[1][0], begun[0][0]))
        tried = min(grown or changed, key=lambda group: len(group.cards))
        return Reply(Mark.WRONG, _what_is_wrong(tried, wild))

    def right_groups(self, view: View, groups: Grouping) -> Grouping:
        cards = self._cards(view, groups)
        rest = without_empty(
            [tuple(card for card in group if card not in cards) for group in groups]
        )
        return without_empty([*rest[:LARGEST_TRY], flatten(rest[LARGEST_TRY:]), cards])

    def gesture(self, view: View, groups: Grouping) -> Gesture | None:
        home = next(iter(self._begun(groups)), ())
        missing = [card for card in self._cards(view, groups) if card not in home]
        return Gesture(missing[0], home[-1] if home else Spot.NEW_GROUP) if missing else None

    @property
    def _faces(self) -> list[Card]:
        return [card.face for card in parse_cards(self.example)]

    def _cards(self, view: View, groups: Grouping) -> Cards:
        """The example's cards, but with a spare joker if its own is already in a group."""
        by_face = {card.face: card for card in flatten(groups)}
        loose = flatten(g for g in groups if kind_of(g, view.wild, view.rules) is Kind.LOOSE)
        spare = [card for card in loose if card.is_joker(view.wild)]

        def chosen(card: Card) -> Card:
            is_busy = card.is_joker(view.wild) and card not in loose
            return spare[0] if is_busy and spare and self.kind is not Kind.PURE else card

        return tuple(chosen(by_face[face]) for face in self._faces)

    def _begun(self, groups: Grouping) -> list[Cards]:
        """The groups that hold nothing but cards of the example, the longest first."""
        begun = (group for group in groups if faces_of(group) <= {*self._faces})
        return sorted(begun, key=len, reverse=True)


def _what_is_wrong(tried: Group, wild: Wild) -> Why:
    if len(tried.cards) > LARGEST_TRY:
        return later("Those cards are still among the loose ones. They need a group of their own.")
    if tried.kind is Kind.LOOSE:
        return NoGroup(tried.cards, flaw_of(tried.cards, wild))
    return OtherGroup(tried)


class LowestCount(Exercise, frozen=True, kw_only=True):
    least: int

    @property
    def solved(self) -> Reply:
        return Reply(Mark.RIGHT, self.praise or PointsLeft(self.least))

    def buttons(self, view: View) -> set[str]:
        return {"undo"}

    def on_grouping(self, before: Arrangement, hand: Arrangement, wild: Wild) -> Reply | None:
        if hand.count <= self.least:
            return self.solved
        mark = Mark.ON_THE_WAY if hand.count < before.count else Mark.WRONG
        return None if hand.grouping == before.grouping else Reply(mark, PointsLeft(hand.points))

    def right_groups(self, view: View, groups: Grouping) -> Grouping:
        return arranged(view.hand, view.wild, view.rules)


class MakeMove(Exercise, frozen=True, kw_only=True):
    right: tuple[str, ...]
    """By `move_key`, the best first. A valid declaration is always right as well."""
    wrong: Mapping[str, Why] = {}
    otherwise: Message | None = None

    def buttons(self, view: View) -> set[str]:
        kinds = {key.split()[0] for key in (*self.right, *self.wrong)}
        return kinds | {"discard"} if "declare" in kinds else kinds

    def on_move(self, view: View, move: Move) -> Reply:
        if hand := wrongly_declared(view, move):
            if "declare" not in self.buttons(view):
                why = later("That box is for declaring a win. Discard on the open pile, beside it.")
                return Reply(Mark.WRONG, why)
            return Reply(Mark.WRONG, WrongDeclaration(hand, view.wild))
        if move_key(move) in self.right or isinstance(move, Declare):
            return self.solved_by(move)
        return Reply(Mark.WRONG, self.wrong.get(move_key(move), self.otherwise))

    def solved_by(self, move: Move) -> Reply:
        return self.solved

    def right_move(self, view: View) -> Move | None:
        """None until it is the player's turn."""
        return next((move for move in legal_moves(view) if move_key(move) == self.right[0]), None)

    def gesture(self, view: View, groups: Grouping) -> Gesture | None:
        match self.right_move(view):
            case None:
                return None
            case Draw(pile):
                return Gesture(Spot.OPEN if pile is Pile.OPEN else Spot.CLOSED)
            case Discard(card):
                return Gesture(card, Spot.OPEN)
            case Declare(card):
                return Gesture(card, Spot.DECLARE)
        return Gesture(Spot.DROP)


class MovePuzzle(MakeMove, frozen=True, kw_only=True):
    """Its replies are the coach's verdicts."""

    praises: Mapping[str, Why]

    def solved_by(self, move: Move) -> Reply:
        return Reply(Mark.RIGHT, self.praises.get(move_key(move), self.praises[self.right[0]]))


class Option(Struct, frozen=True):
    name: str
    label: Message
    why_not: Message | None = None
    """None for the right option."""


class Choose(Exercise, frozen=True, kw_only=True):
    options: tuple[Option, ...]

    @property
    def choices(self) -> tuple[Choice, ...]:
        return tuple(
            Choice(option.name, option.label, self._reply_to(option)) for option in self.options
        )

    def _reply_to(self, option: Option) -> Reply:
        return self.solved if option.why_not is None else Reply(Mark.WRONG, option.why_not)


class PointAtFlaw(Exercise, frozen=True, kw_only=True):
    def on_pointing(self, group: Group) -> Reply | None:
        if group.kind is Kind.LOOSE:
            return self.solved
        return Reply(Mark.WRONG, SoundGroup(group))


class Lesson(Struct, frozen=True):
    id: str
    """Stored in the settings once the lesson is done."""
    title: Message
    about: Message
    exercises: tuple[Exercise, ...]
