"""The reading of a hand, joined with what the seat knows of the cards that it may yet draw."""

from functools import lru_cache
from itertools import combinations, pairwise

from game.analysis.beliefs.outs import live_outs, unseen_faces
from game.coach.values import Plan, Wait, Wanted
from game.engine.cards import JOKER, Card, Cards, Grouping, faces_of, flatten, without
from game.engine.groups import Kind, Lack, by_height, kind_of
from game.engine.rules import CLASSIC, Rules
from game.engine.view import View
from game.hand.grouping import group_with
from game.hand.near_groups import completing_faces, faces_for_a_pure_sequence
from game.hand.reading import Reading, read_ungrouped
from game.hand.sorting import only_jokers


def reading_of(view: View, groups: Grouping = (), thrown: Card | None = None) -> Reading:
    """The seat's hand less `thrown`, in the player's groups if they are given."""
    cards = view.hand if thrown is None else without(view.hand, thrown)
    return read_ungrouped(cards, view.wild, view.rules, groups)


@lru_cache(maxsize=64)
def plan_of(
    view: View, thrown: Card | None = None, groups: Grouping = (), offered: Card | None = None
) -> Plan:
    """The plan for the hand less `thrown`. The open card `offered` counts as still obtainable."""
    hand, unseen = reading_of(view, groups, thrown).best, obtainable_faces(view, offered)
    waits = [
        _best_pair(each.cards, unseen, view.rules) for each in hand.near_groups if each.waits_for
    ]
    needs_run = hand.needs is not Lack.ALL_GROUPED
    waits.sort(key=lambda each: (needs_run and not each.is_run, -each.chances))
    if hand.needs is Lack.PURE_SEQUENCE:
        waits = _waits_for_pure(hand, unseen) + [each for each in waits if not each.is_run]
    distance, outs = live_outs(view, flatten(hand.groups), unseen)
    return Plan(
        thrown=thrown,
        groups=hand.finished,
        loose=tuple(card for card in view.hand if card in hand.loose),
        near_groups=tuple(wait for wait in waits if wait.wanted),
        needs=hand.needs,
        sequence_given_up=hand.sequence_given_up,
        distance=distance,
        outs=outs,
    )


def obtainable_faces(view: View, offered: Card | None) -> Wanted:
    """The unseen copies of each face, and the open card if it is `offered`."""
    faces = unseen_faces(view)
    if offered is not None:
        faces[offered.face] = faces.get(offered.face, 0) + 1
    return faces


def _wait_for_pair(cards: Cards, unseen: Wanted, rules: Rules) -> Wait:
    is_run = cards[0].suit == cards[1].suit
    are_twins = cards[0].face == cards[1].face
    ordered = tuple(by_height(cards).values()) if is_run and not are_twins else cards
    wanted = {face: unseen[face] for face in completing_faces(cards, rules) if face in unseen}
    return Wait(ordered, wanted, is_run)


def waits_of(card: Card, cards: Cards, view: View, unseen: Wanted) -> list[Wait]:
    """The card's pairs with any of `cards` that an unseen card would finish, likeliest first."""
    return _live_waits(card, partners_of(card, cards, view), unseen, view.rules)


def run_waits_of(
    card: Card, groups: Grouping, loose: Cards, needs: Lack | None, view: View
) -> list[Wait]:
    """The card's chances of a sequence. A group may be broken up for one that the hand lacks."""
    others, unseen = loose, unseen_faces(view)
    if needs is Lack.PURE_SEQUENCE:
        others += flatten(groups)
    elif needs is Lack.SECOND_SEQUENCE:
        others += flatten(g for g in groups if kind_of(g, view.wild, view.rules) is Kind.SET)
    # A wild card can stand for itself, which is worth planning for only in a pure sequence.
    may_use_wild = needs is Lack.PURE_SEQUENCE and view.rules.wild_in_pure
    neighbours = tuple(
        other
        for other in others
        if other.rank and other.suit == card.suit and is_natural_group((card, other, JOKER))
        if may_use_wild or not other.is_joker(view.wild)
    )
    return _live_waits(card, neighbours, unseen, view.rules)


def _live_waits(card: Card, partners: Cards, unseen: Wanted, rules: Rules) -> list[Wait]:
    pairs = (_wait_for_pair((other, card), unseen, rules) for other in partners)
    return sorted((each for each in pairs if each.wanted), key=lambda each: -each.chances)


def ready_set_of(card: Card, cards: Cards, view: View) -> Cards:
    """A set that the card makes with two of `cards` and no joker, or ()."""
    mates = {
        other.face: other for other in partners_of(card, cards, view) if other.rank == card.rank
    }
    return (*[*mates.values()][:2], card) if len(mates) > 1 else ()


def _best_pair(near_group: Cards, unseen: Wanted, rules: Rules) -> Wait:
    """The two neighbours in a near-group that the most unseen cards complete: 3 4 of 3 4 6."""
    pairs = (_wait_for_pair(pair, unseen, rules) for pair in pairwise(near_group))
    return max(pairs, key=lambda near_group: near_group.chances)


def is_natural_group(cards: Cards) -> bool:
    return kind_of(cards, None, CLASSIC) is not Kind.LOOSE


def partners_of(card: Card, cards: Cards, view: View) -> Cards:
    """Those of `cards` that could share a group of three with `card`, jokers excepted."""
    naturals = (other for other in cards if other.points(view.wild))
    return tuple(other for other in naturals if is_natural_group((card, other, JOKER)))


def group_it_fits(card: Card, groups: Grouping, view: View) -> Cards:
    real = (group for group in groups if not only_jokers(group, view.wild))
    fits = (g for g in real if kind_of((*g, card), view.wild, view.rules) is not Kind.LOOSE)
    return next(fits, ())


def _waits_for_pure(hand: Reading, unseen: Wanted) -> list[Wait]:
    """Pairs one card from a pure sequence, likeliest first, less any that add no new out.

    The pairs that lie together come before those that another grouping would make.
    """
    wild = hand.hand.wild

    def waits_in(groups: Grouping) -> list[Wait]:
        waits = []
        for pair in (pair for group in groups for pair in combinations(sorted(group), 2)):
            faces = faces_for_a_pure_sequence(pair, wild, hand.rules)
            ordered = completing_faces(pair, hand.rules)
            if wanted := {face: unseen[face] for face in ordered if face in faces & unseen.keys()}:
                cards = pair if pair[0].face == pair[1].face else tuple(by_height(pair).values())
                waits.append(Wait(cards, wanted, is_run=True))
        return sorted(waits, key=lambda w: (-w.chances, sum(c.is_joker(wild) for c in w.cards)))

    waits = waits_in(hand.groups) + waits_in((flatten(hand.groups),))
    kept: list[Wait] = []
    for wait in waits:
        if wait.wanted.keys() - {face for other in kept for face in other.wanted}:
            kept.append(wait)
    return kept


def broken_group(view: View, card: Card, groups: Grouping = ()) -> Cards:
    """The finished group that discarding `card` destroys, or () if the rest regroup as well."""
    before, after = (reading_of(view, groups, thrown).best.finished for thrown in (None, card))
    group = group_with(card, before)
    if not group or card.face in faces_of(other for other in view.hand if other not in group):
        return ()

    def sizes(finished: Grouping) -> tuple[int, int]:
        return len(flatten(finished)), len(flatten(filter(is_natural_group, finished)))

    lost = max(was - now for was, now in zip(sizes(before), sizes(after), strict=True))
    is_spoiled = kind_of(without(group, card), view.wild, view.rules) is Kind.LOOSE
    return group if lost > 1 and is_spoiled else ()
