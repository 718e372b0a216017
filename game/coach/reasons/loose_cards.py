"""Finds the reason to discard a card that lies in no finished group."""

from game.analysis.beliefs.outs import unseen_faces
from game.coach.plans import (
    group_it_fits,
    is_natural_group,
    partners_of,
    ready_set_of,
    run_waits_of,
    waits_of,
)
from game.coach.reasons.keeping import POINTS_APART
from game.coach.reasons.regrouping import cards_to_spare, gap_to_a_run, natural_groups_with
from game.coach.values import Fact, Plan, Reason
from game.engine.cards import Card, Cards, faces_of, flatten, total_points, without
from game.engine.groups import Lack, by_height, kind_of
from game.engine.view import View
from game.hand.grouping import group_with
from game.hand.near_groups import completing_faces

COSTLY_CARD_POINTS = 8
"""The coach mentions what a discarded card costs only if it is at least this many points."""


def why_it_is_spare(view: View, card: Card, plan: Plan, beside: Cards) -> Reason | None:
    """`beside` is the rest of the near-group in which the card lies, if it lies in one."""
    kept = without(view.hand, card)
    if group := group_it_fits(card, plan.groups, view):
        # Nobody would spoil a pure sequence by using its wild card as a joker.
        is_pure = is_natural_group(group)
        is_spoiled = is_pure and not is_natural_group((*group, card))
        return None if is_spoiled else Reason(Fact.THROW_EXTRA, card, group)
    if card.face in faces_of(plan.loose if beside else kept):
        return Reason(Fact.THROW_TWIN, card)
    if len(beside) == 1 and beside[0].suit == card.suit:
        pair = tuple(by_height((*beside, card)).values())
        if not {*(wanted := completing_faces(pair, view.rules))} & unseen_faces(view).keys():
            return Reason(Fact.THROW_DEAD_RUN, card, pair, wanted)
    runs = run_waits_of(card, plan.groups, plan.loose, plan.needs, view)
    if (runs and beside) or partners_of(card, plan.loose, view):
        return _as_the_player_sees_it(_why_its_pairs_are_poor(view, card, plan), beside)
    if beside:
        is_pair = beside[0].rank == card.rank and plan.needs is not Lack.ALL_GROUPED
        return Reason(Fact.THROW_PAIR, card, (beside[0], card)) if is_pair else None
    if plan.needs is Lack.PURE_SEQUENCE and (ready := ready_set_of(card, kept, view)) and not runs:
        return Reason(Fact.THROW_PAIR, card, ready)
    return _why_it_is_alone(view, card, plan)


def _as_the_player_sees_it(reason: Reason | None, beside: Cards) -> Reason | None:
    """A card that lies in a near-group is not called idle, nor said to be half of another pair."""
    if reason is None or not beside:
        return reason
    is_another_pair = reason.fact is Fact.THROW_ONE_OUT_NEAR_GROUP and beside[0] not in reason.cards
    is_idle = reason.fact in (Fact.THROW_IDLE, Fact.THROW_COSTLY_IDLE)
    return None if is_another_pair or is_idle else reason


def _why_it_is_alone(view: View, card: Card, plan: Plan) -> Reason | None:
    """The card pairs with no loose card. If a finished group could use it, that is the reason."""
    points = card.points(view.wild)
    if gap := gap_to_a_run(card, plan.groups, view):
        # Beside a card that joins nothing at all, only its cost is a reason to throw this one.
        is_costlier = any(0 < each.points(view.wild) < points for each in plan.loose)
        is_costly = is_costlier or points >= COSTLY_CARD_POINTS
        fact = Fact.THROW_COSTLY_BEYOND_A_GAP if is_costly else Fact.THROW_BEYOND_A_GAP
        return Reason(fact, card, *gap, points=points)
    is_bridged = any(
        is_natural_group((*g, each, card)) for g in plan.groups for each in view.hand if each.rank
    )
    if is_bridged or partners_of(card, cards_to_spare(plan.groups, view), view):
        return None
    has_run_partner = any(each.suit == card.suit for each in partners_of(card, view.hand, view))
    sequences = sum(kind_of(each, view.wild, view.rules).is_sequence for each in plan.groups)
    made = next(iter(natural_groups_with(card, flatten(plan.groups))), ())
    if has_run_partner and sequences == 1 and (made or plan.sequence_given_up):
        return None  # It could be part of the second sequence, which would be worth a set.
    if made and not has_run_partner and points >= COSTLY_CARD_POINTS:
        return None  # Nobody would break a group for that set, so its cost is the reason.
    if made:
        broken = group_with(without(made, card)[0], plan.groups)
        return Reason(Fact.THROW_NEEDS_GROUP_BROKEN, card, broken, others=made)
    fact = Fact.THROW_COSTLY_LONER if points >= COSTLY_CARD_POINTS else Fact.THROW_LONER
    return Reason(fact, card, points=points)


def _why_its_pairs_are_poor(view: View, card: Card, plan: Plan) -> Reason | None:
    needs_run, unseen = plan.needs is not Lack.ALL_GROUPED, unseen_faces(view)
    waits = waits_of(card, plan.loose, view, unseen)
    runs = run_waits_of(card, plan.groups, plan.loose, plan.needs, view)
    if not (waits or runs):
        has_joker = any(each.is_joker(view.wild) for each in plan.loose)
        return None if has_joker else Reason(Fact.THROW_DEAD_NEAR_GROUP, card)
    if waits and plan.needs is not Lack.PURE_SEQUENCE:
        # A sequence that would take a joker or break a group is not what a person sees.
        free = {
            each
            for each in (*plan.loose, *cards_to_spare(plan.groups, view), card)
            if each.points(view.wild)
        }
        runs = [each for each in runs if {*each.cards} <= free]
    own = runs[0] if runs else waits[0]
    in_use = [each for each in plan.near_groups if {*each.cards} & {*own.cards}]
    if needs_run and not runs:
        is_any_run = any(each.suit == card.suit for each in partners_of(card, view.hand, view))
        if in_use and not is_any_run:
            return Reason(Fact.THROW_NO_SEQUENCE, card)
        return Reason(Fact.THROW_PAIR, card, own.cards)
    wanted = {face for wait in runs for face in wait.wanted}
    if runs and in_use and in_use[0].is_run and wanted <= in_use[0].wanted.keys():
        return Reason(Fact.THROW_NOT_NEEDED, card, in_use[0].cards, tuple(in_use[0].wanted))
    has_better = any(each.chances > own.chances for each in plan.near_groups)
    if len(wanted) == 1 and has_better and is_natural_group((*own.cards, *wanted)):
        return Reason(Fact.THROW_ONE_OUT_NEAR_GROUP, card, own.cards, tuple(wanted))
    building = flatten(each.cards for each in plan.near_groups)
    if all({*wait.cards} & {*building} for wait in waits):
        points = card.points(view.wild)
        fact = Fact.THROW_COSTLY_IDLE if points >= COSTLY_CARD_POINTS else Fact.THROW_IDLE
        return Reason(fact, card, points=points)
    for kept in reversed(plan.near_groups):
        if total_points(own.cards, view.wild) - total_points(kept.cards, view.wild) >= POINTS_APART:
            return Reason(Fact.THROW_COSTLY_NEAR_GROUP, card, own.cards, others=kept.cards)
    return None
