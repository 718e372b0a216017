"""The coach: a hint before a move and a verdict on one, from the seat's view alone."""

from msgspec.structs import replace

from game.analysis.value.grading import FINE_FROM, Grade, grade_of
from game.analysis.value.ranking import RankedMove
from game.analysis.value.stakes import cost_of
from game.coach.reasons.aims import aim_of
from game.coach.reasons.dropping import why_drop, why_play_on
from game.coach.reasons.faults import fault_of, fault_of_declaration, fault_of_show, passes_up_a_win
from game.coach.reasons.leaving import why_leave
from game.coach.reasons.position import Position, position_of
from game.coach.reasons.taking import reasons_to_take
from game.coach.reasons.throwing import level_discard, why_throw
from game.coach.values import TAKES_FOR_A_WIN, Estimate, Fact, Hint, Plan, Reason, Verdict
from game.engine.actions import Declare, Discard, Draw, Drop, Move, Pile, Show
from game.engine.cards import Cards, Grouping, faces_of, flatten
from game.engine.groups import Lack, judge
from game.engine.moves import best_show, is_wrong_declaration, points_lost_by
from game.engine.rules import MAX_POINTS
from game.engine.view import View
from game.hand.near_groups import faces_for_a_pure_sequence

MIN_DROP_SAVING = 5.0
"""The coach suggests a drop only if it is expected to save at least this many points."""
MOST_ESTIMATES = 4
_NEED_NO_OTHER_GROUPING = (
    Fact.TAKE_TO_REGROUP,
    Fact.TAKE_FOR_TWO_GROUPS,
    Fact.TAKE_TO_LENGTHEN,
    Fact.TAKE_FOR_ANOTHER_GROUPING,
    Fact.TAKE_FOR_SECOND,
    Fact.TAKE_BY_ESTIMATE,
    Fact.LEAVE_BREAKS_GROUP,
    Fact.LEAVE_MOVES_JOKER,
)
"""These reasons already weigh a regrouping, so a word on another one would confuse."""


def hint(view: View, groups: Grouping = ()) -> Hint:
    """The one move that the coach advises, with reasons, for a seat that must draw or discard.

    The reasons speak of the player's own `groups` wherever those are as good as any.
    """
    position = position_of(view).laid_as(groups)
    best = position.choice
    plan, reasons = position.plan_after(best.move), _reasons_for(position, best)
    if position.dropping and not _should_drop(position):
        note = why_play_on(view, plan, position.dropping.value - position.ranked[0].value)
        reasons += (note,) if note else ()
    reasons = tuple(_as_for_pure(reason, plan, view) for reason in reasons)
    reasons += _aim_to_add(reasons, plan, view)
    playing_on = Hint(best.move, plan, reasons, _estimates(position, best, reasons))
    if not _should_drop(position):
        return playing_on
    plays = tuple(each for each in playing_on.estimates if each.move != Drop())
    instead = replace(playing_on, estimates=plays, is_instead_of_a_drop=True)
    return Hint(Drop(), position.plan(), _why_drop(position), playing_on.estimates, instead)


def appraise(view: View, move: Move, groups: Grouping = ()) -> Verdict:
    """Grade a legal move. Playing on is graded as play, and a missed drop is only noted."""
    if isinstance(move, Show):
        return _appraise_show(view, move)
    position = position_of(view).laid_as(groups)
    best, played = position.choice, position.ranked_move(move)
    if isinstance(move, Declare) and is_wrong_declaration(view, move):
        fault = fault_of_declaration(view, move.card)
        return _verdict_against(position, move, best.value + cost_of(view, MAX_POINTS), fault)
    if played is None:
        raise ValueError(f"{move} is not a legal move")
    if (loss := best.value - played.value) >= FINE_FROM:
        verdict = _verdict_against(position, move, loss, fault_of(position, played))
    else:
        verdict = Verdict(move, move, 0, Grade.BEST, _praise_for(position, played))
    if move == Drop() or not _should_drop(position):
        return verdict
    grade = Grade.FINE if verdict.grade is Grade.BEST else verdict.grade
    return replace(verdict, grade=grade, missed_drop=_why_drop(position))


def _reasons_for(position: Position, entry: RankedMove) -> tuple[Reason, ...]:
    """Why to make the coach's move. They are all about the hand as it is before the move."""
    view = position.view
    match entry.move:
        case Declare(card):
            return (Reason(Fact.DECLARE, card),)
        case Discard():
            return _reasons_to_throw(position, entry)
        case Draw(Pile.OPEN):
            return reasons_to_take(view, position.plan(), position.plan_after(entry.move))
    return (why_leave(view, position.plan()),)


def _reasons_to_throw(position: Position, entry: RankedMove) -> tuple[Reason, ...]:
    """Why this card goes, and then why the one that a person would throw stays."""
    reason = why_throw(position, entry)
    contrast = position.why_not_plain(entry) or level_discard(position, entry)
    if contrast is None or contrast.card in reason.others:
        return (reason,)
    if (reason.fact, contrast.fact) == (Fact.THROW_ABOUT_EQUAL, Fact.IS_LEVEL):
        return (replace(reason, other=contrast.card),)
    return reason, contrast


def _as_for_pure(reason: Reason, plan: Plan, view: View) -> Reason:
    """A card that is kept for a sequence is said to be for the pure one, if that is missing."""
    if reason.fact is not Fact.KEEP_FOR_SEQUENCE or plan.needs is not Lack.PURE_SEQUENCE:
        return reason
    is_pure = {*reason.wanted} <= faces_for_a_pure_sequence(reason.cards, view.wild, view.rules)
    return replace(reason, fact=Fact.KEEP_FOR_PURE) if is_pure else reason


def _aim_to_add(reasons: tuple[Reason, ...], plan: Plan, view: View) -> tuple[Reason, ...]:
    """What the hand needs next. It names cards only where that leaves the hint easy to read."""
    aim = aim_of(plan, view, _cards_given_a_use(reasons))
    reminder = (Reason(Fact.NEED_SECOND_PLAIN),) if plan.needs is Lack.SECOND_SEQUENCE else ()
    if plan.sequence_given_up and not reminder and reasons[0].fact not in _NEED_NO_OTHER_GROUPING:
        reminder = (Reason(Fact.GROUPS_LACK_SECOND),)
    if aim is None or reasons[0].fact in (Fact.TAKE_FOR_PURE_CHANCE, *TAKES_FOR_A_WIN):
        return reminder
    if aim.fact is Fact.CAN_MAKE_SECOND and reasons[0].fact in _NEED_NO_OTHER_GROUPING:
        return ()  # One regrouping is enough for one hint.
    if plan.needs is Lack.PURE_SEQUENCE:
        if reasons[-1].fact is Fact.KEEP_FOR_PURE:
            return ()
        is_crowded = reasons[-1].fact is Fact.KEEP_FOR_SEQUENCE
        return (Reason(Fact.NEED_PURE_PLAIN) if is_crowded else aim,)
    if len(reasons) > 1:
        return reminder
    return (*reminder, aim) if aim.fact in (Fact.WINS_WITH, Fact.WINS_WITH_MORE) else (aim,)


def _cards_given_a_use(reasons: tuple[Reason, ...]) -> Cards:
    uses = (why for why in reasons if why.fact not in (Fact.LEAVE_SET, Fact.THROW_PAIR))
    return flatten((*why.cards, *why.others) for why in uses)


def _praise_for(position: Position, played: RankedMove) -> tuple[Reason, ...]:
    view, best = position.view, position.choice
    if played.move == Drop():
        lacks_pure = position.plan().needs is Lack.PURE_SEQUENCE
        fact = Fact.DROP_IS_SOUND_NO_PURE if lacks_pure else Fact.DROP_IS_SOUND
        weakness, threat = _why_drop(position)
        if _should_drop(position):
            return weakness, threat
        sound = Reason(fact, points=view.drop_cost)
        return (sound,) if threat.fact is Fact.PLAYING_COSTS_MORE else (sound, threat)
    reasons = _reasons_for(position, best)
    return reasons if played.move == best.move else (Reason(Fact.AS_GOOD), *reasons)


def _verdict_against(position: Position, move: Move, loss: float, fault: Reason) -> Verdict:
    best = position.choice
    # The loss is graded before rounding, so that the grade agrees with the reason given.
    grade = Grade.MISTAKE if isinstance(move, Declare) else grade_of(loss)
    if grade is Grade.FINE and passes_up_a_win(position, move):
        grade = Grade.INACCURACY
    why, *more = _reasons_for(position, best)
    # If she keeps a card that the player also kept, her throw makes sense only with that reason.
    kept = [each for each in more if isinstance(move, Discard) and each.card != move.card]
    reasons = fault, why, *kept
    if why.fact is Fact.LEAVE_SET and position.plan().needs not in (None, Lack.ALL_GROUPED):
        reasons = *reasons, Reason(Fact.SEQUENCES_COME_FIRST)
    return Verdict(move, best.move, round(max(loss, 0), 3), grade, reasons)


def _appraise_show(view: View, move: Show) -> Verdict:
    """Grade a loser's show by exactly how many points a better grouping would have saved."""
    lost = points_lost_by(view, move)
    if not lost:
        return Verdict(move, move, 0, Grade.BEST, (Reason(Fact.AS_GOOD),))
    fault = fault_of_show(view, judge(move.groups, view.wild, view.rules), lost)
    return Verdict(move, best_show(view), lost, grade_of(lost), (fault,))


def _why_drop(position: Position) -> tuple[Reason, ...]:
    return why_drop(position.view, position.plan(), _reasons_for(position, position.choice)[0].fact)


def _should_drop(position: Position) -> bool:
    dropping = position.dropping
    return dropping is not None and dropping.value - position.choice.value >= MIN_DROP_SAVING


def _estimates(
    position: Position, advised: RankedMove, reasons: tuple[Reason, ...]
) -> tuple[Estimate, ...]:
    """The best moves, with hers and any discard that her `reasons` weigh against it."""
    weighed = faces_of(filter(None, (card for why in reasons for card in (why.card, why.other))))
    named = [
        entry
        for entry in position.ranked
        if isinstance(entry.move, Discard) and entry.move.card.face in weighed
    ]
    entries = [advised, position.ranked[0], *filter(None, [position.dropping]), *named]
    entries += position.ranked
    values = {entry.move: entry.value for entry in entries}
    shown = [*map(Estimate, values, values.values())][:MOST_ESTIMATES]
    return tuple(sorted(shown, key=lambda estimate: -estimate.points))
