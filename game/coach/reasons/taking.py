"""Finds the reason to take the open card, from the hand's plans without it and with it."""

from itertools import combinations, product

from msgspec.structs import replace

from game.analysis.beliefs.outs import unseen_faces
from game.coach.plans import group_it_fits, is_natural_group, ready_set_of, run_waits_of, waits_of
from game.coach.reasons.regrouping import groups_by_regrouping, new_group_with
from game.coach.reasons.winners import win_through, winning_chances
from game.coach.values import Fact, Plan, Reason
from game.engine.cards import Card, Cards, flatten
from game.engine.groups import Kind, Lack, by_height, kind_of
from game.engine.view import View
from game.hand.grouping import group_with
from game.hand.near_groups import faces_for_a_pure_sequence


def why_take(view: View, now: Plan, after: Plan) -> Reason:
    """The last resort is that the estimate favours it, which is true only if it does."""
    card = view.open_pile[-1]
    if after.distance == 0:
        return Reason(Fact.TAKE_TO_WIN, card)
    if after.thrown is None or after.thrown.face == card.face:
        return Reason(Fact.TAKE_BY_ESTIMATE, card)
    group = new_group_with(card, after.groups, now.groups)
    is_pure = kind_of(group, view.wild, view.rules) is Kind.PURE
    if now.needs is Lack.PURE_SEQUENCE and is_pure:
        return Reason(Fact.TAKE_FOR_FIRST_PURE, card, group)
    if card.is_joker(view.wild):
        return Reason(Fact.TAKE_WILD if card.rank else Fact.TAKE_JOKER, card)
    if card in after.sequence_given_up and now.needs is Lack.SECOND_SEQUENCE:
        return Reason(Fact.TAKE_FOR_SECOND, card, after.sequence_given_up)
    is_pure = kind_of(after.sequence_given_up, view.wild, view.rules) is Kind.PURE
    if card in after.sequence_given_up and is_pure:
        return Reason(Fact.TAKE_FOR_SEQUENCE, card, after.sequence_given_up)
    if now.needs is Lack.PURE_SEQUENCE and (chance := _chance_of_pure(view, card, after)):
        return chance
    if group and (reason := _why_take_for_group(view, card, group, now, after)):
        return reason
    if _wins_more(after, now):
        return _way_to_win(view, now, after)
    kept = tuple(each for each in (*flatten(after.groups), *after.loose) if each != card)
    if sequence := _pure_sequence_with(card, kept, view):
        return Reason(Fact.TAKE_FOR_SEQUENCE, card, sequence)
    partners = tuple(each for each in (*after.loose, *group) if each in now.loose)
    if ready_set := ready_set_of(card, partners, view):
        return Reason(Fact.TAKE_FOR_SET, card, ready_set)
    waits = waits_of(card, partners or after.loose, view, unseen_faces(view))
    if wait := next((each for each in waits if each.is_run), next(iter(waits), None)):
        return Reason(Fact.TAKE_FOR_NEAR_GROUP, card, wait.cards, tuple(wait.wanted))
    if card.points(view.wild) < after.thrown.points(view.wild):
        return Reason(Fact.TAKE_FOR_POINTS, card, other=after.thrown)
    return Reason(Fact.TAKE_BY_ESTIMATE, card)


def reasons_to_take(view: View, now: Plan, after: Plan) -> tuple[Reason, ...]:
    """A card that makes only a pair seems a poor gain, so any third card that it links is named."""
    reason = why_take(view, now, after)
    saves_points = now.needs is Lack.SECOND_SEQUENCE and not view.rules.sets_wait
    if reason.fact is Fact.TAKE_FOR_SET and saves_points and reason.cards in after.groups:
        return (replace(reason, fact=Fact.TAKE_FOR_SET_TO_SAVE),)
    breaks_a_pair = any(after.thrown in each.cards for each in now.near_groups)
    if reason.fact is Fact.TAKE_TO_LENGTHEN and breaks_a_pair and _wins_more(after, now):
        return (_way_to_win(view, now, after),)
    is_a_pair = reason.fact in (Fact.TAKE_FOR_NEAR_GROUP, Fact.TAKE_FOR_PURE_CHANCE)
    kept = (*after.loose, *flatten(after.groups))
    if is_a_pair and (group := _group_by_regrouping(reason, now, after, view)):
        return (Reason(Fact.TAKE_FOR_ANOTHER_GROUPING, reason.card, group),)
    for face, linked in product(reason.wanted, kept) if is_a_pair else ():
        run = (*reason.cards, linked, face)
        if len({each.suit for each in run}) == 1 and is_natural_group(run):
            cards = tuple(by_height(run).values())
            return reason, Reason(Fact.TAKE_FOR_LONG_RUN, reason.card, cards, (face,))
    if (
        reason.fact is Fact.TAKE_FOR_PURE_CHANCE
        and reason.card
        and (ready := ready_set_of(reason.card, kept, view))
    ):
        return reason, Reason(Fact.ALSO_MAKES_A_SET, reason.card, ready)
    return (reason,)


def _wins_more(after: Plan, now: Plan) -> bool:
    return now.needs is not Lack.PURE_SEQUENCE and winning_chances(after) > winning_chances(now)


def _way_to_win(view: View, now: Plan, after: Plan) -> Reason:
    reason = win_through(view.open_pile[-1], Fact.TAKE_FOR_A_WIN, after, now, view)
    return replace(reason, other=after.thrown)


def _group_by_regrouping(pair: Reason, now: Plan, after: Plan, view: View) -> Cards:
    """A group that the card makes at once, which a player would see before the pair it is in."""
    card = view.open_pile[-1]
    awaited = {face for wait in now.near_groups if wait.is_run for face in wait.wanted}
    if pair.fact is Fact.TAKE_FOR_PURE_CHANCE and not {*pair.wanted} <= awaited:
        return ()  # A new way to the pure sequence matters more than any other group.
    groups = groups_by_regrouping(card, after, view)
    for group in after.groups:
        jokers = [each for each in group if each.is_joker(view.wild)]
        groups += [(*pair.cards, joker) for joker in jokers[1:]]
    return next(iter(groups), ())


def _chance_of_pure(view: View, card: Card, after: Plan) -> Reason | None:
    """The card's likeliest pair for the pure sequence that the hand would still lack."""
    if after.needs is Lack.PURE_SEQUENCE:
        for wait in run_waits_of(card, after.groups, after.loose, after.needs, view):
            if wait.wanted.keys() <= faces_for_a_pure_sequence(wait.cards, view.wild, view.rules):
                return Reason(Fact.TAKE_FOR_PURE_CHANCE, card, wait.cards, tuple(wait.wanted))
    return None


def _pure_sequence_with(card: Card, cards: Cards, view: View) -> Cards:
    """A pure sequence of the card and two others, in which a wild card stands for itself."""
    trios = (tuple(by_height((*pair, card)).values()) for pair in combinations(cards, 2))
    pure = (each for each in trios if kind_of(each, view.wild, view.rules) is Kind.PURE)
    return next((each for each in pure if _jokers_in(each, view)), ())


def _why_take_for_group(
    view: View, card: Card, group: Cards, now: Plan, after: Plan
) -> Reason | None:
    kind = kind_of(group, view.wild, view.rules)
    rest = tuple(other for other in group if other.face != card.face)
    naturals = [other for other in rest if not other.is_joker(view.wild)]
    old_group = group_with(naturals[0], now.groups) if naturals else ()
    is_same_group = bool(old_group) and {*naturals} <= {*old_group}
    was_run = kind_of(old_group, view.wild, view.rules).is_sequence
    is_same_kind = is_same_group and was_run == kind.is_sequence
    if is_same_kind and _jokers_in(group, view) < _jokers_in(old_group, view):
        return Reason(Fact.TAKE_TO_FREE_JOKER, card, group)
    if now.needs is Lack.SECOND_SEQUENCE is not after.needs and kind.is_sequence:
        return Reason(Fact.TAKE_FOR_SECOND, card, group)
    if is_same_group and group_it_fits(card, (old_group,), view):
        freed = [each for each in old_group if each not in group]
        if freed and (other_group := group_with(freed[0], after.groups)):
            return Reason(Fact.TAKE_TO_FREE_CARD, card, group, other=freed[0], others=other_group)
        return None if freed else Reason(Fact.TAKE_TO_LENGTHEN, card, old_group)
    if not {*rest} <= {*now.loose}:
        # If a joker only moves from one pair to another, the new pair is the real gain.
        only_pairs = _jokers_in(group, view) and len(after.loose) >= len(now.loose) - 1
        is_a_gain = after.distance < now.distance and not only_pairs
        if not is_a_gain:
            return None
        were_loose = (each for each in after.groups if each != group and {*each} & {*now.loose})
        second = next(were_loose, ())
        return Reason(
            Fact.TAKE_FOR_TWO_GROUPS if second else Fact.TAKE_TO_REGROUP, card, group, others=second
        )
    return Reason(Fact.TAKE_FOR_SEQUENCE if kind.is_sequence else Fact.TAKE_FOR_SET, card, group)


def _jokers_in(cards: Cards, view: View) -> int:
    return sum(card.is_joker(view.wild) for card in cards)
