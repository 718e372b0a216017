"""Finds the reason to discard a card."""

from game.analysis.beliefs.outs import unseen_faces
from game.analysis.value.ranking import RankedMove
from game.coach.plans import (
    cards_to_spare,
    gap_to_a_run,
    group_it_fits,
    is_natural_group,
    natural_groups_with,
    partners_of,
    reading_of,
    ready_set_of,
    run_waits_of,
    waits_of,
)
from game.coach.reasons.keeping import POINTS_APART
from game.coach.reasons.leads import MAX_LOSS
from game.coach.reasons.position import Position
from game.coach.reasons.winners import winning_chances
from game.coach.values import Fact, Plan, Reason
from game.engine.cards import Card, Cards, faces_of, flatten, total_points, without
from game.engine.groups import SMALLEST_GROUP, Kind, Lack, by_height, kind_of
from game.engine.view import View
from game.hand.grouping import group_with
from game.hand.near_groups import completing_faces
from game.hand.sorting import only_jokers

COSTLY_CARD_POINTS = 8
"""The coach mentions what a discarded card costs only if it is at least this many points."""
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
        reason = _why_it_is_spare(view, card, plan, without(near_group, card) if near_group else ())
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
    if not is_spoiled:
        frees_a_joker = jokers and jokers[0] not in rest
        if frees_a_joker:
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


def _why_it_is_spare(view: View, card: Card, plan: Plan, beside: Cards) -> Reason | None:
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
        reason = _why_its_pairs_are_poor(view, card, plan)
        if (
            reason
            and reason.fact is Fact.THROW_ONE_OUT_NEAR_GROUP
            and beside
            and beside[0] not in reason.cards
        ):
            return None  # It would speak of another pair than the one that the player sees.
        if not (reason and reason.fact is Fact.THROW_IDLE):
            return reason
        fact = (
            Fact.THROW_COSTLY_IDLE if card.points(view.wild) >= COSTLY_CARD_POINTS else reason.fact
        )
        return None if beside else Reason(fact, card, points=card.points(view.wild))
    if beside:
        is_pair = beside[0].rank == card.rank and plan.needs is not Lack.ALL_GROUPED
        return Reason(Fact.THROW_PAIR, card, (beside[0], card)) if is_pair else None
    if plan.needs is Lack.PURE_SEQUENCE and (ready := ready_set_of(card, kept, view)) and not runs:
        return Reason(Fact.THROW_PAIR, card, ready)
    return _why_it_is_alone(view, card, plan)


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
        return Reason(Fact.THROW_IDLE, card)
    for kept in reversed(plan.near_groups):
        if total_points(own.cards, view.wild) - total_points(kept.cards, view.wild) >= POINTS_APART:
            return Reason(Fact.THROW_COSTLY_NEAR_GROUP, card, own.cards, others=kept.cards)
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
