"""Finds the reason that tells the player what the hand needs next."""

from game.coach.reasons.regrouping import pure_sequences_in
from game.coach.reasons.winners import how_to_win
from game.coach.values import Fact, Plan, Reason
from game.engine.cards import JOKER, Cards
from game.engine.groups import Lack
from game.engine.view import View


def aim_of(plan: Plan, view: View, in_use: Cards = ()) -> Reason | None:
    """What the hand should aim for next, if anything. It gives no card `in_use` a second use."""
    naturals = [card for card in plan.sequence_given_up if not card.is_joker(view.wild)]
    spoiled = [group for group in plan.groups if {*group} & {*plan.sequence_given_up}]
    is_plain = len(naturals) > 1 >= len(spoiled) and not pure_sequences_in(spoiled, view)
    if is_plain and {*plan.sequence_given_up}.isdisjoint(in_use):
        return Reason(Fact.CAN_MAKE_SECOND, cards=plan.sequence_given_up)
    if plan.needs is not Lack.PURE_SEQUENCE and plan.distance == 1 and plan.outs:
        return how_to_win(plan, view)
    if plan.needs not in (Lack.PURE_SEQUENCE, Lack.SECOND_SEQUENCE):
        return None
    lacks_pure = plan.needs is Lack.PURE_SEQUENCE
    for wait in plan.near_groups:
        if wait.is_run and {*wait.cards}.isdisjoint(in_use):
            fact = Fact.NEED_PURE if lacks_pure else Fact.NEED_SECOND
            return Reason(
                fact, cards=wait.cards, wanted=(*wait.wanted, *(JOKER,) * (not lacks_pure))
            )
    return Reason(Fact.NEED_PURE_PLAIN if lacks_pure else Fact.NEED_SECOND_PLAIN)
