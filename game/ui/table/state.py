"""All that the player sees and holds at the table, as one value."""

from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct

from game.analysis.distance import distance
from game.coach.values import Hint, Plan
from game.engine.actions import Declare, Discard, Move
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

judged = lru_cache(maxsize=8)(judge)  # asked for several times in each frame
_at_best = lru_cache(maxsize=1)(best_arrangement)


class Advice(NamedTuple):
    move: Move
    """The hint's move, made with the twin that the player's groups would miss least."""
    hint: Hint
    named: Cards
    shows_details: bool = False
    regroups: bool = False
    """Whether the move rests on groups that the player has not made."""

    @property
    def card(self) -> Card | None:
        return self.move.card if isinstance(self.move, Discard | Declare) else None


class Toast(NamedTuple):
    text: str
    is_refusal: bool


class Flash(NamedTuple):
    """A group that has just been finished."""

    cards: frozenset[Card]
    is_first_pure: bool
    progress: float = 0


class JokerReveal(NamedTuple):
    """The closed joker, as it lifts for the player."""

    progress: float = 0


class BriefEffects(Struct, frozen=True):
    """What lasts for a second or two."""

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
    effects: BriefEffects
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
        """Whether the player is to make that phase's move now."""
        return (
            self.my_turn
            and self.view.phase is phase
            and not (self.options.why_no_moves or self.moment)
        )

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
    def lit(self) -> Cards:
        """The cards that the coach is speaking of."""
        return self.advice.named if self.advice else self.options.highlighted

    @property
    def wild(self) -> Wild:
        """In the player's own hand. One who never saw the closed joker gains nothing by it."""
        outcome = self.showdown.result.deal.outcomes[self.view.seat] if self.showdown else None
        return outcome.hand.wild if outcome else self.view.wild

    @property
    def as_grouped(self) -> Arrangement:
        return judged(self.groups, self.wild, self.view.rules)

    @property
    def shown_groups(self) -> Grouping:
        """The hand as it lies in a moment: still being dealt, or laid down as it was counted."""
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
        """Each card that can go face down to win, as the hand is grouped now."""
        if not self.awaits(Phase.DISCARD) or self.options.hides_verdicts:
            return ()
        return _winning_cards(self.groups, self.view.wild, self.view.rules)

    @property
    def overlooked_pure_sequence(self) -> Cards:
        """Before a draw, when the labels alone could make a good hand look worth a drop."""
        view, is_due = self.view, self.options.offers_aids and self.awaits(Phase.DRAW)
        if not (is_due and Lack.PURE_SEQUENCE in self.as_grouped.lacks):
            return ()
        groups = _at_best(view.hand, view.wild, view.rules).groups
        return next((group.cards[:3] for group in groups if group.kind is Kind.PURE), ())

    def declaration(self, card: Card) -> Declare:
        return _declaration(self.groups, card, self.view.rules)

    def objection(self, move: Move) -> str:
        reason = refusal(self.view, move)
        return self.options.why_no_moves or (refusal_text(reason) if reason else "")


def _declaration(groups: Grouping, card: Card, rules: Rules) -> Declare:
    return Declare(card, removed(groups, card) if rules.judged_as_grouped else ())


@lru_cache(maxsize=1)
def _winning_cards(groups: Grouping, wild: Wild, rules: Rules) -> Cards:
    """The one that leaves the player's own groups valid comes first."""
    cards = flatten(groups)
    if distance(cards, wild, rules):
        return ()
    moves = [_declaration(groups, card, rules) for card in cards]
    wins = [move.card for move in moves if declared_hand(cards, move, wild, rules).valid]
    return tuple(sorted(wins, key=lambda card: not judge(removed(groups, card), wild, rules).valid))
