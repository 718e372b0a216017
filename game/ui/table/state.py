"""All that the player sees and holds at the table, as one value."""

from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct

from game.analysis.distance import distance
from game.coach.values import Hint, Plan
from game.engine.actions import Declare, Discard, Draw, Move, Pile
from game.engine.cards import Card, Cards, Grouping, Wild, flatten
from game.engine.groups import Arrangement, Kind, Lack, judge
from game.engine.legality import refusal
from game.engine.moves import declared_hand
from game.engine.rules import Rules
from game.engine.scoreboard import Player
from game.engine.solver import best_arrangement
from game.engine.view import Phase, Status, View
from game.hand.grouping import removed
from game.ui.kit.canvas import Mood
from game.ui.table.dragging.drag import Drag
from game.ui.table.mode import Options
from game.ui.table.moments import Moment, Opening, Showdown
from game.ui.table.selection import Selection
from game.words.table.refusals import refusal_text

judged = lru_cache(maxsize=8)(judge)
"""Judges a grouping, with a cache, since each frame asks for the same ones several times."""
_best_arrangement = lru_cache(maxsize=1)(best_arrangement)


class Advice(NamedTuple):
    move: Move
    """The hinted move. Of two identical cards, it names the one the groups would miss least."""
    hint: Hint
    named_cards: Cards
    shows_details: bool = False
    needs_regrouping: bool = False
    """Whether the move relies on groups that the player has not made yet."""

    @property
    def card(self) -> Card | None:
        return self.move.card if isinstance(self.move, Discard | Declare) else None


class Toast(NamedTuple):
    text: str
    is_refusal: bool


class Flash(NamedTuple):
    """The glow round a group that the player has just completed."""

    cards: frozenset[Card]
    is_first_pure: bool
    progress: float = 0


class JokerReveal(NamedTuple):
    """The animation that turns the closed joker over for the player."""

    progress: float = 0


class TimedEffects(Struct, frozen=True):
    """The effects now showing, each for a second or two. Remarks and moods name their seat."""

    toast: Toast | None = None
    remark: tuple[int, str] | None = None
    mood: tuple[int, Mood] | None = None
    flash: Flash | None = None
    reveal: JokerReveal | None = None


class TableState(Struct, frozen=True, kw_only=True):
    options: Options
    view: View
    players: tuple[Player, ...]
    names: list[str]
    mover: int | None
    groups: Grouping
    can_undo: bool
    is_tidy: bool
    selection: Selection
    drag: Drag | None
    drops_next_turn: bool
    is_skipping: bool
    watched: tuple[Cards, ...] | None
    """Every hand, for a player who has left the deal and has asked to see them."""
    advice: Advice | None
    outs: Plan | None
    effects: TimedEffects
    moment: Moment | None

    @property
    def opening(self) -> Opening | None:
        return self.moment if isinstance(self.moment, Opening) else None

    @property
    def showdown(self) -> Showdown | None:
        return self.moment if isinstance(self.moment, Showdown) else None

    @property
    def my_turn(self) -> bool:
        return self.mover == self.view.seat

    @property
    def has_left(self) -> bool:
        return self.view.statuses[self.view.seat] is not Status.PLAYING

    def awaits(self, phase: Phase) -> bool:
        """Whether the table is waiting for the player to make that phase's move."""
        is_blocked = self.options.why_no_moves or self.moment
        return self.my_turn and self.view.phase is phase and not is_blocked

    def can_draw(self, pile: Pile) -> bool:
        return self.awaits(Phase.DRAW) and not self.objection(Draw(pile))

    @property
    def can_hint(self) -> bool:
        return self.my_turn and self.view.phase in (Phase.DRAW, Phase.DISCARD)

    @property
    def cards(self) -> Cards:
        return flatten(self.groups)

    @property
    def chosen(self) -> Cards:
        return tuple(card for card in self.cards if card in self.selection)

    @property
    def highlighted(self) -> Cards:
        """The cards to highlight: those that the hint names, or else those that the mode does."""
        return self.advice.named_cards if self.advice else self.options.highlighted

    @property
    def wild(self) -> Wild:
        """The wild rank for the player's own hand: none if they never saw the closed joker."""
        outcome = self.showdown.result.deal.outcomes[self.view.seat] if self.showdown else None
        return outcome.hand.wild if outcome else self.view.wild

    @property
    def as_grouped(self) -> Arrangement:
        return judged(self.groups, self.wild, self.view.rules)

    @property
    def shown_groups(self) -> Grouping:
        """The groups to draw: the player's own, or the hand as it is dealt or as it was scored."""
        if self.opening:
            return self.opening.groups(self.view.hand, self.groups)
        if self.showdown and self.showdown.has_begun:
            counted = tuple(group.cards for group in self.showdown.hands.get(self.view.seat, ()))
            best, own = judged(counted, self.wild, self.view.rules), self.as_grouped
            if counted and (best.count, best.valid) != (own.count, own.valid):
                return counted
        return self.groups

    @property
    def winning_cards(self) -> Cards:
        """The cards that the player could declare with now, and win."""
        if not self.awaits(Phase.DISCARD) or self.options.hides_verdicts:
            return ()
        return _winning_cards(self.groups, self.view.wild, self.view.rules)

    @property
    def overlooked_pure_sequence(self) -> Cards:
        """A pure sequence held but not grouped before a draw, when the player might drop."""
        view, is_due = self.view, self.options.offers_aids and self.awaits(Phase.DRAW)
        if not (is_due and Lack.PURE_SEQUENCE in self.as_grouped.lacks):
            return ()
        groups = _best_arrangement(view.hand, view.wild, view.rules).groups
        return next((group.cards[:3] for group in groups if group.kind is Kind.PURE), ())

    def declaration(self, card: Card) -> Declare:
        return _declaration(self.groups, card, self.view.rules)

    def objection(self, move: Move) -> str:
        """Return the sentence that says why a move is refused, or "" if it is allowed."""
        reason = refusal(self.view, move)
        return self.options.why_no_moves or (refusal_text(reason) if reason else "")


def _declaration(groups: Grouping, card: Card, rules: Rules) -> Declare:
    return Declare(card, removed(groups, card) if rules.judged_as_grouped else ())


@lru_cache(maxsize=1)
def _winning_cards(groups: Grouping, wild: Wild, rules: Rules) -> Cards:
    """Return the cards that win a declaration, first those that leave the player's groups valid."""
    cards = flatten(groups)
    if distance(cards, wild, rules):
        return ()
    moves = [_declaration(groups, card, rules) for card in cards]
    wins = [move.card for move in moves if declared_hand(cards, move, wild, rules).valid]
    return tuple(sorted(wins, key=lambda card: not judge(removed(groups, card), wild, rules).valid))
