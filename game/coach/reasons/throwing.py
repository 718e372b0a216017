"""Finds the reason to discard a card."""

from game.analysis.value.ranking import RankedMove
from game.coach.plans import (
    group_it_fits,
    partners_of,
    reading_of,
)
from game.coach.reasons.keeping import POINTS_APART
from game.coach.reasons.leads import MAX_LOSS
from game.coach.reasons.loose_cards import why_it_is_spare
from game.coach.reasons.position import Position
from game.coach.reasons.regrouping import cards_to_spare
from game.coach.reasons.winners import winning_chances
from game.coach.values import Fact, Plan, Reason
from game.engine.cards import Card, Cards, faces_of, flatten, without
from game.engine.groups import SMALLEST_GROUP, Kind, Lack, kind_of
from game.hand.grouping import group_with
from game.hand.sorting import only_jokers

ABOUT_EQUAL_POINTS = 1.0
"""Two moves whose estimates differ by less than this many points are called about as good."""


def why_throw(position: Position, entry: RankedMove) -> Reason:
    view, card = position.view, position.card_thrown_by(entry)
    plan = position.plan(card)
    if card.is_joker(view.wild):
        return Reason(Fact.THROW_JOKER, card)
    hand = reading_of(view, position.groups).best
    group = group_with(card, hand.finished)
    if group and card.face not in faces_of(hand.loose):
        reason = _why_leave_its_group(position, card, group, plan)
    else:
        near_group = group_with(card, tuple(each.cards for each in hand.near_groups))
        reason = why_it_is_spare(view, card, plan, without(near_group, card) if near_group else ())
    return reason or _why_of_all_cards(position, entry, card, plan)


def level_discard(position: Position, entry: RankedMove) -> Reason | None:
    """A loose card that is as good to throw as hers, if hers has a partner and so is less plain."""
    view, card = position.view, position.card_thrown_by(entry)
    hand = reading_of(view, position.groups).best
    if not partners_of(card, hand.loose, view) or card.face in faces_of(without(view.hand, card)):
        return None
    paired = flatten(each.cards for each in hand.near_groups)
    for other in position.ranked:
        spare = position.card_thrown_by(other)
        is_as_costly = spare.points(view.wild) > card.points(view.wild) - POINTS_APART
        is_junk = spare != card and spare in hand.loose and spare not in paired
        if is_junk and is_as_costly and abs(entry.value - other.value) < MAX_LOSS:
            return Reason(Fact.IS_LEVEL, spare)
    return None


def _why_leave_its_group(position: Position, card: Card, group: Cards, plan: Plan) -> Reason | None:
    view = position.view
    jokers = [each for each in group if each.is_joker(view.wild)]
    if rest := group_it_fits(card, plan.groups, view):
        return Reason(Fact.THROW_EXTRA, card, rest)
    rest = max(plan.groups, key=lambda kept: len({*kept} & {*group}), default=())
    is_spoiled = len({*rest} & {*group}) < SMALLEST_GROUP
    if not is_spoiled and jokers and jokers[0] not in rest:
        return Reason(Fact.THROW_TO_FREE_JOKER, card, rest)
    if card in cards_to_spare((group,), view):
        return Reason(Fact.THROW_EXTRA, card, without(group, card))
    if not is_spoiled:
        return None
    if reading_of(view).needs is Lack.PURE_SEQUENCE:
        return Reason(Fact.THROW_FROM_IDLE_GROUP, card, group)
    new_group = group_with(jokers[0], plan.groups) if jokers else ()
    is_run = kind_of(new_group, view.wild, view.rules) is Kind.IMPURE
    if is_run and Lack.SECOND_SEQUENCE in reading_of(view, position.groups).best.lacks:
        return Reason(Fact.THROW_FOR_SECOND, card, others=new_group)
    wins_more = winning_chances(plan) > winning_chances(position.plan(position.plain_discard))
    if new_group and not only_jokers(new_group, view.wild):
        fact = Fact.THROW_TO_MOVE_JOKER_TO_WIN if wins_more else Fact.THROW_TO_MOVE_JOKER
        return Reason(fact, card, others=new_group)
    if wins_more:
        return Reason(Fact.THROW_FROM_GROUP_TO_WIN, card, group)
    if regrouped := [kept for kept in plan.groups if {*kept} & {*group}]:
        return Reason(Fact.THROW_TO_REGROUP, card, group, others=regrouped[0])
    if kept := [each.cards for each in plan.near_groups if not {*each.cards} <= {*group}]:
        return Reason(Fact.THROW_FROM_GROUP, card, group, others=kept[0])
    return None


def _why_of_all_cards(position: Position, entry: RankedMove, card: Card, plan: Plan) -> Reason:
    view, others = position.view, [other for other in position.ranked if other is not entry]
    points = card.points(view.wild)
    hand = reading_of(view, position.groups).best
    is_loose = card in hand.loose and not any(card in each.cards for each in hand.near_groups)
    if hand.loose == (card,) and not plan.loose:
        return Reason(Fact.THROW_ONLY_LOOSE, card)
    if (
        is_loose
        and points > POINTS_APART
        and all(points >= each.points(view.wild) for each in plan.loose)
    ):
        return Reason(Fact.THROW_COSTLIEST, card)
    near = (position.card_thrown_by(other) for other in others if other.hand.distance <= 1)
    chances = winning_chances(plan)
    if chances and all(chances >= winning_chances(position.plan(other)) for other in near):
        return Reason(Fact.THROW_FOR_MOST_WINS, card)
    if entry.value - others[0].value < ABOUT_EQUAL_POINTS:
        level = min(others, key=lambda other: abs(other.value - entry.value))
        return Reason(Fact.THROW_ABOUT_EQUAL, card, other=position.card_thrown_by(level))
    return Reason(Fact.THROW_BY_ESTIMATE, card)
