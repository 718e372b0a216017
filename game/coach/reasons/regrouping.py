"""What a card could make with the cards that already lie in finished groups."""

from collections.abc import Iterable
from itertools import combinations

from game.analysis.beliefs.outs import unseen_faces
from game.coach.plans import is_natural_group
from game.coach.values import Plan
from game.engine.cards import Card, Cards, Grouping, faces_of, flatten, without
from game.engine.groups import Kind, by_height, kind_of
from game.engine.view import View


def new_group_with(card: Card, groups: Grouping, old_groups: Grouping) -> Cards:
    """If the groups hold two copies of the card, this is the group that the hand did not have."""
    old = [faces_of(group) for group in old_groups]
    new = (g for g in groups if card.face in faces_of(g) and faces_of(g) not in old)
    return min(new, key=lambda group: any(faces_of(group) <= was for was in old), default=())


def pure_sequences_in(groups: Iterable[Cards], view: View) -> Grouping:
    return tuple(group for group in groups if kind_of(group, view.wild, view.rules) is Kind.PURE)


def cards_to_spare(groups: Grouping, view: View) -> Cards:
    """The cards that their groups would stay finished without."""
    return tuple(
        card
        for group in groups
        for card in group
        if kind_of(without(group, card), view.wild, view.rules) is not Kind.LOOSE
    )


def natural_groups_with(card: Card, cards: Cards) -> list[Cards]:
    """Each group of three that the card makes with two of `cards`, all standing for themselves."""
    trios = ((*pair, card) for pair in combinations(filter(lambda each: each.rank, cards), 2))
    return [
        tuple(by_height(trio).values()) if trio[0].suit == card.suit else trio
        for trio in trios
        if is_natural_group(trio)
    ]


def groups_by_regrouping(card: Card, plan: Plan, view: View) -> list[Cards]:
    """The groups that a loose card would make with cards from any group but a pure sequence."""
    needed = {*flatten(pure_sequences_in(plan.groups, view))} - {*cards_to_spare(plan.groups, view)}
    kept = (*plan.loose, *flatten(plan.groups))
    return natural_groups_with(card, tuple(each for each in kept if each not in (card, *needed)))


def gap_to_a_run(card: Card, groups: Grouping, view: View) -> tuple[Cards, Cards] | None:
    """A finished sequence that one unseen card would join `card` to, and the faces that would."""
    faces = [face for face in unseen_faces(view) if face.rank]  # A joker would spoil a pure one.
    for group in filter(is_natural_group, groups):
        bridges = tuple(face for face in faces if is_natural_group((*group, face, card)))
        is_held = not faces_of(view.hand).isdisjoint(bridges)
        if bridges and not is_held and sum(not each.rank for each in group) < 2:
            return group, bridges
    return None
