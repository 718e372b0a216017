"""A decision with its moves ranked by estimate, and the move that the coach picks from them."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

from msgspec.structs import replace

from game.analysis.value.decision import decision_for
from game.analysis.value.grading import INACCURACY_FROM
from game.analysis.value.ranking import (
    RankedMove,
    card_to_throw,
    ranked_move_for,
    ranked_moves_from,
)
from game.coach.plans import broken_group, group_it_fits, partners_of, plan_of, reading_of
from game.coach.values import Plan
from game.engine.actions import Declare, Discard, Draw, Drop, Move, Pile
from game.engine.cards import Card, Grouping, faces_of, without
from game.engine.groups import Lack
from game.engine.moves import declaration
from game.engine.view import Did, Event, Phase, View
from game.hand.grouping import group_with
from game.hand.twins import likeliest_twin

# A move that looks unnatural is advised only if its estimate is ahead by its penalty, in points.
BREAK_GROUP_PENALTY = 3.0
EXTRA_DISTANCE_PENALTY = 1.5
CHANGE_PLAN_PENALTY = 1.5
SHORTEN_GROUP_PENALTY = 1.0
SPLIT_PARTNERS_PENALTY = 0.6
PENALTY_PER_POINT_KEPT = 0.12
ODD_DRAW_PENALTY = 1.5
MAX_PENALTY = INACCURACY_FROM - 0.1
"""Penalties are capped so that the advised move is never an inaccuracy by the coach's grading."""
ABOUT_EQUAL_POINTS = 1.0
"""Two moves whose estimates differ by less than this many points are called about as good."""


@dataclass(frozen=True)
class Position:
    view: View
    ranked: tuple[RankedMove, ...]
    """Every legal move except a drop, with the highest estimate first."""
    dropping: RankedMove | None
    next_player: int
    groups: Grouping = ()
    """The player's own groups. They shape the coach's reasons, and never the move's value."""

    def laid_as(self, groups: Grouping) -> "Position":
        """The same decision for a player with these groups. Of twins, the spare one is thrown."""
        if not groups:
            return self
        hand = reading_of(self.view, groups)

        def with_twin(entry: RankedMove) -> RankedMove:
            if not isinstance(entry.move, Discard | Declare):
                return entry
            twin = likeliest_twin(entry.move.card, hand.groups, self.view.wild, self.view.rules)
            return replace(entry, move=replace(entry.move, card=twin))

        ranked = tuple(map(with_twin, self.ranked))
        return Position(self.view, ranked, self.dropping, self.next_player, groups)

    def plan(self, thrown: Card | None = None) -> Plan:
        return plan_of(self.view, thrown, self.groups)

    def card_thrown_by(self, entry: RankedMove) -> Card:
        if isinstance(entry.move, Discard | Declare):
            return entry.move.card
        return card_to_throw(self.view, entry.hand.thrown)

    @cached_property
    def choice(self) -> RankedMove:
        """The move to advise: of those near the top estimate, the most natural to a person."""
        top = self.ranked[0]
        if self.groups:
            return self._choice_as_laid()
        if top.hand.distance == 0:
            return top
        close = (entry for entry in self.ranked if top.value - entry.value < MAX_PENALTY)
        return max(
            close, key=lambda entry: entry.value - min(self._oddness_penalty(entry), MAX_PENALTY)
        )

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
        return position_of(taken).laid_as(self.groups)

    def plan_after(self, move: Move) -> Plan:
        """The plan of the hand after a move. Taking the open card includes the next discard."""
        if move == Draw(Pile.OPEN):
            return self.after_taking.plan_after(self.after_taking.choice.move)
        return self.plan(move.card if isinstance(move, Discard | Declare) else None)

    def ranked_move(self, move: Move) -> RankedMove | None:
        return self.dropping if move == Drop() else ranked_move_for(self.ranked, move)

    def _choice_as_laid(self) -> RankedMove:
        """The same choice as without groups, but a win is declared as the Declare button would."""
        move = position_of(self.view).choice.move
        if isinstance(move, Declare) and (win := reading_of(self.view, self.groups).winning):
            spare = win.spare_cards[0]
            if entry := self.ranked_move(Declare(spare)):
                return replace(entry, move=declaration(self.view, spare))
        return self.ranked_move(move) or self.ranked[0]

    def _oddness_penalty(self, entry: RankedMove) -> float:
        if isinstance(entry.move, Discard):
            nearest = min(other.hand.distance for other in self.ranked)
            is_farther = entry.hand.distance > nearest
            return self._discard_penalty(entry.move.card) + EXTRA_DISTANCE_PENALTY * is_farther
        if self.ranked_move(Draw(Pile.OPEN)) is None:
            return 0
        card, plan = self.view.open_pile[-1], self.plan_after(Draw(Pile.OPEN))
        takes = entry.move == Draw(Pile.OPEN)
        if plan.thrown is not None and plan.thrown.face == card.face:
            return MAX_PENALTY * takes
        finishes = card.is_joker(self.view.wild) or bool(group_with(card, plan.groups))
        is_tempting = finishes and plan.distance < plan_of(self.view).distance
        return ODD_DRAW_PENALTY * (not finishes if takes else is_tempting)

    def _discard_penalty(self, card: Card) -> float:
        view, kept = self.view, without(self.view.hand, card)
        if card == view.just_taken or card.is_joker(view.wild) or broken_group(view, card):
            return BREAK_GROUP_PENALTY
        penalty = -PENALTY_PER_POINT_KEPT * (card.points(view.wild) - 10)
        if card.face in faces_of(kept):
            return penalty
        before, plan = plan_of(view, view.drawn), plan_of(view, card)
        penalty += SHORTEN_GROUP_PENALTY * bool(group_it_fits(card, plan.groups, view))
        best_near_group = before.near_groups[0].cards if before.near_groups else ()
        if card in best_near_group and before.needs is plan.needs is not Lack.ALL_GROUPED:
            penalty += CHANGE_PLAN_PENALTY
        return penalty + SPLIT_PARTNERS_PENALTY * bool(partners_of(card, plan.loose, view))


@lru_cache(maxsize=4)
def position_of(view: View) -> Position:
    """Rank the moves of a seat that must draw or discard."""
    decision = decision_for(view)
    ranked = ranked_moves_from(view, decision)
    plays = tuple(entry for entry in ranked if entry.move != Drop())
    return Position(view, plays, ranked_move_for(ranked, Drop()), decision.next_player)
