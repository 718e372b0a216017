"""Finds the reason to discard a card."""

from game.analysis.beliefs.outs import unseen_faces
from game.analysis.value.ranking import RankedMove
from game.coach.plans import (
    broken_group,
    faces_to_complete,
    group_it_fits,
    partners_of,
    reading_of,
    wait_for_near_group,
)
from game.coach.position import ABOUT_EQUAL_POINTS, Position
from game.coach.values import Fact, Plan, Reason, Wait
from game.engine.cards import Card, Cards, faces_of, total_points, without
from game.engine.groups import Lack
from game.engine.view import View
from game.hand.grouping import group_with
from game.hand.reading import Reading
from game.hand.suggestions import unlaid

COSTLY_CARD_POINTS = 8
"""The coach mentions what a discarded card costs only if it is at least this many points."""
MIN_SAFETY_GAIN = 0.3
"""The coach warns of helping the next player only if another discard is this many points safer."""


def why_throw(position: Position, entry: RankedMove) -> Reason:
    view, card = position.view, position.card_thrown_by(entry)
    plan = position.plan(card)
    if card.is_joker(view.wild):
        return Reason(Fact.THROW_JOKER, card)
    group, hand = broken_group(view, card, position.groups), reading_of(view, position.groups)
    if group and (not position.groups or not unlaid((group,), hand)):
        reason = _why_break_group(hand, card, group, plan)
    else:
        reason = _why_it_is_spare(view, card, plan)
    return reason or _why_by_estimates(position, entry, card)


def _why_break_group(hand: Reading, card: Card, broken: Cards, plan: Plan) -> Reason | None:
    if hand.needs is Lack.PURE_SEQUENCE:
        return Reason(Fact.THROW_FROM_IDLE_GROUP, card, broken)
    if regrouped := [group for group in plan.groups if {*group} & {*broken}]:
        return Reason(Fact.THROW_TO_REGROUP, card, broken, others=regrouped[0])
    if kept := [each.cards for each in plan.near_groups if not {*each.cards} <= {*broken}]:
        return Reason(Fact.THROW_FROM_GROUP_FOR_NEAR_GROUP, card, broken, others=kept[0])
    return None


def _why_it_is_spare(view: View, card: Card, plan: Plan) -> Reason | None:
    kept = without(view.hand, card)
    if group := group_it_fits(card, plan.groups, view):
        return Reason(Fact.THROW_EXTRA, card, group)
    if card.face in faces_of(plan.loose):
        twins = tuple(held for held in view.hand if held.face == card.face)
        could_be_tanala = view.rules.has_tanalas and card.face in unseen_faces(view)
        if could_be_tanala and not partners_of(card, plan.loose, view):
            return Reason(Fact.THROW_ONE_OUT_NEAR_GROUP, card, twins, (card.face,))
        return Reason(Fact.THROW_TWIN, card)
    if loose_partners := partners_of(card, plan.loose, view):
        return _why_near_group_is_poor(view, card, loose_partners, plan)
    if card.face in faces_of(kept):
        return Reason(Fact.THROW_TWIN, card)
    if partners := partners_of(card, kept, view):
        group = group_with(partners[0], plan.groups)
        return Reason(Fact.THROW_PARTNER_IN_USE, card, other=partners[0], others=group)
    points = card.points(view.wild)
    fact = Fact.THROW_COSTLY_LONER if points >= COSTLY_CARD_POINTS else Fact.THROW_LONER
    return Reason(fact, card, points=points)


def _why_near_group_is_poor(view: View, card: Card, partners: Cards, plan: Plan) -> Reason | None:
    """Why the card's best near-group is worse than the near-groups that the hand keeps."""
    wants_a_run, unseen = plan.needs is not Lack.ALL_GROUPED, unseen_faces(view)

    def strength(near_group: Wait) -> tuple[bool, int]:
        return wants_a_run and near_group.is_run and near_group.chances > 0, near_group.chances

    own = max((wait_for_near_group((partner, card), unseen) for partner in partners), key=strength)
    (partner,) = without(own.cards, card)
    if not own.wanted:
        return Reason(Fact.THROW_DEAD_NEAR_GROUP, card, own.cards, faces_to_complete(own.cards))
    better = [each for each in plan.near_groups if strength(each) > strength(own)]
    for near_group in better:
        if partner in near_group.cards:
            return Reason(
                Fact.THROW_PARTNER_HAS_BETTER, card, other=partner, others=near_group.cards
            )
    if wants_a_run and all(other.rank == card.rank for other in partners):
        return Reason(Fact.THROW_PAIR, card, own.cards)
    if own.is_run and len(own.wanted) == 1 and (better or not plan.near_groups):
        return Reason(Fact.THROW_ONE_OUT_NEAR_GROUP, card, own.cards, tuple(own.wanted))
    for near_group in reversed(plan.near_groups):
        is_cheaper = total_points(near_group.cards, view.wild) < total_points(own.cards, view.wild)
        if is_cheaper and partner not in near_group.cards:
            return Reason(Fact.THROW_COSTLY_NEAR_GROUP, card, own.cards, others=near_group.cards)
    return None


def _why_by_estimates(position: Position, entry: RankedMove, card: Card) -> Reason:
    others = [other for other in position.ranked if other is not entry]
    as_near = [other.hand for other in others if other.hand.distance <= entry.hand.distance]
    if not as_near:
        return Reason(Fact.THROW_AS_OTHERS_SET_BACK, card)
    if entry.value - others[0].value < ABOUT_EQUAL_POINTS:
        other = position.card_thrown_by(others[0])
        return Reason(Fact.THROW_ABOUT_EQUAL, card, other=other)
    if all(entry.hand.points < other.hand.points for other in others):
        return Reason(Fact.THROW_FOR_POINTS, card, points=entry.hand.points)
    return Reason(Fact.THROW_BY_ESTIMATE, card)


def why_hold_back(position: Position, entry: RankedMove) -> Reason | None:
    """A warning to keep a card that would be the best discard, but may help the next player."""
    best_for_hand = max(position.ranked, key=lambda other: other.hand.value)
    return why_risky(position, best_for_hand, entry, Fact.HOLD_BACK)


def why_risky(position: Position, risky: RankedMove, safe: RankedMove, fact: Fact) -> Reason | None:
    view, rival = position.view, position.next_player
    card, taken = position.card_thrown_by(risky), view.still_held(rival)
    related = partners_of(card, taken, view) if card.points(view.wild) else ()
    if related and risky.hand.gift - safe.hand.gift >= MIN_SAFETY_GAIN:
        return Reason(fact, card, wanted=related[-1:], rival=rival)
    return None
