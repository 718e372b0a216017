"""Finds the reason to leave the open card, and draw from the closed deck."""

from itertools import combinations, product

from game.analysis.distance import distance
from game.coach.plans import group_it_fits, is_natural_group, partners_of, ready_set_of
from game.coach.reasons.regrouping import natural_groups_with
from game.coach.values import Fact, Plan, Reason
from game.engine.actions import Draw, Pile
from game.engine.cards import Card, Cards, faces_of, flatten
from game.engine.groups import Kind, Lack, kind_of
from game.engine.legality import refusal
from game.engine.view import View
from game.hand.grouping import group_with
from game.hand.near_groups import faces_for_a_pure_sequence
from game.hand.sorting import only_jokers


def why_leave(view: View, plan: Plan) -> Reason:
    """The last resort is that the estimate favours the deck, which is true only if it does."""
    card = view.open_pile[-1]
    if plan.distance == 0:
        return Reason(Fact.DRAW_THEN_DECLARE)
    if refusal(view, Draw(Pile.OPEN)):
        return Reason(Fact.LEAVE_DEAD_JOKER, card)
    lacks_pure = plan.needs is Lack.PURE_SEQUENCE
    makes_pure = lacks_pure and card.face in faces_for_a_pure_sequence(
        view.hand, view.wild, view.rules
    )
    is_nearer = distance((*view.hand, card), view.wild, view.rules) < plan.distance
    if plan.distance == 1 and not (is_nearer or lacks_pure):
        return Reason(Fact.LEAVE_DOES_NOT_WIN, card)
    reason = None if card.is_joker(view.wild) or makes_pure else _why_no_help(view, card, plan)
    # A card that a regrouping would use must not be said to finish nothing.
    is_useful = is_nearer and ready_set_of(card, view.hand, view)
    uses_a_loose_card = any(
        {*each} & {*plan.loose} for each in natural_groups_with(card, view.hand)
    )
    if reason and reason.fact is Fact.LEAVE_TWIN and uses_a_loose_card and not lacks_pure:
        reason = None  # A twin can split a long sequence in two.
    if reason and not (is_useful and reason.fact is Fact.LEAVE_FINISHES_NOTHING):
        return reason
    if is_nearer:
        return Reason(Fact.LEAVE_BY_ESTIMATE, card)
    return Reason(Fact.LEAVE_PURE_NO_NEARER if makes_pure else Fact.LEAVE_NO_NEARER, card)


def _why_no_help(view: View, card: Card, plan: Plan) -> Reason | None:
    """Says what a person might hope to do with the card, and why that is not worth a draw."""

    def kind_with(cards: Cards) -> Kind:
        return kind_of((*cards, card), view.wild, view.rules)

    twins = tuple(each for each in plan.loose if each.face == card.face)
    if twins and kind_with(twins) is Kind.LOOSE:  # With two of them, it may make a tanala.
        return Reason(Fact.LEAVE_TWIN, card)
    needs_run = plan.needs is not Lack.ALL_GROUPED
    pairs = [
        pair
        for pair in combinations(plan.loose, 2)
        if kind_with(pair) is not Kind.LOOSE and not only_jokers(pair, view.wild)
    ]
    needs_joker = all(any(each.is_joker(view.wild) for each in pair) for pair in pairs)
    if pairs and needs_joker and plan.needs is Lack.PURE_SEQUENCE:
        if ready_set := ready_set_of(card, view.hand, view):
            return Reason(Fact.LEAVE_SET, card, ready_set[:2])
        is_twin = card.face in faces_of(view.hand)
        return Reason(Fact.LEAVE_TWIN if is_twin else Fact.LEAVE_NEEDS_JOKER, card)
    if pairs and needs_run and all(kind_with(pair) is Kind.SET for pair in pairs):
        return Reason(Fact.LEAVE_SET, card, pairs[0])
    if pairs:
        return Reason(Fact.LEAVE_NOT_PURE, card) if plan.needs is Lack.PURE_SEQUENCE else None
    if group := group_it_fits(card, plan.groups, view):
        is_idle = needs_run or distance((*view.hand, card), view.wild, view.rules) == plan.distance
        return Reason(Fact.LEAVE_ONLY_LENGTHENS, card, group) if is_idle else None
    partners = partners_of(card, plan.loose, view)
    if card.face in faces_of(view.hand):
        return Reason(Fact.LEAVE_TWIN, card)
    if plan.needs is Lack.PURE_SEQUENCE and (ready_set := ready_set_of(card, view.hand, view)):
        return Reason(Fact.LEAVE_SET, card, ready_set[:2])
    naturals = sorted(
        (each for each in view.hand if each.rank), key=lambda each: each.is_joker(view.wild)
    )
    for partner, third in product(partners, naturals):
        if partner.suit == card.suit and is_natural_group((partner, third, card)):
            group = group_with(third, plan.groups)
            left = tuple(each for each in group if each != third)
            if not group or kind_of(left, view.wild, view.rules) is not Kind.LOOSE:
                return None
            return _breaks_for_nothing(view, card, group, plan)
    sequences = sum(kind_of(each, view.wild, view.rules).is_sequence for each in plan.groups)
    for group in plan.groups if sequences == 1 and plan.needs is not Lack.PURE_SEQUENCE else ():
        halves = (pair for pair in combinations(group, 2) if not only_jokers(pair, view.wild))
        if any(kind_with(pair) is Kind.IMPURE for pair in halves):
            return _breaks_for_nothing(view, card, group, plan)
    has_joker = any(each.is_joker(view.wild) for each in flatten(plan.groups_counted_on))
    if (has_joker or plan.sequence_given_up) and any(each.suit == card.suit for each in partners):
        return Reason(Fact.LEAVE_MOVES_JOKER, card)
    has_partner = partners_of(card, view.hand, view)
    return Reason(Fact.LEAVE_FINISHES_NOTHING if has_partner else Fact.LEAVE_LONER, card)


def _breaks_for_nothing(view: View, card: Card, group: Cards, plan: Plan) -> Reason | None:
    is_no_nearer = distance((*view.hand, card), view.wild, view.rules) == plan.distance
    return Reason(Fact.LEAVE_BREAKS_GROUP, card, group) if is_no_nearer else None
