"""Finds the reason that tells the player what the hand needs next."""

from game.coach.values import Fact, Plan, Reason
from game.engine.cards import Wild
from game.engine.groups import Lack

MAX_WINNING_CARDS_NAMED = 4


def aim_of(plan: Plan, wild: Wild) -> Reason | None:
    """What the hand should aim for next, or None if there is nothing worth saying."""
    near_group = plan.near_groups[0] if plan.near_groups else None
    if plan.needs is Lack.PURE_SEQUENCE and not (near_group and near_group.is_run):
        return Reason(Fact.NEED_PURE_NONE_NEAR)
    winners = tuple(face for face in plan.outs if not face.is_joker(wild))
    if plan.needs is not Lack.PURE_SEQUENCE and plan.distance == 1 and winners:
        likeliest = sorted(winners, key=lambda face: -plan.outs[face])[:MAX_WINNING_CARDS_NAMED]
        fact = Fact.WINS_WITH if len(likeliest) == len(plan.outs) else Fact.WINS_WITH_MORE
        return Reason(fact, wanted=tuple(sorted(likeliest)))
    if near_group is None or plan.distance == 0:
        return None
    fact = Fact.KEEP_NEAR_GROUP
    if plan.needs is Lack.PURE_SEQUENCE:
        fact = Fact.NEED_PURE
    elif plan.needs is Lack.SECOND_SEQUENCE and near_group.is_run:
        fact = Fact.NEED_SECOND
    return Reason(fact, cards=near_group.cards, wanted=tuple(near_group.wanted))
