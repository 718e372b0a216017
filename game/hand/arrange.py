"""The Arrange command: the cheapest grouping of a hand, as like the player's own as it can be."""

from functools import lru_cache

from game.engine.cards import HAND_SIZE, Cards, Grouping, Wild, flatten, without
from game.engine.groups import SMALLEST_GROUP, Kind, Lack, judge, kind_of, stand_ins
from game.engine.moves import spare_card, wins_without
from game.engine.rules import Rules
from game.engine.solver import best_arrangement
from game.hand.candidates import Candidate
from game.hand.choosing import choose, run_weight
from game.hand.grouping import group_with, removed
from game.hand.runs import in_order
from game.hand.sorting import by_rank, naturals_and_jokers, only_jokers

_USUAL_ORDER = Kind.PURE, Kind.IMPURE, Kind.SET, Kind.LOOSE


@lru_cache(maxsize=64)
def arranged(groups: Grouping, wild: Wild, rules: Rules, is_final: bool = False) -> Grouping:
    """The hand in order: groups and near-groups, spare jokers, then the loose cards.

    Of fourteen cards that can win, the one to put face down comes last, alone. A hand that
    `is_final` will draw no more, so it has no near-groups, and one group for all that is left.
    """
    cards = flatten(groups)
    if len(cards) > HAND_SIZE and spare_card(cards, wild, rules):
        return _to_declare(groups, wild, rules)
    chosen = choose(groups, wild, rules, is_final)
    made = _in_hand_order(_with_stand_ins(chosen, groups, wild, rules), groups, wild, rules)
    naturals, jokers = naturals_and_jokers(_excluding(cards, made), wild)
    if jokers and not naturals and best_arrangement(cards, wild, rules).valid:
        return _with_every_joker(made, jokers, groups, wild, rules)
    if len(jokers) >= SMALLEST_GROUP and {*jokers} in map(set, groups):
        # Spare jokers that the player has made a group of keep their place, like any group.
        made, jokers = _in_hand_order((*made, jokers), groups, wild, rules), ()
    junk = flatten(by_rank(naturals, wild))
    rest = ((*junk, *jokers),) if is_final else (jokers, junk)
    return tuple(_as_the_player_has_it(group, groups) for group in (*made, *rest) if group)


def groups_kept(before: Grouping, after: Grouping, wild: Wild, rules: Rules) -> list[Cards]:
    """The finished groups of `before` whose cards, stand-ins aside, share a group in `after`."""
    finished = [{*group} for group in after if kind_of(group, wild, rules) is not Kind.LOOSE]
    return [
        group
        for group in before
        if kind_of(group, wild, rules) is not Kind.LOOSE
        and any({*group} - {*stand_ins(group, wild, rules)} <= new for new in finished)
    ]


def _to_declare(groups: Grouping, wild: Wild, rules: Rules) -> Grouping:
    """The winning grouping that keeps the most finished groups, with its spare card last."""
    finished = groups_kept(groups, groups, wild, rules)
    cards, grouped = flatten(groups), flatten(finished)
    best: Grouping = ()
    most_kept = -1
    for card in sorted(cards, key=lambda card: (card in grouped, -card.points(wild), card)):
        if most_kept < len(finished) and wins_without(cards, card, wild, rules):
            choice = arranged(removed(groups, card), wild, rules)
            if (kept := len(groups_kept(groups, choice, wild, rules))) > most_kept:
                best, most_kept = (*choice, (card,)), kept
    return best


def _with_stand_ins(
    chosen: tuple[Candidate, ...], laid: Grouping, wild: Wild, rules: Rules
) -> Grouping:
    """Each candidate with its jokers. A joker stays with the cards that it lay with, if it can."""
    used = tuple(each.cards for each in chosen)
    free = list(naturals_and_jokers(_excluding(flatten(laid), used), wild)[1])
    as_laid = flatten(laid).index
    groups = [[*each.cards] if each.is_run else sorted(each.cards, key=as_laid) for each in chosen]
    for only_own in (True, False):
        for group, each in zip(groups, chosen, strict=True):
            own = flatten(group_with(card, laid) for card in each.cards)
            for joker in [joker for joker in free if joker in own or not only_own]:
                if len(group) < len(each.cards) + each.stand_ins:
                    group.append(joker)
                    free.remove(joker)
    return tuple(in_order(tuple(group), wild, rules) for group in groups)


def _in_hand_order(made: Grouping, laid: Grouping, wild: Wild, rules: Rules) -> Grouping:
    """The groups that the player had, in their order up to the last finished one, then the rest."""
    kinds = {group: kind_of(group, wild, rules) for group in made}
    index_of: dict[Cards, int] = {}
    for index, old in enumerate(laid):
        for group in made:
            if {*old} == {*group} or _is_kept_in(old, group, wild, rules):
                index_of.setdefault(group, index)
    finished = (index_of[group] for group in index_of if kinds[group] is not Kind.LOOSE)
    last_finished = max(finished, default=-1)
    has_pure = Kind.PURE in kinds.values()

    def order(group: Cards) -> tuple[int, ...]:
        index, kind = index_of.get(group, len(laid)), kinds[group]
        is_run = kind is Kind.LOOSE and group[0].suit == group[-1].suit
        usual = -1 if is_run and not has_pure else _USUAL_ORDER.index(kind)
        return (
            (0, index) if index <= last_finished else (1, usual, index, -is_run * run_weight(group))
        )

    return tuple(sorted(made, key=order))


def _is_kept_in(old: Cards, new: Cards, wild: Wild, rules: Rules) -> bool:
    """Jokers alone would count as kept in any group, since they are all stand-ins."""
    return not only_jokers(old, wild) and bool(groups_kept((old,), (new,), wild, rules))


def _with_every_joker(
    made: Grouping, jokers: Cards, laid: Grouping, wild: Wild, rules: Rules
) -> Grouping:
    """A winning hand, with its spare jokers added to groups where they spoil nothing."""
    for joker in jokers:
        if judge((*made, jokers), wild, rules).valid:
            break
        own, jokers = {*group_with(joker, laid)}, without(jokers, joker)
        for group in sorted(made, key=own.isdisjoint):
            grown = [(*each, joker) if each == group else each for each in made]
            if not {*judge(grown, wild, rules).lacks} - {Lack.SECOND_SEQUENCE}:
                made = tuple(in_order(each, wild, rules) for each in grown)
                break
        else:  # The player's one long pure sequence must be split, so that half can take a joker.
            return best_arrangement(flatten(laid), wild, rules).grouping
    return tuple(_as_the_player_has_it(group, laid) for group in (*made, jokers) if group)


def _as_the_player_has_it(group: Cards, laid: Grouping) -> Cards:
    """The group in the player's own order, if they have one of the same cards."""
    return next((old for old in laid if {*old} == {*group}), group)


def _excluding(cards: Cards, groups: Grouping) -> Cards:
    taken = flatten(groups)
    return tuple(card for card in cards if card not in taken)
