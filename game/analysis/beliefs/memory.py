"""What a seat has seen of the other hands and of the pack."""

from dataclasses import dataclass, field
from functools import lru_cache

import numpy as np

from game.analysis.exact.faces import Array, face_counts, face_points
from game.engine.cards import Card, pack
from game.engine.rules import Rules
from game.engine.view import Did, View

_FACE_OF: dict[Card | None, Card] = {card: card.face for card in pack(3, 2)}
_DISCARDING = Did.DISCARDED, Did.DECLARED_WRONGLY


@dataclass
class PublicMoves:
    """One player's public moves. The cards are faces, oldest first."""

    turns: int = 0
    pickups: list[int] = field(default_factory=list)
    """The turns, counted from 1, on which the player took the open card."""
    holds: list[Card] = field(default_factory=list)
    """The open cards taken and not since discarded. Unlike `View.still_held`, these are faces."""
    thrown: list[Card] = field(default_factory=list)
    passed: list[Card] = field(default_factory=list)
    """The open cards that the player passed over to draw from the closed deck."""


@dataclass
class SeenCards:
    public_moves: list[PublicMoves]
    unseen: Array
    """How many of each face could be in the closed deck or hidden in another hand."""
    unseen_cards: int
    unseen_jokers: int
    recycled: Array | None
    """The unseen cards that the last reshuffle put into the closed deck."""


def cards_seen_by(view: View) -> SeenCards:
    """Work out what the seat has seen. An event with no card is a move whose card is forgotten."""
    public_moves = [PublicMoves() for _ in view.statuses]
    pile: list[Card | None] = [None]
    recycled = None
    drew, took, reshuffled = Did.DREW, Did.TOOK, Did.RESHUFFLED  # Enum lookups are slow in a loop.
    for event in view.events:
        moves, did, face = public_moves[event.seat], event.did, _FACE_OF.get(event.card)
        if did is drew:
            moves.turns += 1
            if pile and pile[-1]:
                moves.passed.append(pile[-1])
        elif did is took:
            moves.turns += 1
            moves.pickups.append(moves.turns)
            moves.holds += filter(None, [face])
            del pile[-1:]
        elif did in _DISCARDING:
            pile.append(face)
            if face:
                moves.thrown.append(face)
            if face in moves.holds:
                moves.holds.remove(face)
        elif did is reshuffled:
            recycled, pile = face_counts(filter(None, pile[:-1])), pile[-1:]

    others = [moves for seat, moves in enumerate(public_moves) if seat != view.seat]
    seen = [*filter(None, [view.turned]), *view.hand, *view.open_pile]
    seen += [face for moves in others for face in moves.holds]
    unseen = np.maximum(_pack_counts(view.rules) - face_counts(seen), 0)
    jokers = int(unseen @ (face_points(view.wild) == 0))
    recycled = None if recycled is None else np.minimum(recycled, unseen)
    return SeenCards(public_moves, unseen, int(unseen.sum()), jokers, recycled)


@lru_cache(maxsize=8)
def _pack_counts(rules: Rules) -> Array:
    return face_counts(rules.pack)
