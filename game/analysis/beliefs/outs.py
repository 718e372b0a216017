"""How far thirteen cards are from valid, and which unseen cards would bring them closer."""

from typing import NamedTuple

from game.analysis.beliefs.memory import recall
from game.analysis.exact.covers import best_covers
from game.analysis.exact.faces import ALL_FACES, unpacked
from game.analysis.windows import slot
from game.engine.cards import Card, Cards
from game.engine.view import View


class LiveOuts(NamedTuple):
    distance: int
    outs: dict[Card, int]
    """Each face that would lower the distance, with how many of it are unseen."""


def unseen_faces(view: View) -> dict[Card, int]:
    """How many of each face could still be drawn, less those of which none can."""
    unseen = recall(view).unseen.tolist()
    return {face: unseen[slot(face)] for face in ALL_FACES if unseen[slot(face)]}


def live_outs(view: View, cards: Cards, in_reach: dict[Card, int] | None = None) -> LiveOuts:
    """Among the unseen faces, unless others are given."""
    faces = unseen_faces(view) if in_reach is None else in_reach
    covers = best_covers(cards, view.wild, view.rules)
    (helps,) = unpacked(covers.outs)
    outs = {face: left for face, left in faces.items() if helps[slot(face)]}
    return LiveOuts(int(covers.distances[0]), outs)
