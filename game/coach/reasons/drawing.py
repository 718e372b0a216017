"""Finds the reason to take the open card, or to leave it and draw from the closed deck."""

from itertools import combinations

from game.analysis.beliefs.outs import unseen_faces
from game.analysis.distance import distance
from game.coach.plans import group_it_fits, is_natural_group, partners_of, wait_for_near_group
from game.coach.position import ABOUT_EQUAL_POINTS, Position
from game.coach.values import Fact, Plan, Reason
from game.engine.actions import Draw, Pile
from game.engine.cards import Card, faces_of
from game.engine.groups import Kind, Lack, kind_of
from game.engine.view import View
from game.hand.grouping import group_with


def why_take(position: Position) -> Reason:
    view, card = position.view, position.view.open_pile[-1]
    plan = position.plan_after(Draw(Pile.OPEN))
    if plan.distance == 0:
        return Reason(Fact.TAKE_TO_WIN, card)
    if finishing := _why_take_for_group(view, card, position.plan(), plan):
        return finishing
    if card.is_joker(view.wild):
        return Reason(Fact.TAKE_JOKER, card)
    near_groups = [each for each in plan.near_groups if card.face in faces_of(each.cards)]
    unseen = unseen_faces(view)
    near_groups += [
        wait_for_near_group((p, card), unseen) for p in partners_of(card, plan.loose, view)
    ]
    if near_group := next((each for each in near_groups if each.wanted), None):
        return Reason(Fact.TAKE_FOR_NEAR_GROUP, card, near_group.cards, tuple(near_group.wanted))
    if _open_draw_advantage(position) < ABOUT_EQUAL_POINTS or plan.thrown is None:
        return Reason(Fact.TAKE_ABOUT_EQUAL, card)
    is_cheaper = card.points(view.wild) < plan.thrown.points(view.wild)
    fact = Fact.TAKE_FOR_POINTS if is_cheaper else Fact.TAKE_BY_ESTIMATE
    return Reason(fact, card, other=plan.thrown)


def _why_take_for_group(view: View, card: Card, now: Plan, plan: Plan) -> Reason | None:
    old = [faces_of(group) for group in now.groups]
    # If the hand would hold two copies of the card, name the group that is new.
    groups = (group for group in plan.groups if card.face in faces_of(group))
    group = min(groups, key=lambda new: any(faces_of(new) <= was for was in old), default=())
    group = () if faces_of(group) in old else group
    kind = kind_of(group, view.wild, view.rules)
    if now.needs is Lack.PURE_SEQUENCE and kind is Kind.PURE:
        return Reason(Fact.TAKE_FOR_FIRST_PURE, card, group)
    if not group or card.is_joker(view.wild):
        return None
    rest = tuple(other for other in group if other.face != card.face)
    if kind_of(rest, view.wild, view.rules) is not Kind.LOOSE:
        return Reason(Fact.TAKE_TO_LENGTHEN, card, rest)
    old_group = group_with(rest[0], now.groups)
    if is_natural_group(group) and {*rest} < {*old_group} and not is_natural_group(old_group):
        return Reason(Fact.TAKE_TO_FREE_JOKER, card, group)
    return Reason(Fact.TAKE_FOR_SEQUENCE if kind.is_sequence else Fact.TAKE_FOR_SET, card, group)


def why_leave(position: Position) -> Reason:
    view, card, plan = position.view, position.view.open_pile[-1], position.plan()
    taking = position.ranked_move(Draw(Pile.OPEN))
    if plan.distance == 0:
        return Reason(Fact.DRAW_THEN_DECLARE)
    if taking is None:
        return Reason(Fact.LEAVE_DEAD_JOKER, card)
    is_nearer = distance((*view.hand, card), view.wild, view.rules) < plan.distance
    if not card.is_joker(view.wild) and (reason := _why_card_is_no_help(view, card, plan)):
        return reason
    if not is_nearer:
        return Reason(Fact.LEAVE_NO_NEARER, card)
    is_about_equal = _open_draw_advantage(position) > -ABOUT_EQUAL_POINTS
    return Reason(Fact.LEAVE_ABOUT_EQUAL if is_about_equal else Fact.LEAVE_BY_ESTIMATE, card)


def _why_card_is_no_help(view: View, card: Card, plan: Plan) -> Reason | None:
    partners, loose_partners = (
        partners_of(card, view.hand, view),
        partners_of(card, plan.loose, view),
    )
    trios = [
        (*two, card) for two in combinations(loose_partners, 2) if is_natural_group((*two, card))
    ]
    wants_a_run = plan.needs is not Lack.ALL_GROUPED
    if trios:
        only_sets = all(trio[0].rank == card.rank for trio in trios)
        return Reason(Fact.LEAVE_SET, card, trios[0][:2]) if only_sets and wants_a_run else None
    best_outs = plan.near_groups[0].wanted if plan.near_groups else {}
    if plan.needs is Lack.PURE_SEQUENCE and card.face in best_outs:
        return None
    if group := group_it_fits(card, plan.groups, view):
        return None if loose_partners else Reason(Fact.LEAVE_ONLY_LENGTHENS, card, group)
    if card.face in faces_of(plan.loose):
        return Reason(Fact.LEAVE_TWIN, card)
    if not partners:
        return Reason(Fact.LEAVE_LONER, card)
    if not loose_partners:
        group = group_with(partners[0], plan.groups)
        return Reason(Fact.LEAVE_PARTNER_IN_USE, card, other=partners[0], others=group)
    if any(held.is_joker(view.wild) for held in plan.loose):
        return None
    partner = min(loose_partners, key=lambda other: other.rank == card.rank)
    return Reason(Fact.LEAVE_ONLY_NEAR_GROUP, card, other=partner)


def _open_draw_advantage(position: Position) -> float:
    values = {entry.move: entry.value for entry in position.ranked}
    return values[Draw(Pile.OPEN)] - values[Draw(Pile.CLOSED)]
