"""Why to throw a card."""

from game.analysis.beliefs.outs import unseen_faces
from game.analysis.value.ranking import RankedMove, card_to_throw
from game.coach.position import LEVEL, Position
from game.coach.reading import (
    broken_group,
    fillers,
    first_need,
    group_it_fits,
    mates_of,
    near_group_of,
    plan_of,
)
from game.coach.values import Fact, NearGroup, Plan, Reason
from game.engine.cards import Card, Cards, faces_of, total_points, without
from game.engine.groups import Lack
from game.engine.view import View
from game.hand.grouping import group_with

DEAR = 8
"""The points from which a card's cost is worth a word."""
TELLING_GIFT = 0.3
"""The points by which one discard must be safer than another for that to be a reason."""


def why_throw(position: Position, entry: RankedMove) -> Reason:
    view, card = position.view, card_to_throw(position.view, entry.hand.thrown)
    plan = plan_of(view, card)
    if card.is_joker(view.wild):
        return Reason(Fact.THROW_JOKER, card)
    group = broken_group(view, card)
    reason = _what_for(view, card, group, plan) if group else _why_it_is_spare(view, card, plan)
    return reason or _why_by_the_figures(position, entry, card)


def _what_for(view: View, card: Card, broken: Cards, plan: Plan) -> Reason | None:
    if first_need(view.hand, view.wild, view.rules) is Lack.PURE_SEQUENCE:
        return Reason(Fact.THROW_FROM_IDLE_GROUP, card, broken)
    if regrouped := [group for group in plan.groups if {*group} & {*broken}]:
        return Reason(Fact.THROW_TO_REGROUP, card, broken, others=regrouped[0])
    if near_groups := [
        near_group.cards for near_group in plan.near_groups if not {*near_group.cards} <= {*broken}
    ]:
        return Reason(Fact.THROW_FROM_GROUP_FOR_NEAR_GROUP, card, broken, others=near_groups[0])
    return None


def _why_it_is_spare(view: View, card: Card, plan: Plan) -> Reason | None:
    kept = without(view.hand, card)
    if group := group_it_fits(card, plan.groups, view):
        return Reason(Fact.THROW_EXTRA, card, group)
    if card.face in faces_of(plan.loose):
        twins = tuple(held for held in view.hand if held.face == card.face)
        is_hope = view.rules.has_tanalas and card.face in unseen_faces(view)
        if is_hope and not mates_of(card, plan.loose, view):
            return Reason(Fact.THROW_THIN_NEAR_GROUP, card, twins, (card.face,))
        return Reason(Fact.THROW_TWIN, card)
    if loose_mates := mates_of(card, plan.loose, view):
        return _why_its_hope_is_poor(view, card, loose_mates, plan)
    if card.face in faces_of(kept):
        return Reason(Fact.THROW_TWIN, card)
    if mates := mates_of(card, kept, view):
        group = group_with(mates[0], plan.groups)
        return Reason(Fact.THROW_NO_LOOSE_MATE, card, other=mates[0], others=group)
    points = card.points(view.wild)
    return Reason(
        Fact.THROW_DEAR_LONER if points >= DEAR else Fact.THROW_LONER, card, points=points
    )


def _why_its_hope_is_poor(view: View, card: Card, mates: Cards, plan: Plan) -> Reason | None:
    """The best that the card could do, against the near-groups that stay."""
    wants_a_run, unseen = plan.needs is not Lack.ALL_GROUPED, unseen_faces(view)

    def promise(near_group: NearGroup) -> tuple[bool, int]:
        return wants_a_run and near_group.is_run and near_group.chances > 0, near_group.chances

    own = max((near_group_of((mate, card), unseen) for mate in mates), key=promise)
    (mate,) = without(own.cards, card)
    if not own.wanted:
        return Reason(Fact.THROW_DEAD_NEAR_GROUP, card, own.cards, fillers(own.cards))
    better = [near_group for near_group in plan.near_groups if promise(near_group) > promise(own)]
    for near_group in better:
        if mate in near_group.cards:
            return Reason(Fact.THROW_MATE_HAS_BETTER, card, other=mate, others=near_group.cards)
    if wants_a_run and all(other.rank == card.rank for other in mates):
        return Reason(Fact.THROW_PAIR, card, own.cards)
    if own.is_run and len(own.wanted) == 1 and (better or not plan.near_groups):
        return Reason(Fact.THROW_THIN_NEAR_GROUP, card, own.cards, tuple(own.wanted))
    for near_group in reversed(plan.near_groups):
        is_cheaper = total_points(near_group.cards, view.wild) < total_points(own.cards, view.wild)
        if is_cheaper and mate not in near_group.cards:
            return Reason(Fact.THROW_DEAR_NEAR_GROUP, card, own.cards, others=near_group.cards)
    return None


def _why_by_the_figures(position: Position, entry: RankedMove, card: Card) -> Reason:
    others = [other for other in position.ranked if other is not entry]
    as_near = [other.hand for other in others if other.hand.distance <= entry.hand.distance]
    if not as_near:
        return Reason(Fact.THROW_AS_OTHERS_SET_BACK, card)
    if abs(others[0].value - entry.value) < LEVEL:
        other = card_to_throw(position.view, others[0].hand.thrown)
        return Reason(Fact.THROW_LEVEL, card, other=other)
    if all(entry.hand.points < other.hand.points for other in others):
        return Reason(Fact.THROW_FOR_POINTS, card, points=entry.hand.points)
    return Reason(Fact.THROW_BY_ESTIMATE, card)


def held_back(position: Position, entry: RankedMove) -> Reason | None:
    """A card that would have gone instead, had the next player not shown a use for it."""
    handiest = max(position.ranked, key=lambda other: other.hand.value)
    return danger_of(position, handiest, entry, Fact.HOLD_BACK)


def danger_of(position: Position, risky: RankedMove, safe: RankedMove, fact: Fact) -> Reason | None:
    view, rival = position.view, position.next_player
    card, taken = card_to_throw(view, risky.hand.thrown), view.still_held(rival)
    related = mates_of(card, taken, view) if card.points(view.wild) else ()
    if related and risky.hand.gift - safe.hand.gift >= TELLING_GIFT:
        return Reason(fact, card, wanted=related[-1:], rival=rival)
    return None
