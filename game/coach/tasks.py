"""What a lesson or a puzzle asks of the player, and how it answers each try."""

from typing import NamedTuple

from msgspec import Struct

from game.coach.staging import Stage
from game.engine.actions import Declare, Discard, Draw, Move
from game.engine.cards import Cards, Grouping
from game.engine.groups import Arrangement, Group, Kind, flaw_of
from game.engine.moves import wrongly_declared
from game.engine.notation import parse_cards
from game.engine.rules import MAX_POINTS
from game.engine.view import View
from game.words.cards import FLAWS, KIND_NAMES, cards_text, counted
from game.words.questions import what_is_missing

LARGEST_TRY = 5
"""A longer group is taken for the rest of the hand, not for a try."""


class Reply(NamedTuple):
    right: bool
    text: str


def move_key(move: Move) -> str:
    """`closed`, `open`, `drop`, `discard KS` or `declare KS`: twins are the same answer."""
    if isinstance(move, Draw):
        return move.pile
    name = type(move).__name__.lower()
    return f"{name} {move.card}" if isinstance(move, Discard | Declare) else name


class Task(Struct, frozen=True, kw_only=True):
    prompt: str
    praise: str = ""
    """Without any, the next task follows at once."""
    stage: Stage | None = None
    """None keeps the table as it is."""
    hides_verdicts: bool = False
    shows_count: bool = False
    """Whether the deal's result follows this task."""

    @property
    def solved(self) -> Reply:
        return Reply(True, self.praise)

    @property
    def choices(self) -> dict[str, Reply]:
        """The answers that are given by a button."""
        return {}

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
            return Reply(False, "Give the cards a group of their own: drag one to New group.")
        if all(card.face in wanted or card.is_joker(wild) for card in tried.cards):
            return None
        return Reply(False, self._what_is_wrong(tried, wild))

    def _what_is_wrong(self, tried: Group, wild: int) -> str:
        found = f"is a {KIND_NAMES[tried.kind].lower()}, but not the group asked for"
        if tried.kind is Kind.LOOSE:
            found = f"is no group: {FLAWS[flaw_of(tried.cards, wild)]}"
        return (
            f"{cards_text(tried.cards)} {found}. Look for {cards_text(parse_cards(self.holding))}."
        )


class LowestCount(Task, frozen=True, kw_only=True):
    least: int

    def on_grouping(self, before: Grouping, hand: Arrangement, wild: int) -> Reply | None:
        return self.solved if hand.count <= self.least else None

    @property
    def choices(self) -> dict[str, Reply]:
        return {"How low can it go?": Reply(False, f"The best is {counted(self.least, 'point')}.")}


class MakeMove(Task, frozen=True, kw_only=True):
    right: tuple[str, ...]
    """By `move_key`."""
    wrong: dict[str, str] = {}
    otherwise: str = ""

    def on_move(self, view: View, move: Move) -> Reply:
        if hand := wrongly_declared(view, move):
            missing = what_is_missing(hand, view.wild)
            return Reply(False, f"That would be wrong, and cost {MAX_POINTS}. {missing}")
        if move_key(move) in self.right:
            return self.solved
        return Reply(False, self.wrong.get(move_key(move), self.otherwise))


class Choose(Task, frozen=True, kw_only=True):
    options: dict[str, str | None]
    """Each wrong option with its answer; the right one has None."""

    @property
    def choices(self) -> dict[str, Reply]:
        return {
            option: self.solved if why_not is None else Reply(False, why_not)
            for option, why_not in self.options.items()
        }


class PointAtFlaw(Task, frozen=True, kw_only=True):
    def on_pointing(self, group: Group) -> Reply | None:
        if group.kind is Kind.LOOSE:
            return self.solved
        kind = KIND_NAMES[group.kind].lower()
        return Reply(False, f"{cards_text(group.cards)} is a good {kind}. Try another group.")


class Lesson(Struct, frozen=True):
    id: str
    """Stored in the settings once the lesson is done."""
    title: str
    about: str
    tasks: tuple[Task, ...]
