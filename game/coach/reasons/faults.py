"""Finds what is wrong with the player's move when the coach would have made another."""

from msgspec.structs import replace

from game.analysis.beliefs.outs import unseen_faces
from game.analysis.value.grading import INACCURACY_FROM
from game.analysis.value.ranking import RankedMove
from game.coach.plans import broken_group, reading_of
from game.coach.reasons.dropping import fault_of_drop
from game.coach.reasons.keeping import POINTS_APART, why_keep, why_risky
from game.coach.reasons.position import Position
from game.coach.reasons.winners import win_through, winning_chances
from game.coach.values import KEEPS_FOR_A_WIN, Fact, Plan, Reason
from game.engine.actions import Declare, Discard, Draw, Move, Pile
from game.engine.cards import Card, Cards, faces_of, without
from game.engine.groups import Arrangement, Kind, Lack, kind_of
from game.engine.rules import MAX_POINTS
from game.engine.view import View
from game.hand.grouping import group_with
from game.hand.near_groups import faces_for_a_pure_sequence
from game.hand.reading import read

_LOSS_OF_USE = {
    Fact.KEEP_FOR_SEQUENCE: Fact.BREAKS_NEAR_GROUP,
    Fact.KEEP_FOR_SET: Fact.BREAKS_NEAR_GROUP,
    Fact.KEEP_TO_JOIN: Fact.LOSES_A_LINK,
}
_DECLARES_WITHOUT = {
    Lack.PURE_SEQUENCE: Fact.DECLARES_WITHOUT_PURE,
    Lack.SECOND_SEQUENCE: Fact.DECLARES_WITHOUT_SECOND,
    Lack.ALL_GROUPED: Fact.DECLARES_WITH_LOOSE,
}


def passes_up_a_win(position: Position, move: Move) -> bool:
    """Whether the move passes up a sure win, which is a fault however small the estimated loss."""
    best, played = position.choice, position.ranked_move(move)
    if isinstance(move, Draw) and played:
        return best.move == Draw(Pile.OPEN) and best.hand.distance == 0 < played.hand.distance
    return isinstance(move, Discard) and isinstance(best.move, Declare)


def fault_of(position: Position, played: RankedMove) -> Reason:
    view = position.view
    match played.move:
        case Draw(pile):
            if passes_up_a_win(position, played.move):
                return Reason(Fact.PASSES_UP_WINNING_CARD, view.open_pile[-1])
            if position.choice.value - played.value < INACCURACY_FROM:
                return Reason(Fact.NEARLY_AS_GOOD)
            fact = Fact.WASTES_DRAW if pile is Pile.OPEN else Fact.PASSES_UP_CARD
            return Reason(fact, view.open_pile[-1])
        case Discard(card):
            return _fault_of_discard(position, played, card)
    if position.choice.value - played.value < INACCURACY_FROM and not view.drop_puts_out:
        return Reason(Fact.NEARLY_AS_GOOD)
    return fault_of_drop(view, position.plan())


def _fault_of_discard(position: Position, played: RankedMove, card: Card) -> Reason:
    view, best = position.view, position.choice
    spare = position.card_thrown_by(best)
    if isinstance(best.move, Declare):
        return Reason(Fact.PASSES_UP_WIN, card)
    feeding = why_risky(view, position.next_player, played, best, Fact.HELPS_RIVAL)
    if best.value - played.value < INACCURACY_FROM:
        return feeding or Reason(Fact.NEARLY_AS_GOOD)
    if fault := _damage_to_hand(position, card, spare) or feeding:
        return fault
    keeping, throwing = position.plan(spare), position.plan(card)
    use = why_keep(view, card, keeping, throwing)
    if use and use.fact in KEEPS_FOR_A_WIN:
        return win_through(card, Fact.LOSES_WINNING_CARDS, keeping, throwing, view)
    if use and use.fact in _LOSS_OF_USE:
        return replace(use, fact=_LOSS_OF_USE[use.fact])
    is_costlier = spare.points(view.wild) - card.points(view.wild) >= POINTS_APART
    if is_costlier and played.hand.points > best.hand.points:
        return Reason(Fact.KEEPS_POINTS, card, other=spare, points=spare.points(view.wild))
    return Reason(Fact.LOSES_USEFUL_CARD, card, other=spare)


def _damage_to_hand(position: Position, card: Card, spare: Card) -> Reason | None:
    """What the hand loses by discarding `card` instead of the better discard, `spare`."""
    view, plan, left = position.view, position.plan(spare), position.plan(card)
    group = group_with(card, plan.groups)
    if left.needs is Lack.PURE_SEQUENCE and plan.needs is not Lack.PURE_SEQUENCE and group:
        return Reason(Fact.BREAKS_ONLY_PURE, card, group)
    if card.is_joker(view.wild) and not spare.is_joker(view.wild):
        return Reason(Fact.LOSES_JOKER, card)
    if card.face in faces_of(without(view.hand, card)):
        return None
    if group and plan.needs is Lack.PURE_SEQUENCE and (pair := _lost_pair(view, card, group)):
        return Reason(Fact.BREAKS_PURE_NEAR_GROUP, card, pair)
    is_whole = group and kind_of(without(group, card), view.wild, view.rules) is not Kind.LOOSE
    if is_whole:
        return Reason(Fact.SHORTENS_GROUP, card, group) if spare in left.loose else None
    points_added = _loose_points(left, view) - _loose_points(plan, view)
    if group and (broken_group(view, card, position.groups) or points_added >= POINTS_APART):
        return Reason(Fact.BREAKS_GROUP, card, group)
    if winning_chances(plan) > winning_chances(left):
        return win_through(card, Fact.LOSES_WINNING_CARDS, plan, left, view)
    still_wanted = {face for near_group in left.near_groups for face in near_group.wanted}
    for near_group in plan.near_groups:
        if card in near_group.cards and near_group.wanted.keys() - still_wanted:
            is_pure = near_group.is_run and plan.needs is Lack.PURE_SEQUENCE
            fact = Fact.BREAKS_PURE_NEAR_GROUP if is_pure else Fact.BREAKS_NEAR_GROUP
            return Reason(fact, card, near_group.cards, tuple(near_group.wanted))
    return Reason(Fact.BREAKS_GROUP, card, group) if group else None


def _loose_points(plan: Plan, view: View) -> int:
    return sum(card.points(view.wild) for card in plan.loose)


def _lost_pair(view: View, card: Card, group: Cards) -> Cards:
    """The card and a neighbour in its group, if only they wait for some card to make it pure."""
    rest = without(group, card)
    lost = unseen_faces(view).keys() - faces_for_a_pure_sequence(rest, view.wild, view.rules)
    pairs = (tuple(each for each in group if each in (card, other)) for other in rest)
    return next(
        (pair for pair in pairs if lost & faces_for_a_pure_sequence(pair, view.wild, view.rules)),
        (),
    )


def fault_of_declaration(view: View, card: Card) -> Reason:
    hand = reading_of(view, thrown=card)
    need = hand.needs
    if view.wild is None and need is not Lack.PURE_SEQUENCE:
        return Reason(Fact.DECLARES_UNSEEN, points=MAX_POINTS)
    if need is None:
        return Reason(Fact.DECLARES_BADLY_GROUPED, points=MAX_POINTS)
    # The cheapest grouping may leave no card over, by giving up the second sequence.
    with_two = read(hand.groups, view.wild, replace(view.rules, all_need_two_sequences=True))
    left_over = with_two.final.loose if need is Lack.ALL_GROUPED else ()
    return Reason(_DECLARES_WITHOUT[need], cards=left_over, points=MAX_POINTS)


def fault_of_show(view: View, shown: Arrangement, points_lost: int) -> Reason:
    """The reason against a costly show, which names a group that the player failed to make."""
    made = [faces_of(group.cards) for group in shown.groups]
    groups = reading_of(view, shown.grouping).final.finished
    missed = (group for group in groups if faces_of(group) not in made)
    return Reason(Fact.SHOWS_BADLY_GROUPED, cards=next(missed, groups[0]), points=points_lost)
