"""A decision with its moves ranked by estimate, and the move that the coach picks from them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from msgspec.structs import replace

from game.analysis.value.decision import decision_for
from game.analysis.value.ranking import (
    RankedMove,
    card_to_throw,
    ranked_move_for,
    ranked_moves_from,
)
from game.coach.plans import plan_of, reading_of
from game.coach.reasons.keeping import why_keep, why_keep_at_all, why_risky, why_safer
from game.coach.reasons.leads import MAX_LOSS, lead_needed_to_take, lead_needed_to_throw
from game.coach.reasons.plain_discard import LOOSE, reluctances
from game.coach.values import Fact, Plan, Reason
from game.engine.actions import Declare, Discard, Draw, Drop, Move, Pile
from game.engine.cards import Card, Grouping, flatten
from game.engine.moves import declaration
from game.engine.view import Did, Event, Phase, View
from game.hand.twins import likeliest_twin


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
            is_declared = isinstance(entry.move, Declare)
            return replace(
                entry, move=declaration(self.view, twin) if is_declared else Discard(twin)
            )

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
        """How to play on: the plain move, unless another is better for a reason she can give."""
        top = self.ranked[0]
        if self.groups:
            return self._choice_as_laid()
        if top.hand.distance == 0:
            return top
        return self._choose_discard() if self.view.drawn else self._choose_draw()

    @cached_property
    def plain_discard(self) -> Card:
        """The card that a person would throw at a glance."""
        return self.card_thrown_by(self._plainest(self.ranked))

    def why_not_plain(self, entry: RankedMove) -> Reason | None:
        """Why to keep the card that a person would throw, unless that is this very discard."""
        view, thrown = self.view, self.card_thrown_by(entry)
        hand = reading_of(view, self.groups).best
        in_use = (*flatten(each.cards for each in hand.near_groups), view.just_taken)
        junk = [card for card in hand.loose if card not in in_use and card.points(view.wild)]
        junk.sort(key=lambda card: (-card.points(view.wild), card != self.plain_discard))
        others = [*junk, self.plain_discard]
        if thrown in junk:  # Nobody would throw a cheaper loose card, or one that is in use.
            costlier = (card for card in junk if card.points(view.wild) > thrown.points(view.wild))
            others = [*costlier, *({self.plain_discard} & {*junk})]
        for card in others:
            if (other := self.ranked_move(Discard(card))) and other is not entry:
                last_resort = why_keep_at_all(
                    view, self.next_player, self.plan(thrown), other, entry
                )
                if reason := self._why_better(entry, other) or last_resort:
                    return reason
        return None

    def _why_better(self, entry: RankedMove, plain: RankedMove) -> Reason | None:
        view, kept = self.view, self.card_thrown_by(plain)
        plans = self.plan(self.card_thrown_by(entry)), self.plan(kept)
        risk = why_risky(view, self.next_player, plain, entry, Fact.KEEP_FROM_RIVAL)
        return (
            risk or why_keep(view, kept, *plans) or why_safer(view, self.next_player, plain, entry)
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

    @cached_property
    def _reluctances(self) -> dict[Card, tuple[int, ...]]:
        return reluctances(self.view)

    def _plainest(self, entries: Sequence[RankedMove]) -> RankedMove:
        """Of discards that a person would find level, the one with the best estimate."""
        discards = (entry for entry in entries if isinstance(entry.move, Discard))
        return min(discards, key=lambda entry: self._reluctances[entry.hand.thrown])

    def _choose_discard(self) -> RankedMove:
        close = [entry for entry in self.ranked if self.ranked[0].value - entry.value < MAX_LOSS]
        close = [entry for entry in close if isinstance(entry.move, Discard)]

        def beats(entry: RankedMove, plainer: RankedMove) -> bool:
            use, lead = self._reluctances[entry.hand.thrown][0], entry.value - plainer.value
            return lead >= 0 and lead >= lead_needed_to_throw(use, self._why_better(entry, plainer))

        def beats_the_plainer(entry: RankedMove) -> bool:
            """Whether she can say why the plain discard stays, and each costlier loose card."""
            own = self._reluctances[entry.hand.thrown]
            loose = (each for each in close if self._reluctances[each.hand.thrown][0] == LOOSE)
            others = (self._plainest(close), *(loose if own[0] == LOOSE else ()))
            plainer = (each for each in others if self._reluctances[each.hand.thrown] < own)
            return all(beats(entry, each) for each in plainer)

        return next(filter(beats_the_plainer, close))

    def _choose_draw(self) -> RankedMove:
        taking, drawing = self.ranked_move(Draw(Pile.OPEN)), self.ranked_move(Draw(Pile.CLOSED))
        if taking is None or drawing is None:
            return self.ranked[0]
        needed = lead_needed_to_take(self.view, self.plan(), self.plan_after(taking.move))
        return taking if taking.value - drawing.value >= needed else drawing


@lru_cache(maxsize=4)
def position_of(view: View) -> Position:
    """Rank the moves of a seat that must draw or discard."""
    decision = decision_for(view)
    ranked = ranked_moves_from(view, decision)
    plays = tuple(entry for entry in ranked if entry.move != Drop())
    return Position(view, plays, ranked_move_for(ranked, Drop()), decision.next_player)
