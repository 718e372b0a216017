"""What a seat has seen of the other hands and of the pack."""

from dataclasses import dataclass, field
from functools import lru_cache

import numpy as np

from game.analysis.exact.faces import Array, face_counts, face_points
from game.engine.cards import Card, pack
from game.engine.rules import Rules
from game.engine.view import Did, View

_FACE_OF: dict[Card | None, Card] = {card: card.face for card in pack(3, 2)}
_THROWS = Did.DISCARDED, Did.DECLARED_WRONGLY


@dataclass
class PublicMoves:
    """One player's public moves. The cards are faces, oldest first."""

    turns: int = 0
    pickups: list[int] = field(default_factory=list)
    """The turns, counted from 1, on which they took the open card."""
    holds: list[Card] = field(default_factory=list)
    """Taken and not thrown since. Unlike `View.still_held`, it cannot tell twins apart."""
    thrown: list[Card] = field(default_factory=list)
    passed: list[Card] = field(default_factory=list)
    """Left on the open pile in favour of the closed deck."""


@dataclass
class Memory:
    trails: list[PublicMoves]
    unseen: Array
    """How many of each face could be in the closed deck or hidden in another hand."""
    unseen_cards: int
    unseen_jokers: int
    recycled: Array | None
    """The unseen cards that the last reshuffle put into the closed deck."""


def recall(view: View) -> Memory:
    """An event without its card counts as a move whose card has been forgotten."""
    trails = [PublicMoves() for _ in view.statuses]
    pile: list[Card | None] = [None]
    recycled = None
    drew, took, reshuffled = Did.DREW, Did.TOOK, Did.RESHUFFLED  # slow to look up, in a hot loop
    for event in view.events:
        trail, did, face = trails[event.seat], event.did, _FACE_OF.get(event.card)
        if did is drew:
            trail.turns += 1
            if pile and pile[-1]:
                trail.passed.append(pile[-1])
        elif did is took:
            trail.turns += 1
            trail.pickups.append(trail.turns)
            trail.holds += filter(None, [face])
            del pile[-1:]
        elif did in _THROWS:
            pile.append(face)
            if face:
                trail.thrown.append(face)
            if face in trail.holds:
                trail.holds.remove(face)
        elif did is reshuffled:
            recycled, pile = face_counts(filter(None, pile[:-1])), pile[-1:]

    others = [trail for seat, trail in enumerate(trails) if seat != view.seat]
    seen = [*filter(None, [view.turned]), *view.hand, *view.open_pile]
    seen += [face for trail in others for face in trail.holds]
    unseen = np.maximum(_pack_counts(view.rules) - face_counts(seen), 0)
    jokers = int(unseen @ (face_points(view.wild) == 0))
    recycled = None if recycled is None else np.minimum(recycled, unseen)
    return Memory(trails, unseen, int(unseen.sum()), jokers, recycled)


@lru_cache(maxsize=8)
def _pack_counts(rules: Rules) -> Array:
    return face_counts(rules.pack)
