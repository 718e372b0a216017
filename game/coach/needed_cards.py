"""Works out the list of Cards I need."""

from game.coach.advice import hint
from game.coach.plans import obtainable_faces, plan_of, reading_of
from game.coach.values import NeededCards, Wanted
from game.engine.actions import Draw, Pile
from game.engine.cards import Card, Grouping, flatten
from game.engine.groups import Lack
from game.engine.legality import refusal
from game.engine.view import View
from game.hand.near_groups import faces_for_a_pure_sequence
from game.hand.reading import Reading, needs_of


def needed_cards(view: View, groups: Grouping = ()) -> NeededCards:
    """After a draw, the list leaves out the advised discard. Before it, the open card counts."""
    offered = None if view.drawn or refusal(view, Draw(Pile.OPEN)) else view.open_pile[-1]
    left = obtainable_faces(view, offered)
    plan = hint(view, groups).plan if view.drawn else plan_of(view, None, groups, offered)
    if plan.distance <= 1:
        return NeededCards(plan, plan.outs if plan.distance else {}, {})
    hand = reading_of(view, groups, plan.thrown)
    first = {face: left[face] for face in sorted(left) if _gives_what_it_needs(face, hand)}
    near_groups = *hand.near_groups, *hand.best.near_groups
    useful = *flatten(each.waits_for for each in near_groups), *plan.outs
    others: Wanted = {face: left[face] for face in useful if face in left and face not in first}
    return NeededCards(plan, first, others)


def _gives_what_it_needs(face: Card, hand: Reading) -> bool:
    cards, wild = flatten(hand.groups), hand.hand.wild
    if hand.needs is Lack.PURE_SEQUENCE:
        return face in faces_for_a_pure_sequence(cards, wild, hand.rules)
    if hand.needs is not Lack.SECOND_SEQUENCE:
        return False
    drawn = next(card for card in hand.rules.pack if card.face == face and card not in cards)
    return needs_of((*cards, drawn), wild, hand.rules) is not Lack.SECOND_SEQUENCE
