"""Reviews a finished deal: its decisions and its luck."""

from collections.abc import Sequence
from itertools import pairwise

from game.analysis.beliefs.memory import cards_seen_by
from game.analysis.beliefs.outs import live_outs, unseen_faces
from game.analysis.distance import distance
from game.coach.advice import appraise
from game.coach.plans import reading_of
from game.coach.review.feeding import feeding_of
from game.coach.values import Hindsight, Luck, Verdict
from game.engine.cards import Card
from game.engine.groups import Lack
from game.engine.match import current_deal, view_of
from game.engine.record import Record, Step
from game.engine.view import Did, View
from game.hand.near_groups import faces_for_a_pure_sequence


def verdicts_on(steps: Sequence[Step], record: Record, seat: int) -> dict[int, Verdict]:
    """The coach's verdict on each of the seat's decisions, keyed by its index in `steps`."""
    return {
        index: appraise(view_of(steps[index].match, seat), record.move_at(steps[index]))
        for index in record.decisions(steps, seat)
    }


def hindsight_of(steps: Sequence[Step], seat: int) -> Hindsight | None:
    """What the seat could not know during the deal, or None if it was not dealt in."""
    luck = luck_of(steps, seat)
    return Hindsight(luck, feeding_of(steps, seat)) if luck else None


def luck_of(steps: Sequence[Step], seat: int) -> Luck | None:
    """How lucky the seat was in the deal, or None if it was not dealt in."""
    deal = current_deal(steps[0].match)
    if not deal.hands[seat]:
        return None
    hands = enumerate(deal.hands)
    dealt = {other: distance(hand, deal.wild, deal.rules) for other, hand in hands if hand}
    own = dealt.pop(seat)
    draws, helped, expected = _count_closed_draws(steps, seat)
    return Luck(
        dealt_distance=own,
        nearest_rival_distance=min(dealt.values()),
        blind_draws=draws,
        helped=helped,
        expected_to_help=expected,
        closed_wild=deal.wild if deal.wild_for(seat) is None else None,
    )


def _count_closed_draws(steps: Sequence[Step], seat: int) -> tuple[int, int, float]:
    """Count the seat's closed-deck draws, those that helped, and those expected to help."""
    draws, helped, expected = 0, 0, 0.0
    for before, after in pairwise(steps):
        drawn = view_of(after.match, seat)
        if drawn.drawn and drawn.events[-1].did is Did.DREW:
            view = view_of(before.match, seat)
            outs = _helpful_faces(view)
            draws += 1
            helped += drawn.drawn.face in outs
            expected += sum(outs.values()) / cards_seen_by(view).unseen_cards
    return draws, helped, expected


def _helpful_faces(view: View) -> dict[Card, int]:
    """The unseen cards that bring the hand nearer to a win, or give its first pure sequence."""
    outs = dict(live_outs(view, view.hand).outs)
    if reading_of(view).needs is Lack.PURE_SEQUENCE:
        makes_pure = faces_for_a_pure_sequence(view.hand, view.wild, view.rules)
        outs |= {face: left for face, left in unseen_faces(view).items() if face in makes_pure}
    return outs
