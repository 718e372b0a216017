"""A hand as a person reads it: finished groups, near-groups, what they need, and loose cards."""

from functools import lru_cache
from itertools import combinations, pairwise

from msgspec.structs import replace

from game.analysis.beliefs.outs import live_outs, unseen_faces
from game.coach.values import NearGroup, Plan, Wanted
from game.engine.cards import FACES, JOKER, Card, Cards, Grouping, Wild, faces_of, flatten, without
from game.engine.groups import Arrangement, Kind, Lack, by_height, kind_of
from game.engine.rules import CLASSIC, Rules
from game.engine.solver import best_arrangement
from game.engine.view import View
from game.hand.arrange import arranged
from game.hand.grouping import group_with
from game.hand.labels import is_near_group


@lru_cache(maxsize=64)
def plan_of(view: View, thrown: Card | None = None, offered: Card | None = None) -> Plan:
    """Read the seat's hand, less `thrown`. The open card `offered` counts as still obtainable."""
    cards = view.hand if thrown is None else without(view.hand, thrown)
    wild, rules, unseen = view.wild, view.rules, unseen_faces(view)
    if offered is not None:
        unseen[offered.face] = unseen.get(offered.face, 0) + 1
    groups, needs = finished_groups(cards, wild, rules), first_lack(cards, wild, rules)
    candidates = (g for g in arranged(cards, wild, rules) if is_near_group(g, wild, rules))
    near_groups = [_best_pair(g, unseen) for g in candidates if all(c.points(wild) for c in g)]
    needs_run = needs is not Lack.ALL_GROUPED
    near_groups.sort(key=lambda each: (needs_run and not each.is_run, -each.chances))
    if needs is Lack.PURE_SEQUENCE:
        near_sets = [each for each in near_groups if not each.is_run]
        near_groups = _pure_near_groups(view, cards, unseen) + near_sets
    distance, outs = live_outs(view, cards, unseen)
    return Plan(
        thrown=thrown,
        groups=groups,
        loose=tuple(card for card in cards if card not in flatten(groups)),
        near_groups=tuple(near_group for near_group in near_groups if near_group.wanted),
        needs=needs,
        distance=distance,
        outs=outs,
    )


def finished_groups(cards: Cards, wild: Wild, rules: Rules) -> Grouping:
    groups = arranged(tuple(sorted(cards)), wild, rules)
    return tuple(group for group in groups if kind_of(group, wild, rules) is not Kind.LOOSE)


def arrange_sequences_first(cards: Cards, wild: Wild, rules: Rules) -> Arrangement:
    """The cheapest arrangement under a rule that makes it favour having two sequences."""
    return best_arrangement(cards, wild, replace(rules, sets_need_two_sequences=True))


def first_lack(cards: Cards, wild: Wild, rules: Rules) -> Lack | None:
    return next(iter(arrange_sequences_first(cards, wild, rules).lacks), None)


def near_group_of(cards: Cards, unseen: Wanted) -> NearGroup:
    is_run = cards[0].suit == cards[1].suit
    ordered = tuple(by_height(cards).values()) if is_run else cards
    wanted = {face: unseen[face] for face in fillers(cards) if face in unseen}
    return NearGroup(ordered, wanted, is_run)


def _best_pair(near_group: Cards, unseen: Wanted) -> NearGroup:
    """The two neighbours in a near-group that the most unseen cards complete: 3 4 of 3 4 6."""
    pairs = (near_group_of(pair, unseen) for pair in pairwise(near_group))
    return max(pairs, key=lambda near_group: near_group.chances)


@lru_cache(maxsize=1024)
def fillers(cards: Cards) -> Cards:
    """The faces that would complete these cards as a group with no card used as a joker."""
    related = (face for face in FACES if face.suit == cards[0].suit or face.rank == cards[0].rank)
    found = [face for face in related if is_natural_group((*cards, face))]
    return tuple(sorted(found, key=lambda face: face.rank < 2 and cards[0].rank > 7))


def is_natural_group(cards: Cards) -> bool:
    return kind_of(cards, None, CLASSIC) is not Kind.LOOSE


def partners_of(card: Card, cards: Cards, view: View) -> Cards:
    """Those of `cards` that could share a group of three with `card`, jokers excepted."""
    naturals = (other for other in cards if other.points(view.wild))
    return tuple(other for other in naturals if is_natural_group((card, other, JOKER)))


def group_it_fits(card: Card, groups: Grouping, view: View) -> Cards:
    fits = (g for g in groups if kind_of((*g, card), view.wild, view.rules) is not Kind.LOOSE)
    return next(fits, ())


def _pure_near_groups(view: View, cards: Cards, unseen: Wanted) -> list[NearGroup]:
    """Pairs one card from a pure sequence, likeliest first, less any that add no new out."""

    def is_pure(*run: Card) -> bool:
        return kind_of(run, view.wild, view.rules) is Kind.PURE

    near_groups = []
    for pair in combinations(sorted(cards), 2):
        if pair[0].suit == pair[1].suit and pair[0].rank and fillers(pair):
            near_group = near_group_of(pair, unseen)
            wanted = {face: n for face, n in near_group.wanted.items() if is_pure(*pair, face)}
            near_groups.append(replace(near_group, wanted=wanted))
        elif (face := pair[0].face) == pair[1].face and face in unseen and is_pure(*pair, face):
            near_groups.append(NearGroup(pair, {face: unseen[face]}, is_run=True))
    near_groups.sort(key=lambda g: (-g.chances, sum(c.is_joker(view.wild) for c in g.cards)))
    kept: list[NearGroup] = []
    for near_group in near_groups:
        if near_group.wanted.keys() - {face for other in kept for face in other.wanted}:
            kept.append(near_group)
    return kept


def broken_group(view: View, card: Card) -> Cards:
    """The finished group that discarding `card` destroys, or () if the rest regroup as well."""
    wild, rules, kept = view.wild, view.rules, without(view.hand, card)
    before, after = (finished_groups(cards, wild, rules) for cards in (view.hand, kept))
    group = group_with(card, before)
    if not group or card.face in faces_of(other for other in kept if other not in group):
        return ()

    def sizes(groups: Grouping) -> tuple[int, int]:
        return len(flatten(groups)), len(flatten(filter(is_natural_group, groups)))

    lost = max(was - now for was, now in zip(sizes(before), sizes(after), strict=True))
    return group if lost > 1 and kind_of(without(group, card), wild, rules) is Kind.LOOSE else ()
