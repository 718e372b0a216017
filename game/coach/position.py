"""A decision as the coach sees it, and the move that she picks."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

from msgspec.structs import replace

from game.analysis.value.decision import decision_for
from game.analysis.value.grading import INACCURACY_FROM
from game.analysis.value.ranking import RankedMove, entry_for, ranked_from
from game.coach.reading import broken_group, group_it_fits, mates_of, plan_of
from game.coach.values import Plan
from game.engine.actions import Declare, Discard, Draw, Drop, Move, Pile
from game.engine.cards import Card, faces_of, without
from game.engine.groups import Lack
from game.engine.view import Did, Event, Phase, View
from game.hand.grouping import group_with

# How odd a move looks, in the points that it must gain to be advised all the same.
BREAKING = 3.0
FARTHER = 1.5
CHANGING_PLAN = 1.5
SHORTENING = 1.0
SPLITTING_MATES = 0.6
KEEPING_A_POINT = 0.12
ODD_DRAW = 1.5
MOST_ODD = INACCURACY_FROM - 0.1
"""So the coach's move is always level with the top one, within the error of an estimate."""
LEVEL = 1.0
"""Two moves that differ by less are called about as good."""


@dataclass(frozen=True)
class Position:
    view: View
    ranked: tuple[RankedMove, ...]
    """Every way to play on, by its estimate."""
    dropping: RankedMove | None
    next_player: int

    @cached_property
    def choice(self) -> RankedMove:
        """Of the moves that are level, the one that a person would make."""
        top = self.ranked[0]
        if top.hand.distance == 0:
            return top
        level = (entry for entry in self.ranked if top.value - entry.value < MOST_ODD)
        return max(level, key=lambda entry: entry.value - min(self._oddness(entry), MOST_ODD))

    @cached_property
    def after_taking(self) -> "Position":
        view, card = self.view, self.view.open_pile[-1]
        taken = replace(
            view,
            hand=(*view.hand, card),
            drawn=card,
            open_pile=view.open_pile[:-1],
            phase=Phase.DISCARD,
            events=(*view.events, Event(view.seat, Did.TOOK, card)),
        )
        return position_of(taken)

    def plan_after(self, move: Move) -> Plan:
        """Taking the open card is planned with the discard that the coach will advise next."""
        if move == Draw(Pile.OPEN):
            return self.after_taking.plan_after(self.after_taking.choice.move)
        return plan_of(self.view, move.card if isinstance(move, Discard | Declare) else None)

    def entry(self, move: Move) -> RankedMove | None:
        return self.dropping if move == Drop() else entry_for(self.ranked, move)

    def _oddness(self, entry: RankedMove) -> float:
        if isinstance(entry.move, Discard):
            nearest = min(other.hand.distance for other in self.ranked)
            return self._oddness_of(entry.move.card) + FARTHER * (entry.hand.distance > nearest)
        if self.entry(Draw(Pile.OPEN)) is None:
            return 0
        card, plan = self.view.open_pile[-1], self.plan_after(Draw(Pile.OPEN))
        takes = entry.move == Draw(Pile.OPEN)
        if plan.thrown is not None and plan.thrown.face == card.face:
            return MOST_ODD * takes
        finishes = card.is_joker(self.view.wild) or bool(group_with(card, plan.groups))
        tempts = finishes and plan.distance < plan_of(self.view).distance
        return ODD_DRAW * (not finishes if takes else tempts)

    def _oddness_of(self, card: Card) -> float:
        view, kept = self.view, without(self.view.hand, card)
        if card == view.just_taken or card.is_joker(view.wild) or broken_group(view, card):
            return BREAKING
        oddness = -KEEPING_A_POINT * (card.points(view.wild) - 10)
        if card.face in faces_of(kept):
            return oddness
        before, plan = plan_of(view, view.drawn), plan_of(view, card)
        oddness += SHORTENING * bool(group_it_fits(card, plan.groups, view))
        aim = before.near_groups[0].cards if before.near_groups else ()
        if card in aim and before.needs is plan.needs is not Lack.ALL_GROUPED:
            oddness += CHANGING_PLAN
        return oddness + SPLITTING_MATES * bool(mates_of(card, plan.loose, view))


@lru_cache(maxsize=4)
def position_of(view: View) -> Position:
    """For the seat to draw or discard."""
    seen = decision_for(view)
    ranked = ranked_from(view, seen)
    plays = tuple(entry for entry in ranked if entry.move != Drop())
    return Position(view, plays, entry_for(ranked, Drop()), seen.next_player)
