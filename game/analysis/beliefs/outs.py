"""How far a hand is from valid, and which unseen cards would bring it closer."""

from game.analysis.beliefs.live import LiveOuts
from game.analysis.beliefs.memory import recall
from game.analysis.exact.covers import best_covers
from game.analysis.exact.faces import ALL_FACES, unpacked
from game.analysis.exact.windows import slot
from game.engine.view import View


def live_outs(view: View) -> LiveOuts:
    """For fourteen cards, after the discard that leaves the least distance, then the most outs."""
    covers = best_covers(view.hand, view.wild, view.rules)
    live = unpacked(covers.outs) * recall(view).unseen
    costs = [face.points(view.wild) for face in covers.thrown] or [0]  # none of thirteen goes
    row = min(range(len(live)), key=lambda at: (covers.distances[at], -live[at].sum(), -costs[at]))
    outs = ((face, int(live[row, slot(face)])) for face in ALL_FACES)
    thrown = covers.thrown[row] if view.drawn else None
    return LiveOuts(int(covers.distances[row]), tuple(out for out in outs if out[1]), thrown)
