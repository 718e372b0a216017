"""The kinds of exercise: what each asks of the player, how it judges a try, and its solution."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

from msgspec import Struct

from game.coach.practice import replies
from game.coach.practice.replies import AnswerButton, Mark, Reply, Why
from game.coach.practice.staging import Stage
from game.coach.practice.tasks import Task
from game.engine.actions import Declare, Discard, Draw, Move, Pile
from game.engine.cards import JOKER, Card, Cards, Grouping, Wild, faces_of, flatten, without
from game.engine.groups import Arrangement, Flaw, Group, Kind, flaw_of, kind_of
from game.engine.moves import is_wrong_declaration, legal_moves
from game.engine.notation import parse_cards
from game.engine.rules import CLASSIC
from game.engine.view import View
from game.hand.arrange import arranged
from game.hand.grouping import group_with, without_empty
from game.hand.near_groups import is_near_group
from game.hand.reading import read_ungrouped
from game.message import Message, later

MAX_TRIED_CARDS = 5
"""A group with more cards than this is treated as the unsorted rest of the hand, not as a try."""


def move_key(move: Move) -> str:
    """A move as text, such as `open`, `drop` or `discard KS`. Identical cards share a key."""
    if isinstance(move, Draw):
        return move.pile
    name = type(move).__name__.lower()
    return f"{name} {move.card}" if isinstance(move, Discard | Declare) else name


class TablePart(Enum):
    """A part of the table that an exercise can point to."""

    WILD = auto()
    CLOSED = auto()
    OPEN = auto()
    DECLARE = auto()
    NEW_GROUP = auto()
    GROUP_BUTTON = auto()
    SORT = auto()
    DROP = auto()
    POINTS = auto()
    SCORE = auto()
    RIVAL = auto()
    PORTRAIT = auto()


class LabelUnder(NamedTuple):
    """The label of the group that holds a card."""

    card: Card


Target = Card | LabelUnder | TablePart


class Gesture(NamedTuple):
    """A mouse drag from `start` to `end`, or a click on `start` if `end` is None."""

    start: Target
    end: Target | None = None


class Exercise(Struct, frozen=True, kw_only=True):
    prompt: Message
    task: Task | None = None
    """What to do, which follows the prompt."""
    praise: Message | None = None
    stage: Stage | None = None
    """The position to set up for this exercise. None keeps the table as it is."""
    lit: str = ""
    """The cards to highlight, written like `4H 5H 6H`."""
    spots: tuple[TablePart, ...] = ()
    is_guided: bool = False
    """Whether the mouse gesture that solves the exercise is shown from the start."""
    hides_verdicts: bool = False
    """Whether the groups' labels and the points are hidden until the exercise is solved."""
    is_bare: bool = False
    """Whether they are hidden throughout, for a player who has not yet heard of groups."""
    shows_count: bool = False
    """Whether the deal's result is shown after this exercise."""

    @property
    def solved(self) -> Reply:
        """The reply to a right answer. If it has no text, the next exercise follows at once."""
        return Reply(Mark.RIGHT, self.praise)

    @property
    def choices(self) -> tuple[AnswerButton, ...]:
        return ()

    def buttons(self, view: View) -> set[str]:
        """The names of the table's buttons that this exercise needs."""
        return set()

    def lit_cards(self, view: View) -> Cards:
        faces = faces_of(parse_cards(self.lit))
        return tuple(card for card in view.hand if card.face in faces)

    def on_grouping(self, before: Arrangement, hand: Arrangement, wild: Wild) -> Reply | None:
        return None

    def on_pointing(self, card: Card, group: Group) -> Reply | None:
        return None

    def right_groups(self, view: View, groups: Grouping) -> Grouping:
        """The player's groups after the solution has been shown."""
        return groups

    def gesture(self, view: View, groups: Grouping, raised: Cards = ()) -> Gesture | None:
        """The next click or drag towards the solution, if there is one to show."""
        return None


class Explanation(Exercise, frozen=True, kw_only=True):
    """An exercise that only explains something, and asks for no answer."""


class MakeGroup(Exercise, frozen=True, kw_only=True):
    kind: Kind
    example: str
    """One solution. Any group of the right kind with two of its non-joker cards also passes."""

    def buttons(self, view: View) -> set[str]:
        return {"undo"}

    def on_grouping(self, before: Arrangement, hand: Arrangement, wild: Wild) -> Reply | None:
        naturals = {face for face in self._example_faces if not face.is_joker(wild)}
        for group in hand.groups:
            if group.kind is self.kind and len(naturals & faces_of(group.cards)) > 1:
                return self.solved
        changed = [group for group in hand.groups if group.cards not in before.grouping]
        if not changed:
            return None
        old = [set(cards) for cards in before.grouping]
        grown = [group for group in changed if not any({*group.cards} <= was for was in old)]
        partial = self._partial_groups(hand.grouping)
        # A group with two of the right cards and a wrong one is a try, whatever it left behind.
        for group in changed:
            is_tried = len(naturals & faces_of(group.cards)) > 1 and group.cards not in partial
            if is_tried and len(group.cards) <= MAX_TRIED_CARDS:
                return Reply(Mark.WRONG, _what_is_wrong(group, wild))
        longest_before = max(map(len, self._partial_groups(before.grouping)), default=0)
        if partial and len(partial[0]) > longest_before:
            return Reply(Mark.ON_THE_WAY, later("Good. Now add the next card to it."))
        if len(partial) > 1 and not grown:
            return Reply(Mark.WRONG, replies.CardsApart(partial[1][0], partial[0][0]))
        tried = min(grown or changed, key=lambda group: len(group.cards))
        return Reply(Mark.WRONG, _what_is_wrong(tried, wild))

    def right_groups(self, view: View, groups: Grouping) -> Grouping:
        cards = self._solution_cards(view, groups)
        rest = without_empty([tuple(c for c in group if c not in cards) for group in groups])
        return without_empty([*rest[:MAX_TRIED_CARDS], flatten(rest[MAX_TRIED_CARDS:]), cards])

    def gesture(self, view: View, groups: Grouping, raised: Cards = ()) -> Gesture | None:
        target = next(iter(self._partial_groups(groups)), ())
        missing = [card for card in self._solution_cards(view, groups) if card not in target]
        return (
            Gesture(missing[0], target[-1] if target else TablePart.NEW_GROUP) if missing else None
        )

    @property
    def _example_faces(self) -> list[Card]:
        return [card.face for card in parse_cards(self.example)]

    def _solution_cards(self, view: View, groups: Grouping) -> Cards:
        """The example's cards in the hand. A joker already in a group gives way to a loose one."""
        by_face = {card.face: card for card in flatten(groups)}
        loose = flatten(g for g in groups if kind_of(g, view.wild, view.rules) is Kind.LOOSE)
        spare = [card for card in loose if card.is_joker(view.wild)]

        def chosen(card: Card) -> Card:
            is_used_joker = card.is_joker(view.wild) and card not in loose
            return spare[0] if is_used_joker and spare and self.kind is not Kind.PURE else card

        return tuple(chosen(by_face[face]) for face in self._example_faces)

    def _partial_groups(self, groups: Grouping) -> list[Cards]:
        """The player's groups that hold only cards of the example, the longest first."""
        partial = (group for group in groups if faces_of(group) <= {*self._example_faces})
        return sorted(partial, key=len, reverse=True)


def _what_is_wrong(tried: Group, wild: Wild) -> Why:
    if len(tried.cards) > MAX_TRIED_CARDS:
        return later("Those cards are still among the loose ones. They need a group of their own.")
    if tried.kind is Kind.LOOSE:
        # Two cards that could never go together are not wrong for being too few.
        flaw = flaw_of((*tried.cards, JOKER) if len(tried.cards) == 2 else tried.cards, wild)
        is_pair = len(tried.cards) == 2 and is_near_group(tried.cards, wild, CLASSIC)
        return replies.NoGroup(tried.cards, Flaw.TOO_FEW if is_pair else flaw)
    return replies.OtherGroup(tried)


class LowestCount(Exercise, frozen=True, kw_only=True):
    least: int

    @property
    def solved(self) -> Reply:
        return Reply(Mark.RIGHT, self.praise or replies.PointsLeft(self.least))

    def buttons(self, view: View) -> set[str]:
        return {"undo"}

    def on_grouping(self, before: Arrangement, hand: Arrangement, wild: Wild) -> Reply | None:
        if hand.count <= self.least:
            return self.solved
        mark = Mark.ON_THE_WAY if hand.count < before.count else Mark.WRONG
        return (
            None
            if hand.grouping == before.grouping
            else Reply(mark, replies.PointsLeft(hand.points))
        )

    def right_groups(self, view: View, groups: Grouping) -> Grouping:
        return arranged(groups, view.wild, view.rules)

    def gesture(self, view: View, groups: Grouping, raised: Cards = ()) -> Gesture | None:
        """A drag of the lit card to its partners in the best grouping."""
        for card in self.lit_cards(view):
            best = group_with(card, self.right_groups(view, groups))
            if partners := [other for other in best if other not in group_with(card, groups)]:
                return Gesture(card, partners[-1])
        return None


class MakeMove(Exercise, frozen=True, kw_only=True):
    right: tuple[str, ...]
    """The `move_key` of each right move, best first. A valid declaration is always right too."""
    praises: Mapping[str, Why] = {}
    """The reply to each right move, by `move_key`, for when one `praise` does not fit all."""
    wrong: Mapping[str, Why] = {}
    otherwise: Message | None = None

    def buttons(self, view: View) -> set[str]:
        kinds = {key.split()[0] for key in (*self.right, *self.wrong)}
        return kinds | {"discard"} if "declare" in kinds else kinds

    def lit_cards(self, view: View) -> Cards:
        """A guided move lights the cards that are right, so it can never light a wrong one."""
        moves = self._right_moves(view) if self.is_guided else ()
        faces = {move.card.face for move in moves if isinstance(move, Discard | Declare)}
        return tuple(card for card in view.hand if card.face in faces)

    def on_move(self, view: View, move: Move) -> Reply:
        if isinstance(move, Declare) and is_wrong_declaration(view, move):
            if "declare" not in self.buttons(view):
                why = later("That box is for declaring a win. Discard on the open pile, beside it.")
                return Reply(Mark.WRONG, why)
            hand = read_ungrouped(without(view.hand, move.card), view.wild, view.rules, move.groups)
            return Reply(Mark.WRONG, replies.WrongDeclaration(hand if move.groups else hand.final))
        key = move_key(move)
        if key in self.right or isinstance(move, Declare):
            best_praise = self.praises.get(self.right[0], self.praise)
            return Reply(Mark.RIGHT, self.praises.get(key, best_praise))
        return Reply(Mark.WRONG, self.wrong.get(key, self.otherwise))

    def right_move(self, view: View) -> Move | None:
        """The best right move, or None until it is the player's turn."""
        return next(iter(self._right_moves(view)), None)

    def _right_moves(self, view: View) -> list[Move]:
        moves = (move for move in legal_moves(view) if move_key(move) in self.right)
        return sorted(moves, key=lambda move: self.right.index(move_key(move)))

    def gesture(self, view: View, groups: Grouping, raised: Cards = ()) -> Gesture | None:
        match self.right_move(view):
            case None:
                return None
            case Draw(pile):
                return Gesture(TablePart.OPEN if pile is Pile.OPEN else TablePart.CLOSED)
            case Discard(card):
                return Gesture(card, TablePart.OPEN)
            case Declare(card):
                return Gesture(card, TablePart.DECLARE)
        return Gesture(TablePart.DROP)


class AnswerOption(Struct, frozen=True):
    name: str
    label: Message
    why_not: Message | None = None
    """Why this option is wrong, or None if it is the right one."""


class MultipleChoice(Exercise, frozen=True, kw_only=True):
    options: tuple[AnswerOption, ...]

    @property
    def choices(self) -> tuple[AnswerButton, ...]:
        return tuple(
            AnswerButton(each.name, each.label, self._reply_to(each)) for each in self.options
        )

    def _reply_to(self, option: AnswerOption) -> Reply:
        return self.solved if option.why_not is None else Reply(Mark.WRONG, option.why_not)


class PointAtFlaw(Exercise, frozen=True, kw_only=True):
    def on_pointing(self, card: Card, group: Group) -> Reply | None:
        if group.kind is Kind.LOOSE:
            return self.solved
        return Reply(Mark.WRONG, replies.NotTheFlawedGroup(group))


class Lesson(Struct, frozen=True):
    id: str
    """The key under which the settings record that the lesson is done."""
    title: Message
    about: Message
    exercises: tuple[Exercise, ...]
    skip_label: Message | None = None
    """The label of the button that skips the lesson, if it is optional."""
