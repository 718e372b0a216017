"""Lays out every hand at every step of a finished deal, for the review's table."""

from collections.abc import Sequence

from game.analysis.distance import distance
from game.coach.values import LaidHand
from game.engine.cards import flatten
from game.engine.match import current_deal
from game.engine.record import Step
from game.hand.reading import read_ungrouped


def hands_by_step(steps: Sequence[Step]) -> list[dict[int, LaidHand]]:
    """Each dealt-in seat's hand, arranged. Its groups carry on from one step to the next."""
    laid: dict[int, LaidHand] = {}
    by_step = []
    for deal in (current_deal(step.match) for step in steps):
        for seat, cards in enumerate(deal.hands):
            wild, before = deal.wild_for(seat), laid.get(seat)
            groups = before.hand.grouping if before else ()
            is_same = before and before.hand.wild == wild and {*flatten(groups)} == {*cards}
            if cards and not is_same:
                hand = read_ungrouped(cards, wild, deal.rules, groups).best.hand
                laid[seat] = LaidHand(hand, distance(cards, wild, deal.rules))
        by_step.append(dict(laid))
    return by_step
