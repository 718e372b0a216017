"""What a seat has seen of the other hands and of the pack."""

from dataclasses import dataclass, field
from functools import lru_cache

import numpy as np

from game.analysis.exact.faces import Array, face_counts
from game.engine.cards import Card
from game.engine.rules import Rules
from game.engine.view import Did, View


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
    recycled: Array | None
    """The unseen cards that the last reshuffle put into the closed deck."""


def recall(view: View) -> Memory:
    """An event without its card counts as a move whose card has been forgotten."""
    trails = [PublicMoves() for _ in view.statuses]
    pile: list[Card | None] = [None]
    recycled = None
    for event in view.events:
        trail = trails[event.seat]
        face = event.card.face if event.card else None
        if event.did is Did.DREW:
            trail.turns += 1
            trail.passed += filter(None, pile[-1:])
        elif event.did is Did.TOOK:
            trail.turns += 1
            trail.pickups.append(trail.turns)
            trail.holds += filter(None, [face])
            del pile[-1:]
        elif event.did in (Did.DISCARDED, Did.DECLARED_WRONGLY):
            pile.append(face)
            trail.thrown += filter(None, [face])
            if face in trail.holds:
                trail.holds.remove(face)
        elif event.did is Did.RESHUFFLED:
            recycled, pile = face_counts(filter(None, pile[:-1])), pile[-1:]

    others = [trail for seat, trail in enumerate(trails) if seat != view.seat]
    seen = [view.turned, *view.hand, *view.open_pile]
    seen += [face for trail in others for face in trail.holds]
    unseen = np.maximum(_pack_counts(view.rules) - face_counts(seen), 0)
    return Memory(trails, unseen, None if recycled is None else np.minimum(recycled, unseen))


@lru_cache(maxsize=8)
def _pack_counts(rules: Rules) -> Array:
    return face_counts(rules.pack)
