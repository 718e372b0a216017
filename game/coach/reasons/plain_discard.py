"""The discard that a person would make at a glance. The coach departs from it only for a reason."""

from game.analysis.beliefs.outs import unseen_faces
from game.coach.plans import broken_group, reading_of, waits_of
from game.engine.cards import Card, Cards, faces_of, flatten, without
from game.engine.groups import Lack
from game.engine.view import View
from game.hand.reading import Reading

LOOSE, IN_NEAR_GROUP, SPARE_IN_GROUP, NEEDED = range(4)


def plain_discards(view: View) -> Cards:
    """The hand in the order in which a person would part with it.

    First come the loose cards, costliest first, then those of the weakest near-groups, then
    those that a finished group can spare.
    """
    hand, unseen = reading_of(view).best, unseen_faces(view)
    needs_run = hand.needs in (Lack.PURE_SEQUENCE, Lack.SECOND_SEQUENCE)

    def reluctance(card: Card) -> tuple[int, ...]:
        use, points = use_of(card, hand, view), card.points(view.wild)
        waits = waits_of(card, hand.loose, view, unseen)
        strength = max(((needs_run and w.is_run, w.chances) for w in waits), default=(False, 0))
        return (use, -points, *strength) if use == LOOSE else (use, *strength, -points)

    return tuple(sorted(view.hand, key=reluctance))


def use_of(card: Card, hand: Reading, view: View) -> int:
    """How much the hand, in these groups, is using a card."""
    if card.is_joker(view.wild) or card == view.just_taken:
        return NEEDED
    if card not in hand.loose:
        return NEEDED if broken_group(view, card) else SPARE_IN_GROUP
    is_twin = card.face in faces_of(without(hand.loose, card))
    is_waiting = card in flatten(each.cards for each in hand.near_groups)
    return IN_NEAR_GROUP if is_waiting and not is_twin else LOOSE
