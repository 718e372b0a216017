"""What the closed joker could be, for a seat that has not seen it."""

from msgspec.structs import replace

from game.analysis.beliefs.memory import cards_seen_by
from game.analysis.candidate_groups import face_slot
from game.analysis.exact.faces import ALL_FACES
from game.engine.cards import RANKS, wild_rank
from game.engine.view import View


def possible_views(view: View) -> dict[View, int]:
    """The view under each possible wild rank, with the number of unseen cards of that rank."""
    memory = cards_seen_by(view)
    unseen = memory.unseen if memory.recycled is None else memory.unseen - memory.recycled
    views = {}
    for rank in RANKS:
        copies = {
            face: int(unseen[face_slot(face)]) for face in ALL_FACES if wild_rank(face) == rank
        }
        if any(copies.values()):
            views[replace(view, turned=max(copies, key=copies.__getitem__))] = sum(copies.values())
    return views
