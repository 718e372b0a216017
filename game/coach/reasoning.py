"""The coach's reasons. Each is a fact of the analysis that favours the best move."""

from dataclasses import dataclass
from functools import partial

from game.analysis.beliefs.memory import recall
from game.analysis.value.decision import Decision, KeptHand
from game.analysis.value.grading import Grade
from game.analysis.value.ranking import RankedMove, card_to_throw, entry_for
from game.coach.values import Fact, Reason, Standing
from game.engine.actions import Declare, Discard, Draw, Drop, Pile
from game.engine.cards import JOKER, Card, without
from game.engine.groups import Arrangement, Group, Kind, Lack, kind_of
from game.engine.rules import MAX_POINTS
from game.engine.solver import best_arrangement
from game.engine.view import View

LOOKS_CLOSE = 0.2
"""The chance of a declaration before the next turn from which the coach mentions it."""
TELLING_GIFT = 0.3
"""The points by which one discard must be safer than another for that to be a reason."""


@dataclass(frozen=True)
class Reasoning:
    view: View
    seen: Decision
    ranked: tuple[RankedMove, ...]

    @property
    def best(self) -> RankedMove:
        return self.ranked[0]

    def for_best(self) -> tuple[Reason, ...]:
        match self.best.move:
            case Draw(Pile.OPEN):
                return (self._why_take(),)
            case Draw():
                return (self._why_draw(),)
            case Discard(card):
                return self._why_throw(card)
            case Declare(card):
                return (Reason(Fact.DECLARE_VALID_HAND, card),)
        return (self._why_drop(),)

    def against(self, played: RankedMove, grade: Grade) -> tuple[Reason, ...]:
        """Why the best move beats the one played."""
        if grade is Grade.BEST:
            return Reason(Fact.AS_GOOD), *self.for_best()
        if isinstance(played.move, Drop):
            return (self._why_play_on(),)
        if isinstance(self.best.move, Discard):
            return (self._why_keep(self.best.move.card, played.hand),)
        return self.for_best()

    def against_wrong(self, shown: Arrangement) -> tuple[Reason, ...]:
        wrong = Reason(Fact.WRONG_DECLARATION, cost=MAX_POINTS, lack=shown.lacks[0])
        match self.best.move:
            case Declare(card) if self.view.rules.judged_as_grouped:
                return wrong, Reason(Fact.DECLARE_REGROUPED, card)
            case Declare(card):
                return wrong, Reason(Fact.DECLARE_INSTEAD, card)
        return wrong, Reason(Fact.THROW_INSTEAD, self.best.hand.thrown)

    def _why_take(self) -> Reason:
        now, then, offered = self.seen.present, self.best.hand, self.view.open_pile[-1]
        if then.distance == 0:
            return Reason(Fact.TAKE_TO_DECLARE, offered)
        if then.distance < now.distance:
            fact = Fact.TAKE_FOR_DISTANCE
        elif then.distance == now.distance and then.outs > now.outs:
            fact = Fact.TAKE_FOR_OUTS
        elif then.points < now.points:
            fact = Fact.TAKE_FOR_POINTS
        else:
            return Reason(Fact.TAKE_FOR_PROSPECTS, offered, other_card=then.thrown)
        return Reason(
            fact,
            offered,
            _standing(then),
            other_hand=_standing(now),
            fits=self._group_of(offered, instead_of=then.thrown).kind,
            is_joker=offered.is_joker(self.view.wild),
        )

    def _why_draw(self) -> Reason:
        now = self.seen.present
        if now.distance == 0:
            return Reason(Fact.DRAW_WITH_VALID_HAND)
        if entry_for(self.ranked, Draw(Pile.OPEN)) is None:
            return Reason(Fact.DRAW_AS_JOKER_IS_DEAD)
        helps = min(option.distance for option in self.seen.options) < now.distance
        fact = Fact.DRAW_AS_OPEN_HELPS_LESS if helps else Fact.DRAW_AS_OPEN_IS_NO_HELP
        return Reason(fact, hand=_standing(now), other_card=self.view.open_pile[-1])

    def _why_drop(self) -> Reason:
        lacks = best_arrangement(self.view.hand, self.view.wild, self.view.rules).lacks
        return Reason(
            Fact.DROP_FAR_FROM_VALID,
            hand=_standing(self.seen.present),
            cost=self.view.drop_cost,
            margin=self.best.value - self.ranked[1].value,
            lack=Lack.PURE_SEQUENCE if Lack.PURE_SEQUENCE in lacks else None,
        )

    def _why_play_on(self) -> Reason:
        takes = self.best.move == Draw(Pile.OPEN)
        if self.view.drop_puts_out:
            fact = Fact.TAKE_AS_DROP_PUTS_OUT if takes else Fact.DRAW_AS_DROP_PUTS_OUT
        elif self.best.hand.distance == 0:
            fact = Fact.TAKE_TO_DECLARE if takes else Fact.DRAW_TO_DECLARE
        else:
            fact = Fact.TAKE_AS_DROP_COSTS_MORE if takes else Fact.DRAW_AS_DROP_COSTS_MORE
        card = self.view.open_pile[-1] if takes else None
        return Reason(fact, card, _standing(self.best.hand), cost=self.view.drop_cost)

    def _why_throw(self, card: Card) -> tuple[Reason, ...]:
        chosen, options = self.best.hand, self.seen.options
        hand = _standing(chosen)
        role = Reason(self._role_of(chosen), card, hand, cost=card.points(self.view.wild))
        handiest = max(options, key=lambda option: option.value)
        if handiest.gift - chosen.gift >= TELLING_GIFT:
            took, rival = self._danger_of(handiest), self.seen.next_player
            fact = Fact.KEEP_FROM_RIVAL if took is None else Fact.KEEP_AS_RIVAL_TOOK
            return role, Reason(fact, other_card=handiest.thrown, rival=rival, rival_took=took)
        fastest = min(options, key=lambda option: (option.distance, -option.outs, option.points))
        if chosen.points < fastest.points and self.seen.threat >= LOOKS_CLOSE:
            return (Reason(Fact.THROW_AS_END_IS_NEAR, card, hand),)
        return role, Reason(Fact.OUTS_LEFT, hand=hand)

    def _why_keep(self, card: Card, other: KeptHand) -> Reason:
        """Against another discard."""
        chosen, wild, rival = self.best.hand, self.view.wild, self.seen.next_player
        because = partial(
            Reason,
            card=card,
            hand=_standing(chosen),
            other_card=other.thrown,
            other_hand=_standing(other),
        )
        if chosen.distance < other.distance:
            return because(Fact.THROW_CLOSER)
        if other.thrown.is_joker(wild):
            return because(Fact.THROW_NO_JOKER)
        if (took := self._danger_of(other)) is not None:
            return because(Fact.THROW_SAFER_AS_RIVAL_TOOK, rival=rival, rival_took=took)
        more_outs = chosen.distance == other.distance and chosen.outs > other.outs
        if chosen.points < other.points:
            return because(
                Fact.THROW_MORE_OUTS_FEWER_POINTS if more_outs else Fact.THROW_FEWER_POINTS
            )
        if more_outs:
            return because(Fact.THROW_MORE_OUTS)
        if other.gift - chosen.gift > chosen.value - other.value:
            return because(Fact.THROW_SAFER, rival=rival)
        if card.points(wild) > other.thrown.points(wild):
            return because(Fact.THROW_COSTLIER)
        return because(Fact.THROW_LESS_USEFUL)

    def _danger_of(self, other: KeptHand) -> Card | None:
        """The pick-up that makes another discard riskier than the best one, if there is one."""
        if other.gift - self.best.hand.gift < TELLING_GIFT:
            return None
        holds = recall(self.view).trails[self.seen.next_player].holds
        related = [card for card in holds if self._go_together(card, other.thrown)]
        return related[-1] if related else None

    def _role_of(self, chosen: KeptHand) -> Fact:
        """What sets a discard apart from the others."""
        hand, face = self.view.hand, chosen.thrown
        card = card_to_throw(self.view, face)
        others = [option for option in self.seen.options if option is not chosen]
        as_close = [option for option in others if option.distance <= chosen.distance]
        if not as_close:
            return Fact.THROW_AS_OTHERS_SET_BACK
        if face.is_joker(self.view.wild):
            return Fact.THROW_SPARE_JOKER
        if sum(held.face == face for held in hand) > 1:
            return Fact.THROW_TWIN
        if not any(self._go_together(card, held) for held in hand):
            return Fact.THROW_LONE_CARD
        if all(chosen.points < option.points for option in as_close):
            return Fact.THROW_FOR_FEWEST_POINTS
        if any(option.distance < chosen.distance for option in as_close):
            return Fact.THROW_FOR_PROSPECTS
        if all(chosen.outs > option.outs for option in as_close):
            return Fact.THROW_FOR_MOST_OUTS
        return Fact.THROW_UNNEEDED_CARD

    def _go_together(self, card: Card, other: Card) -> bool:
        """Whether two cards, each standing for itself, could be in one group of three."""
        kind = kind_of((card, other, JOKER), wild=0, rules=self.view.rules)
        return kind is not Kind.LOOSE and JOKER not in (card.face, other.face)

    def _group_of(self, offered: Card, instead_of: Card) -> Group:
        kept = (*without(self.view.hand, card_to_throw(self.view, instead_of)), offered)
        groups = best_arrangement(kept, self.view.wild, self.view.rules).groups
        return next(group for group in groups if offered in group.cards)


def _standing(hand: KeptHand) -> Standing:
    return Standing(hand.distance, hand.outs, hand.points)
