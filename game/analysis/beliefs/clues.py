"""A rival's public moves as inputs for the `rival` and `card` networks."""

import numpy as np

from game.analysis.beliefs.memory import Memory
from game.analysis.exact.faces import Array, face_counts, face_points, joker_faces, unpacked
from game.analysis.exact.windows import RUNS, SETS, SLOTS, slot
from game.analysis.inputs import Inputs, crossed, joined, named, repeated
from game.engine.cards import ACE, HAND_SIZE, KING
from game.engine.view import View

LATE = 12
"""Past this many turns each, a deal looks much the same from one turn to the next."""
_USUAL_DISCARD = 8
"""The points of a discard not yet made, or forgotten."""
_SHARED_CLUES = 4
"""So many of the first clues about a rival go to the `card` network too."""

_RANKS = np.arange(SLOTS) % 16
_TRIPLES = np.array([[slot(face) for face in faces] for faces in (*RUNS[3], *SETS[3])])
_IS_RUN = np.arange(len(_TRIPLES)) < len(RUNS[3])


def _related(triples: Array, places: list[tuple[int, int]]) -> Array:
    matrix = np.zeros((SLOTS, SLOTS))
    for one, other in places:
        matrix[triples[:, one], triples[:, other]] = matrix[triples[:, other], triples[:, one]] = 1
    return matrix


_RELATIONS = named(
    {
        "same face": np.eye(SLOTS),
        "neighbours": _related(_TRIPLES[_IS_RUN], [(0, 1), (1, 2)]),
        "two away": _related(_TRIPLES[_IS_RUN], [(0, 2)]),
        "same rank": _related(_TRIPLES[~_IS_RUN], [(0, 1), (1, 2), (0, 2)]),
    }
)
# Each group of three, three times over: as one face and the two partners that it completes.
_COMPLETED = np.eye(SLOTS)[_TRIPLES.T.ravel()]
_PARTNERS = np.roll(_TRIPLES, 1, axis=1).T.ravel(), np.roll(_TRIPLES, 2, axis=1).T.ravel()
_COMPLETES = named(
    {
        "run partners": _COMPLETED * np.tile(_IS_RUN, 3)[:, None],
        "set partners": _COMPLETED * np.tile(~_IS_RUN, 3)[:, None],
    }
)
_PLACES = named(
    {
        "is an ace": _RANKS == ACE,
        "is a king": _RANKS == KING,
        "is a two": _RANKS == 2,
        "ranks from seven": abs(_RANKS - 7) / 6,
    }
)


def rival_clues(view: View, memory: Memory, seat: int) -> Inputs:
    """The inputs of the `rival` network: one number for each name."""
    trail, wild = memory.trails[seat], view.wild
    turns = min(trail.turns, LATE)
    hidden_share = max(HAND_SIZE - len(trail.holds), 0) / max(int(memory.unseen.sum()), HAND_SIZE)
    last_thrown = [face.points(wild) for face in trail.thrown[:-4:-1]] + [_USUAL_DISCARD] * 3
    return named(
        {
            "turns": turns,
            "pickups": min(len(trail.pickups), 6),
            "share of the unseen cards held": hidden_share,
            "earliness": 1 / (1 + turns),
            "hidden jokers expected": hidden_share * (memory.unseen @ unpacked(joker_faces(wild))),
            "cards known": min(len(trail.holds), 6),
            "jokers known": sum(face.is_joker(wild) for face in trail.holds),
            "threw a joker": any(face.is_joker(wild) for face in trail.thrown),
            "took on the last turn": trail.turns in trail.pickups,
            "took on the turn before": trail.turns - 1 in trail.pickups,
            "points of the last discard": last_thrown[0],
            "points of the second last discard": last_thrown[1],
            "points of the third last discard": last_thrown[2],
            "sets need two sequences": view.rules.sets_need_two_sequences,
            "wild in pure": view.rules.wild_in_pure,
            "jokers per deck": view.rules.jokers_per_deck,
        }
    )


def card_clues(view: View, memory: Memory, seat: int, of_rival: Inputs) -> Inputs:
    """The inputs of the `card` network, for each face by `slot`."""
    trail, jokers = memory.trails[seat], unpacked(joker_faces(view.wild))
    seen = named(
        {
            "held": face_counts(trail.holds),
            "thrown": face_counts(trail.thrown),
            "thrown lately": face_counts(trail.thrown[-2:]),
            "passed": face_counts(trail.passed),
            "passed lately": face_counts(trail.passed[-2:]),
            "unseen": memory.unseen / view.rules.decks,
        }
    )
    naturals = Inputs(seen.names, seen.values * (1 - jokers))
    held, *_, unseen = naturals.values
    first, second = _PARTNERS
    pairs = named(
        {
            "both unseen": unseen[first] * unseen[second],
            "one held": held[first] * unseen[second] + unseen[first] * held[second],
            "both held": held[first] * held[second],
        }
    )
    return joined(
        _summed_over(_RELATIONS, naturals),
        _summed_over(_COMPLETES, pairs),
        _PLACES,
        named({"is a joker": jokers, "points": face_points(view.wild) / 10}),
        repeated(Inputs(of_rival.names[:_SHARED_CLUES], of_rival.values[:_SHARED_CLUES]), SLOTS),
    )


def _summed_over(relations: Inputs, counts: Inputs) -> Inputs:
    """For each face, each of the counts added up over each kind of its relatives."""
    sums = (counts.values @ relations.values).reshape(-1, SLOTS)
    return Inputs(crossed(relations.names, counts.names), sums)
