"""Finds the reason that tells the player what the hand needs next."""

from game.coach.values import Fact, Plan, Reason
from game.engine.cards import JOKER, SUITS, Cards, Wild
from game.engine.groups import Lack

MAX_WINNING_CARDS_NAMED = 4


def aim_of(plan: Plan, wild: Wild, in_use: Cards = ()) -> Reason | None:
    """What the hand should aim for next, if anything. It gives no card `in_use` a second use."""
    naturals = [card for card in plan.sequence_given_up if not card.is_joker(wild)]
    spoiled = [group for group in plan.groups if {*group} & {*plan.sequence_given_up}]
    if len(naturals) > 1 >= len(spoiled) and {*plan.sequence_given_up}.isdisjoint(in_use):
        return Reason(Fact.CAN_MAKE_SECOND, cards=plan.sequence_given_up)
    if plan.needs is not Lack.PURE_SEQUENCE and plan.distance == 1 and plan.outs:
        return _winning_cards(plan, wild)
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


def _winning_cards(plan: Plan, wild: Wild) -> Reason:
    """If any joker wins, the printed one stands for them all."""
    wilds = [face for face in plan.outs if face.is_joker(wild)]
    joker = (JOKER,) * (JOKER in plan.outs or len(wilds) == len(SUITS))
    winners = [face for face in plan.outs if not (joker and face.is_joker(wild))]
    likeliest = sorted(winners, key=lambda face: -plan.outs[face])[:MAX_WINNING_CARDS_NAMED]
    fact = Fact.WINS_WITH if len(likeliest) == len(winners) else Fact.WINS_WITH_MORE
    return Reason(fact, wanted=(*sorted(likeliest), *joker))
