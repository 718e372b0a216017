"""Finds the reasons to drop a hand, and the reason that a drop was wrong."""

from game.analysis.beliefs.rivals import rivals_of
from game.coach.reasons.leads import MAX_LOSS, VITAL_CARD_FACTS
from game.coach.values import Fact, Plan, Reason
from game.engine.actions import Draw, Pile
from game.engine.groups import Kind, Lack, kind_of
from game.engine.legality import refusal
from game.engine.solver import best_arrangement
from game.engine.view import View, has_drawn
from game.hand.near_groups import faces_for_a_pure_sequence

MANY_PICKUPS, NEAR_WIN_DISTANCE, FEW_CARDS_LEFT = 2, 2, 10
MANY_MAKERS_OF_PURE, JUNK_DISTANCE = 5, 4


def why_drop(view: View, plan: Plan, playing_on: Fact) -> tuple[Reason, Reason]:
    """What is wrong with the hand, and then why playing on is not worth the risk.

    `playing_on` is the reason for the move that she would make without a drop.
    """
    makers = faces_for_a_pure_sequence(view.hand, view.wild, view.rules)
    can_take = not refusal(view, Draw(Pile.OPEN))
    makes_pure = plan.needs is Lack.PURE_SEQUENCE and can_take and view.open_pile[-1].face in makers
    is_open_card_vital = makes_pure or playing_on in VITAL_CARD_FACTS
    is_joker_known = view.wild is not None
    fact, has_joker = Fact.DROP_FAR, any(card.is_joker(view.wild) for card in view.hand)
    if is_open_card_vital:
        fact = Fact.DROP_EVEN_WITH_PURE if makes_pure else Fact.DROP_EVEN_WITH
    elif plan.needs is Lack.PURE_SEQUENCE:
        fact = Fact.DROP_NO_PURE if has_joker or not is_joker_known else Fact.DROP_NO_PURE_NO_JOKER
    elif plan.needs is Lack.SECOND_SEQUENCE:
        fact = Fact.DROP_NO_SECOND if has_joker else Fact.DROP_ONE_SEQUENCE
    rivals = rivals_of(view)
    keenest = max(rivals, key=lambda seat: len(view.still_held(seat)))
    threat = Reason(Fact.PLAYING_COSTS_MORE)
    if view.format.deals and view.scores[view.seat] > sorted(view.scores)[-2]:
        threat = Reason(Fact.KEEPS_THE_LEAD)
    elif (pickups := len(view.still_held(keenest))) >= MANY_PICKUPS:
        threat = Reason(Fact.RIVAL_IS_CLOSE, count=pickups, rival=keenest)
    elif (points := best_arrangement(view.hand, view.wild, view.rules).points) > view.drop_cost:
        threat = Reason(Fact.MANY_RIVALS if len(rivals) > 1 else Fact.ONE_RIVAL, points=points)
    card = view.open_pile[-1] if is_open_card_vital else None
    return Reason(fact, card, points=view.drop_cost), threat


def fault_of_drop(view: View, plan: Plan) -> Reason:
    """The best thing about the hand that was given up."""
    cost = view.drop_cost
    if view.drop_puts_out:
        return Reason(Fact.DROPS_OUT, points=cost)
    for group in plan.groups:
        if kind_of(group, view.wild, view.rules) is Kind.PURE:
            return Reason(Fact.DROPS_PURE, cards=group, points=cost)
    if plan.distance <= NEAR_WIN_DISTANCE:
        return Reason(Fact.DROPS_NEAR_WIN, points=cost)
    runs = [wait for wait in plan.near_groups if wait.is_run]
    if runs and any(card.is_joker(view.wild) for card in view.hand):
        return Reason(Fact.DROPS_JOKER, cards=runs[0].cards, points=cost)
    return Reason(Fact.DROPS, points=cost)


def why_play_on(view: View, plan: Plan, drop_saving: float) -> Reason | None:
    """Why not to drop a hand that a person might: one with no pure sequence and few jokers."""
    jokers = sum(card.is_joker(view.wild) for card in view.hand)
    is_pressed = any(len(view.still_held(seat)) >= MANY_PICKUPS for seat in rivals_of(view))
    is_pressed = is_pressed or view.closed_count <= FEW_CARDS_LEFT
    if plan.needs is not Lack.PURE_SEQUENCE or jokers > 1:
        return None
    is_tempting = is_pressed or not (jokers or has_drawn(view.events, view.seat))
    if view.drop_puts_out:
        return Reason(Fact.NO_DROP_PUTS_OUT, points=view.drop_cost) if is_tempting else None
    is_behind = view.scores[view.seat] < max(view.scores)
    if drop_saving > -MAX_LOSS and not (view.format.deals and is_behind):
        return Reason(Fact.DROP_IS_CLOSE, points=view.drop_cost)
    if not is_tempting:
        is_junk = plan.distance >= JUNK_DISTANCE and not has_drawn(view.events, view.seat)
        return Reason(Fact.NO_DROP_JOKER) if is_junk and drop_saving < 0 else None
    if not view.format.deals and len(plan.groups) > 1:
        return Reason(Fact.NO_DROP_GROUPS_READY)
    makers = {face for wait in plan.near_groups if wait.is_run for face in wait.wanted}
    if not view.format.deals and len(makers) >= MANY_MAKERS_OF_PURE:
        return Reason(Fact.NO_DROP_MANY_CHANCES)
    if not view.format.deals and len(rivals_of(view)) == 1 and not is_pressed:
        return Reason(Fact.NO_DROP_ONE_RIVAL)
    if not view.format.deals:
        return Reason(Fact.NO_DROP, points=view.drop_cost)
    if drop_saving >= 0:
        return None
    return Reason(Fact.NO_DROP_BEHIND if is_behind else Fact.NO_DROP_SHORT_MATCH)
