"""The coach: a hint before a move and a verdict on one, from the seat's view alone."""

from game.analysis.value.grading import FINE_FROM, Grade, grade_of
from game.analysis.value.ranking import RankedMove
from game.analysis.value.stakes import cost_of
from game.coach.position import Position, position_of
from game.coach.reasons.aims import aim_of
from game.coach.reasons.drawing import why_leave, why_take
from game.coach.reasons.faults import fault_of, fault_of_declaration, fault_of_show, passes_up_a_win
from game.coach.reasons.throwing import why_hold_back, why_throw
from game.coach.values import Estimate, Fact, Hint, Reason, Verdict
from game.engine.actions import Declare, Discard, Draw, Drop, Move, Pile, Show
from game.engine.cards import Grouping
from game.engine.groups import Lack, judge
from game.engine.moves import best_show, is_wrong_declaration, points_lost_by
from game.engine.rules import MAX_POINTS
from game.engine.view import View

MIN_DROP_SAVING = 5.0
"""The coach suggests a drop only if it is expected to save at least this many points."""
MOST_ESTIMATES = 4


def hint(view: View, groups: Grouping = ()) -> Hint:
    """The move that the coach advises, with reasons, for a seat that must draw or discard.

    The reasons speak of the player's own `groups` wherever those are as good as any.
    """
    position = position_of(view).laid_as(groups)
    best = position.choice
    reasons = _reasons_for(position, best)
    if _points_saved_by_drop(position) >= MIN_DROP_SAVING:
        reasons += (Reason(Fact.OR_DROP, points=view.drop_cost),)
    return Hint(best.move, position.plan_after(best.move), reasons, _estimates(position, best))


def appraise(
    view: View, move: Move, minds_playing_on: bool = True, groups: Grouping = ()
) -> Verdict:
    """Grade a legal move. With `minds_playing_on`, not taking a clearly better drop is a fault."""
    if isinstance(move, Show):
        return _appraise_show(view, move)
    position = position_of(view).laid_as(groups)
    best, played = position.choice, position.ranked_move(move)
    if isinstance(move, Declare) and is_wrong_declaration(view, move):
        fault = fault_of_declaration(view, move.card)
        return _verdict_against(position, move, best.value + cost_of(view, MAX_POINTS), fault)
    if played is None:
        raise ValueError(f"{move} is not a legal move")
    if minds_playing_on and move != Drop() and _points_saved_by_drop(position) >= MIN_DROP_SAVING:
        return _missed_drop_verdict(position, played)
    loss = best.value - played.value
    if loss >= FINE_FROM:
        return _verdict_against(position, move, loss, fault_of(position, played))
    reasons = _reasons_for(position, best if move != Drop() else played)
    if move != Drop() and played is not best:
        reasons = Reason(Fact.AS_GOOD), *reasons
    others = [entry.value for entry in position.ranked if entry is not played]
    is_obvious = played.hand.distance == 0 or not others
    lead = 0 if is_obvious else played.value - max(others)
    return Verdict(move, move, 0, Grade.BEST, reasons, lead)


def _reasons_for(position: Position, entry: RankedMove) -> tuple[Reason, ...]:
    view, plan = position.view, position.plan_after(entry.move)
    aim = aim_of(plan, view.wild)
    match entry.move:
        case Declare(card):
            return (Reason(Fact.DECLARE, card),)
        case Discard():
            first, caution = why_throw(position, entry), why_hold_back(position, entry)
            if caution:
                needs_pure = plan.needs is Lack.PURE_SEQUENCE
                return (first, caution, aim) if aim and needs_pure else (first, caution)
        case Draw(Pile.OPEN):
            first = why_take(position)
        case Draw():
            first = why_leave(position)
        case _:
            first = Reason(Fact.DROP_IS_SOUND, points=view.drop_cost)
    if aim is None or (aim.fact is Fact.KEEP_NEAR_GROUP and aim.cards == first.cards):
        return (first,)
    return first, aim


def _verdict_against(position: Position, move: Move, loss: float, fault: Reason) -> Verdict:
    best = position.choice
    # The loss is graded before rounding, so that the grade agrees with the reason given.
    grade = Grade.MISTAKE if isinstance(move, Declare) else grade_of(loss)
    if grade is Grade.FINE and passes_up_a_win(position, move):
        grade = Grade.INACCURACY
    reasons = fault, *_reasons_for(position, best)
    return Verdict(move, best.move, round(max(loss, 0), 3), grade, reasons)


def _missed_drop_verdict(position: Position, played: RankedMove) -> Verdict:
    view = position.view
    loss = round(_points_saved_by_drop(position) + max(position.choice.value - played.value, 0), 3)
    aim = aim_of(position.plan(), view.wild)
    reasons = Reason(Fact.PLAYS_ON, points=view.drop_cost), *filter(None, [aim])
    return Verdict(played.move, Drop(), loss, grade_of(loss), reasons)


def _appraise_show(view: View, move: Show) -> Verdict:
    """Grade a loser's show by exactly how many points a better grouping would have saved."""
    lost = points_lost_by(view, move)
    if not lost:
        return Verdict(move, move, 0, Grade.BEST, (Reason(Fact.AS_GOOD),))
    fault = fault_of_show(view, judge(move.groups, view.wild, view.rules), lost)
    return Verdict(move, best_show(view), lost, grade_of(lost), (fault,))


def _points_saved_by_drop(position: Position) -> float:
    return position.dropping.value - position.choice.value if position.dropping else 0


def _estimates(position: Position, first: RankedMove) -> tuple[Estimate, ...]:
    entries = [first, *position.ranked, *filter(None, [position.dropping])]
    values = {entry.move: entry.value for entry in entries}
    return tuple(map(Estimate, values, values.values()))[:MOST_ESTIMATES]
