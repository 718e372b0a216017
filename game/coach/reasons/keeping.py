"""Finds the reason to keep the card that a person would throw, and to throw another instead."""

from game.analysis.beliefs.outs import unseen_faces
from game.analysis.value.grading import INACCURACY_FROM
from game.analysis.value.ranking import RankedMove, card_to_throw
from game.coach.plans import partners_of, ready_set_of, run_waits_of, waits_of
from game.coach.reasons.regrouping import gap_to_a_run, groups_by_regrouping
from game.coach.reasons.winners import win_through, winning_chances
from game.coach.values import Fact, Plan, Reason
from game.engine.cards import Card, Cards, faces_of, flatten, total_points
from game.engine.groups import Lack
from game.engine.rules import MAX_POINTS
from game.engine.view import Did, View, has_drawn

MIN_SAFETY_GAIN = 0.3
"""The coach warns of helping the next player only if another discard is this many points safer."""
POINTS_APART = 4
"""Cost is given as a reason only if it differs by at least this many points."""
MAX_PICKUPS_NAMED = 2


def warning_against(card: Card, view: View, rival: int) -> Cards:
    """The cards that the rival took and still holds, and that `card` could make a group with."""
    related = partners_of(card, view.still_held(rival), view) if card.points(view.wild) else ()
    return tuple({each.face: each for each in related}.values())[-MAX_PICKUPS_NAMED:]


def why_risky(
    view: View, rival: int, risky: RankedMove, safe: RankedMove, fact: Fact
) -> Reason | None:
    """A warning against one discard, if the public facts show the other to be safer."""
    card = card_to_throw(view, risky.hand.thrown)
    taken = warning_against(card, view, rival)
    is_safer = risky.hand.gift - safe.hand.gift >= MIN_SAFETY_GAIN
    if taken and is_safer and not warning_against(safe.hand.thrown, view, rival):
        return Reason(fact, card, wanted=taken, rival=rival)
    return None


def why_safer(view: View, rival: int, plain: RankedMove, safe: RankedMove) -> Reason | None:
    """That the rival threw a card like one discard, and none like the other."""
    thrown = tuple(
        event.card
        for event in view.events
        if event.card and (event.seat, event.did) == (rival, Did.DISCARDED)
    )

    def like(face: Card) -> Cards:
        return *partners_of(face, thrown, view), *(card for card in thrown if card.face == face)

    signs, other = like(safe.hand.thrown), plain.hand.thrown
    is_safer = plain.hand.gift - safe.hand.gift >= MIN_SAFETY_GAIN
    is_held = safe.hand.thrown in faces_of(view.still_held(rival))
    is_warned = is_held or warning_against(safe.hand.thrown, view, rival)
    if signs and is_safer and not (like(other) or is_warned):
        return Reason(Fact.IS_SAFER, other=other, wanted=signs[-1:], rival=rival)
    return None


def why_keep_at_all(
    view: View, rival: int, plan: Plan, plain: RankedMove, advised: RankedMove
) -> Reason | None:
    """The last resort: a group or a pair for the card, the risk of throwing it, or a near tie."""
    card, risk = card_to_throw(view, plain.hand.thrown), plain.hand.gift - advised.hand.gift
    is_riskier = risk >= MIN_SAFETY_GAIN and has_drawn(view.events, rival)
    is_riskier = is_riskier and not warning_against(advised.hand.thrown, view, rival)
    pairs = waits_of(card, plan.loose, view, unseen_faces(view))
    has_twin = [each.face for each in view.hand].count(card.face) > 1
    if not has_twin and (groups := groups_by_regrouping(card, plan, view)):
        return Reason(Fact.KEEP_FOR_ANOTHER_GROUPING, card, groups[0])
    is_level = abs(advised.value - plain.value) < INACCURACY_FROM
    # This risk rests on no card that she could name, so a near tie is the plainer thing to say.
    if is_riskier and not is_level and (risk >= (advised.value - plain.value) / 2 or not pairs):
        return Reason(Fact.KEEP_AS_RISKIER, card, rival=rival)
    if not (pairs or is_level):
        pairs = waits_of(card, flatten(plan.groups), view, unseen_faces(view))
    if (
        pairs
        and not has_twin
        and not waits_of(advised.hand.thrown, plan.loose, view, unseen_faces(view))
    ):
        fact = Fact.KEEP_FOR_SEQUENCE if pairs[0].is_run else Fact.KEEP_FOR_SET
        return Reason(fact, card, pairs[0].cards, tuple(pairs[0].wanted))
    return Reason(Fact.IS_LEVEL, card) if is_level else None


def why_keep(view: View, card: Card, plan: Plan, plan_without: Plan) -> Reason | None:
    """What `card` does for the plan that keeps it, against the plan that throws it."""
    if plan.thrown is None or plan.thrown.face == card.face or card.is_joker(view.wild):
        return None
    has_pure = plan.needs is not Lack.PURE_SEQUENCE
    if has_pure and winning_chances(plan) > winning_chances(plan_without):
        return win_through(card, Fact.KEEP_TO_WIN, plan, plan_without, view)
    if [held.face for held in view.hand].count(card.face) > 1 or card not in plan.loose:
        return None
    if reason := _why_it_may_join(view, card, plan.thrown, plan):
        return reason
    points = card.points(view.wild)
    is_cheap = plan.thrown.points(view.wild) - points >= POINTS_APART
    # In a hand that would pay the cap anyway, a few points make no difference.
    matters = is_cheap and (has_pure or total_points(view.hand, view.wild) - points < MAX_POINTS)
    return Reason(Fact.KEEP_CHEAP, card, points=points) if matters else None


def _why_it_may_join(view: View, card: Card, thrown: Card, plan: Plan) -> Reason | None:
    """A sequence is a reason only if it is likelier than any that `thrown` could have made."""
    unseen, needs_run = unseen_faces(view), plan.needs is not Lack.ALL_GROUPED
    lost = run_waits_of(thrown, plan.groups, plan.loose, plan.needs, view)
    given_up = lost[0].chances if lost else 0
    for wait in run_waits_of(card, plan.groups, plan.loose, plan.needs, view):
        if wait.chances > given_up:
            return Reason(Fact.KEEP_FOR_SEQUENCE, card, wait.cards, tuple(wait.wanted))
    if (ready := ready_set_of(card, plan.loose, view)) and not ready_set_of(
        thrown, plan.loose, view
    ):
        return Reason(Fact.KEEP_READY_SET, card, ready)
    if gap := gap_to_a_run(card, plan.groups, view):
        return Reason(Fact.KEEP_TO_JOIN, card, *gap)
    in_runs = flatten(each.cards for each in plan.near_groups if each.is_run)
    free = tuple(each for each in plan.loose if each not in in_runs)
    pairs = (wait for wait in waits_of(card, free, view, unseen) if not wait.is_run)
    if not needs_run and (pair := next(pairs, None)):
        if groups := groups_by_regrouping(card, plan, view):
            return Reason(Fact.KEEP_FOR_ANOTHER_GROUPING, card, groups[0])
        return Reason(Fact.KEEP_FOR_SET, card, pair.cards, tuple(pair.wanted))
    return None
