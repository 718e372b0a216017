"""How far thirteen cards are from valid, and which unseen cards would bring them closer."""

from typing import NamedTuple

from game.analysis.beliefs.memory import cards_seen_by
from game.analysis.candidate_groups import face_slot
from game.analysis.exact.faces import ALL_FACES, unpack_bits
from game.analysis.exact.packing import pack_hand
from game.analysis.exact.target_hands import nearest_targets
from game.engine.cards import Card, Cards
from game.engine.view import View


class LiveOuts(NamedTuple):
    distance: int
    outs: dict[Card, int]
    """Each face that would lower the distance, with how many of it are unseen."""


def unseen_faces(view: View) -> dict[Card, int]:
    """How many copies of each face the seat has not seen. Faces with none left are omitted."""
    unseen = cards_seen_by(view).unseen.tolist()
    return {face: unseen[face_slot(face)] for face in ALL_FACES if unseen[face_slot(face)]}


def live_outs(view: View, cards: Cards, available: dict[Card, int] | None = None) -> LiveOuts:
    """The distance of `cards` and their outs among `available`, by default the unseen faces."""
    faces = unseen_faces(view) if available is None else available
    targets = nearest_targets(pack_hand(cards, view.wild, view.rules))
    (helps,) = unpack_bits(targets.outs)
    outs = {face: left for face, left in faces.items() if helps[face_slot(face)]}
    return LiveOuts(int(targets.distances[0]), outs)
