"""A match that one seat could not tell from the real one, made from that seat's view alone."""

from random import Random

from game.engine.cards import HAND_SIZE, Card, Cards
from game.engine.deal import Deal
from game.engine.match import Match
from game.engine.scoring import Ending, Outcome
from game.engine.solver import best_arrangement
from game.engine.view import Did, Phase, Status, View, has_drawn


def resampled(view: View, rng: Random) -> Match:
    """With the hidden cards dealt afresh, while a seat is to draw or discard.

    Cards that a rival took stay with them, and the deck holds what was shuffled into it.
    """
    if view.phase not in (Phase.DRAW, Phase.DISCARD):
        raise ValueError("cards are dealt afresh only while a seat is to draw or discard")
    seats = range(len(view.statuses))
    known = [view.hand if seat == view.seat else view.still_held(seat) for seat in seats]
    seen = {view.turned, *view.open_pile}.union(*known)
    hidden = [card for card in view.rules.pack if card not in seen]
    rng.shuffle(hidden)
    recycled = _recycled(view)
    hidden.sort(key=recycled.__contains__)
    turned = hidden.pop(0) if view.turned is None else view.turned
    closed = [hidden.pop() for _ in range(view.closed_count)]
    rng.shuffle(closed)
    rng.shuffle(hidden)
    hands = tuple(
        (*(hidden.pop() for _ in range(_hand_size(view, seat) - len(cards))), *cards)
        for seat, cards in enumerate(known)
    )
    first = view.events[0].seat if view.events else view.turn
    deal = Deal(
        rules=view.rules,
        format=view.format,
        number=view.deal_number,
        first=first,
        hands=hands,
        turned=turned,
        closed=tuple(closed),
        open_pile=view.open_pile,
        statuses=view.statuses,
        outcomes=tuple(_outcome(view, seat, hands[seat]) for seat in seats),
        turn=view.turn,
        phase=view.phase,
        turns=view.turns,
        events=view.events,
        seen=view.seen,
    )
    return Match(
        rules=view.rules,
        format=view.format,
        scores=view.scores,
        still_in=tuple(status is not Status.ABSENT for status in view.statuses),
        phase=view.phase,
        first=first,
        deal=deal,
        rejoined=view.rejoined,
        bots=view.bots,
    )


def _hand_size(view: View, seat: int) -> int:
    if view.statuses[seat] is Status.ABSENT:
        return 0
    return HAND_SIZE + (seat == view.turn and view.phase is Phase.DISCARD)


def _recycled(view: View) -> set[Card]:
    """The discards that the last reshuffle put into the deck."""
    pile: list[Card] = []
    recycled: set[Card] = set()
    for event in view.events:
        if event.did is Did.RESHUFFLED:
            recycled, pile = set(pile[:-1]), pile[-1:]
        elif event.did is Did.TOOK:
            del pile[-1:]
        elif event.card:
            pile.append(event.card)
    return recycled


def _outcome(view: View, seat: int, hand: Cards) -> Outcome | None:
    points = view.penalty_paid_by(seat)
    if points is None:
        return None
    drop = Ending.LATER_DROP if has_drawn(view.events, seat) else Ending.FIRST_DROP
    ending = Ending.WRONG if view.statuses[seat] is Status.WRONG else drop
    return Outcome(ending, points, best_arrangement(hand, view.wild, view.rules))
