"""The discard that a person would make at a glance. The coach departs from it only for a reason."""

from game.analysis.beliefs.outs import unseen_faces
from game.coach.plans import broken_group, reading_of, ready_set_of, run_waits_of, waits_of
from game.engine.cards import Card, faces_of, flatten, without
from game.engine.groups import Lack
from game.engine.view import View
from game.hand.reading import Reading
from game.hand.twins import breaks_a_group

LOOSE, IN_NEAR_GROUP, SPARE_IN_GROUP, IN_GROUP, NEEDED = range(5)


def reluctances(view: View) -> dict[Card, tuple[int, ...]]:
    """A sort key for each face in the hand: the lower, the sooner a person would part with it.

    First come the loose cards, costliest first, then those of the weakest near-groups, then
    those that a finished group can spare. The key starts with one of the uses above.
    """
    hand, unseen = reading_of(view).best, unseen_faces(view)
    needs_run = hand.needs in (Lack.PURE_SEQUENCE, Lack.SECOND_SEQUENCE)

    def reluctance(card: Card) -> tuple[int, ...]:
        runs = run_waits_of(card, hand.finished, hand.loose, hand.needs, view) if needs_run else []
        # A person sees a chance that would break a group only while the pure sequence is missing.
        if hand.needs is not Lack.PURE_SEQUENCE:
            runs = [each for each in runs if {*each.cards} <= {*hand.loose}]
        makes_set = bool(ready_set_of(card, hand.loose, view))
        use, points = _use_of(card, hand, view, bool(runs) or makes_set), card.points(view.wild)
        waits = runs or waits_of(card, hand.loose, view, unseen)
        if use == LOOSE:
            return use, -points, card.face not in faces_of(without(view.hand, card))
        return use, bool(runs), makes_set, waits[0].chances if waits else 0, -points

    keys = sorted(((reluctance(card), card.face) for card in view.hand), reverse=True)
    return {face: key for key, face in keys}


def _use_of(card: Card, hand: Reading, view: View, has_other_use: bool) -> int:
    if card.is_joker(view.wild) or card == view.just_taken:
        return NEEDED
    if card not in hand.loose:
        if not breaks_a_group(card, hand.groups, view.wild, view.rules):
            return SPARE_IN_GROUP
        return NEEDED if broken_group(view, card) else IN_GROUP
    if card in flatten(each.cards for each in hand.near_groups):
        return IN_NEAR_GROUP
    is_twin = card.face in faces_of(without(hand.loose, card))
    return IN_NEAR_GROUP if has_other_use and not is_twin else LOOSE
