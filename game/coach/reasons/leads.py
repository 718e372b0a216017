"""How far a move's estimate must lead the plain move's, in points, for the coach to advise it."""

from math import inf

from game.analysis.value.grading import INACCURACY_FROM
from game.coach.reasons.leaving import why_leave
from game.coach.reasons.plain_discard import IN_GROUP, LOOSE, NEEDED
from game.coach.reasons.taking import why_take
from game.coach.values import KEEPS_FOR_A_WIN, TAKES_FOR_A_WIN, Fact, Plan, Reason
from game.engine.groups import Lack
from game.engine.view import View

LEAD_FOR_A_REASON, LEAD_FOR_AN_ODD_MOVE = 0.75, 1.75
MAX_LOSS = INACCURACY_FROM - 0.1
"""The most that the coach gives up for a plain move, so that her move is never an inaccuracy."""
VITAL_CARD_FACTS = Fact.TAKE_JOKER, Fact.TAKE_WILD, Fact.TAKE_FOR_FIRST_PURE, Fact.TAKE_FOR_SECOND


def lead_needed_to_throw(use: int, reason: Reason | None) -> float:
    """`use` is how much the hand is using the card, and `reason` why the plain discard stays."""
    if reason is None or use == NEEDED:
        return inf
    is_for_a_win = reason.fact in KEEPS_FOR_A_WIN
    if use == IN_GROUP:
        return LEAD_FOR_AN_ODD_MOVE if is_for_a_win else inf
    if use != LOOSE and not is_for_a_win:
        return LEAD_FOR_AN_ODD_MOVE
    return 0 if reason.fact is Fact.KEEP_FROM_RIVAL else LEAD_FOR_A_REASON


def lead_needed_to_take(view: View, now: Plan, after: Plan) -> float:
    """The lead of the open card over the deck. It is negative where a person would take it."""
    needed = _lead_for_its_use(view, now, after)
    # With no other reason to leave the card, she may not go against the estimate.
    return min(needed, 0) if why_leave(view, now).fact is Fact.LEAVE_BY_ESTIMATE else needed


def _lead_for_its_use(view: View, now: Plan, after: Plan) -> float:
    reason, needs_run = why_take(view, now, after), now.needs is not Lack.ALL_GROUPED
    if reason.fact in (Fact.TAKE_FOR_POINTS, Fact.TAKE_BY_ESTIMATE):
        return MAX_LOSS
    if reason.fact in (Fact.TAKE_FOR_NEAR_GROUP, Fact.TAKE_FOR_PURE_CHANCE):
        is_open_run = reason.cards[0].suit == reason.cards[1].suit and len(reason.wanted) > 1
        return LEAD_FOR_AN_ODD_MOVE if is_open_run else MAX_LOSS
    if reason.fact in (Fact.TAKE_TO_REGROUP, Fact.TAKE_FOR_TWO_GROUPS, *TAKES_FOR_A_WIN):
        if after.thrown not in now.loose:
            return MAX_LOSS
        return LEAD_FOR_AN_ODD_MOVE if needs_run else LEAD_FOR_A_REASON
    if reason.fact in VITAL_CARD_FACTS or why_leave(view, now).fact is Fact.LEAVE_BY_ESTIMATE:
        return -MAX_LOSS
    # The card makes a group. Whether a person takes it depends on whether that saves points yet.
    if now.needs is Lack.PURE_SEQUENCE:
        return MAX_LOSS
    return LEAD_FOR_A_REASON if needs_run and view.rules.sets_wait else -LEAD_FOR_AN_ODD_MOVE
