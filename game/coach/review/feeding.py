"""Finds the discards of a finished deal that fed a rival, and whether they could be foreseen."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from game.coach.reasons.keeping import warning_against
from game.coach.reasons.leads import MAX_LOSS
from game.coach.reasons.position import position_of
from game.coach.values import Feeding
from game.engine.actions import Discard
from game.engine.cards import Card, Cards, faces_of
from game.engine.match import current_deal, view_of
from game.engine.record import Step
from game.engine.view import Did, Event, View, turns_taken

LEAST_TAKEN_BY_A_LOSER = 3
"""The review mentions the pick-ups of a rival who did not win only if there were this many."""


class _Throw(NamedTuple):
    step_index: int
    card: Card


def feeding_of(steps: Sequence[Step], seat: int) -> Feeding | None:
    """How the seat fed the winner, or else a rival who took many of its discards."""
    deal, taken = current_deal(steps[-1].match), _throws_taken(steps, seat)
    keen = (rival for rival, throws in taken.items() if len(throws) >= LEAST_TAKEN_BY_A_LOSER)
    rival = deal.winner if deal.winner in taken else next(keen, None)
    if rival is None:
        return None
    fed = tuple(throw.card for throw in taken[rival])
    ending = [event for event in deal.events if event.seat == rival][-2:]
    won_with_it = ending[0] == Event(rival, Did.TOOK, fed[-1]) and ending[1].did is Did.DECLARED
    feedings = []
    for index, card in reversed(taken[rival]):
        view = view_of(steps[index].match, seat)
        warning = warning_against(card, view, rival)
        feeding = Feeding(
            rival=rival,
            taken=fed,
            won_with_it=won_with_it,
            step_index=index,
            turn=turns_taken(view.events, seat),
            thrown=card,
            warning=warning,
            safer=_safer_discard(view, card, rival, fed) if warning else None,
        )
        feedings.append(feeding)
    return max(feedings, key=lambda each: (each.safer is not None, bool(each.warning)))


def _throws_taken(steps: Sequence[Step], seat: int) -> dict[int, list[_Throw]]:
    """The seat's discards that were taken, by the rival who took them."""
    taken: dict[int, list[_Throw]] = defaultdict(list)
    throw = None
    for index, (before, after) in enumerate(pairwise(current_deal(step.match) for step in steps)):
        for event in after.events[len(before.events) :]:
            if throw and event.did is Did.TOOK and event.card == throw.card and event.seat != seat:
                taken[event.seat].append(throw)
            if event.card:
                is_own = event.seat == seat and event.did is Did.DISCARDED
                throw = _Throw(index, event.card) if is_own else None
    return dict(taken)


def _safer_discard(view: View, thrown: Card, rival: int, fed: Cards) -> Card | None:
    """A discard that was about as good for the hand, and that the rival had shown no wish for.

    Her own move comes first. A card that the rival took in some other turn comes last.
    """
    position = position_of(view)
    played = position.ranked_move(Discard(thrown))
    if played is None:
        return None
    entries = position.choice, *position.ranked
    for entry in sorted(entries, key=lambda each: each.hand.thrown in faces_of(fed)):
        card = position.card_thrown_by(entry)
        is_as_good = played.value - entry.value < MAX_LOSS
        is_as_near = entry.hand.distance <= played.hand.distance
        is_safe = not (card.is_joker(view.wild) or warning_against(card, view, rival))
        if is_as_good and is_as_near and is_safe:
            return card
    return None
