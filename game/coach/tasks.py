"""What a lesson or a puzzle asks of the player, and how it answers each try."""

from collections.abc import Mapping

from msgspec import Struct

from game.coach.replies import (
    Choice,
    LeastPoints,
    NoGroup,
    OtherGroup,
    Reply,
    SoundGroup,
    Why,
    WrongDeclaration,
)
from game.coach.staging import Stage
from game.engine.actions import Declare, Discard, Draw, Move
from game.engine.cards import Cards, Grouping
from game.engine.groups import Arrangement, Group, Kind, flaw_of
from game.engine.moves import wrongly_declared
from game.engine.notation import parse_cards
from game.engine.view import View
from game.message import Message, later

LARGEST_TRY = 5
"""A longer group is taken for the rest of the hand, not for a try."""


def move_key(move: Move) -> str:
    """`closed`, `open`, `drop`, `discard KS` or `declare KS`: twins are the same answer."""
    if isinstance(move, Draw):
        return move.pile
    name = type(move).__name__.lower()
    return f"{name} {move.card}" if isinstance(move, Discard | Declare) else name


class Task(Struct, frozen=True, kw_only=True):
    prompt: Message
    praise: Message | None = None
    stage: Stage | None = None
    """None keeps the table as it is."""
    hides_verdicts: bool = False
    shows_count: bool = False
    """Whether the deal's result follows this task."""

    @property
    def solved(self) -> Reply:
        """If this has nothing to say, the next task follows at once."""
        return Reply(True, self.praise)

    @property
    def choices(self) -> tuple[Choice, ...]:
        return ()

    def on_grouping(self, before: Grouping, hand: Arrangement, wild: int) -> Reply | None:
        return None

    def on_pointing(self, group: Group) -> Reply | None:
        return None


class MakeGroup(Task, frozen=True, kw_only=True):
    kind: Kind
    holding: str

    def on_grouping(self, before: Grouping, hand: Arrangement, wild: int) -> Reply | None:
        wanted = set(parse_cards(self.holding))

        def faces(cards: Cards) -> set[int]:
            return {card.face for card in cards}

        if any(group.kind is self.kind and wanted <= faces(group.cards) for group in hand.groups):
            return self.solved
        changed = [group for group in hand.groups if group.cards not in before]
        if not changed:
            return None
        grown = [g for g in changed if not any(set(g.cards) <= set(old) for old in before)]
        tried = min(grown or changed, key=lambda group: len(group.cards))
        if len(tried.cards) > LARGEST_TRY:
            return Reply(
                False, later("Give the cards a group of their own: drag one to New group.")
            )
        if all(card.face in wanted or card.is_joker(wild) for card in tried.cards):
            return None
        return Reply(False, self._what_is_wrong(tried, wild))

    def _what_is_wrong(self, tried: Group, wild: int) -> Why:
        wanted = tuple(parse_cards(self.holding))
        if tried.kind is Kind.LOOSE:
            return NoGroup(tried.cards, flaw_of(tried.cards, wild), wanted)
        return OtherGroup(tried, wanted)


class LowestCount(Task, frozen=True, kw_only=True):
    least: int

    @property
    def solved(self) -> Reply:
        return Reply(True, LeastPoints(self.least))

    def on_grouping(self, before: Grouping, hand: Arrangement, wild: int) -> Reply | None:
        return self.solved if hand.count <= self.least else None

    @property
    def choices(self) -> tuple[Choice, ...]:
        told = Reply(False, LeastPoints(self.least))
        return (Choice("how-low", later("How low can it go?"), told),)


class MakeMove(Task, frozen=True, kw_only=True):
    right: tuple[str, ...]
    """By `move_key`."""
    wrong: Mapping[str, Why] = {}
    otherwise: Message | None = None

    def on_move(self, view: View, move: Move) -> Reply:
        if hand := wrongly_declared(view, move):
            return Reply(False, WrongDeclaration(hand, view.wild))
        if move_key(move) in self.right:
            return self.solved
        return Reply(False, self.wrong.get(move_key(move), self.otherwise))


class MovePuzzle(MakeMove, frozen=True, kw_only=True):
    """Its praise is worked out from the position."""

    solution: Why

    @property
    def solved(self) -> Reply:
        return Reply(True, self.solution)


class Option(Struct, frozen=True):
    name: str
    label: Message
    why_not: Message | None = None
    """None for the right option."""


class Choose(Task, frozen=True, kw_only=True):
    options: tuple[Option, ...]

    @property
    def choices(self) -> tuple[Choice, ...]:
        return tuple(
            Choice(option.name, option.label, self._reply_to(option)) for option in self.options
        )

    def _reply_to(self, option: Option) -> Reply:
        return self.solved if option.why_not is None else Reply(False, option.why_not)


class PointAtFlaw(Task, frozen=True, kw_only=True):
    def on_pointing(self, group: Group) -> Reply | None:
        if group.kind is Kind.LOOSE:
            return self.solved
        return Reply(False, SoundGroup(group))


class Lesson(Struct, frozen=True):
    id: str
    """Stored in the settings once the lesson is done."""
    title: Message
    about: Message
    tasks: tuple[Task, ...]
