"""A rival's public moves as inputs for the `rival` and `card` networks."""

from collections.abc import Sequence
from itertools import permutations
from typing import NamedTuple

import numpy as np

from game.analysis.beliefs.memory import Memory
from game.analysis.beliefs.ratings import RATINGS
from game.analysis.exact.faces import (
    Array,
    face_counts_of_each,
    face_points,
    joker_faces,
    unpacked,
)
from game.analysis.inputs import Inputs, crossed, joined, listed, named, repeated
from game.analysis.windows import RUNS, SETS, SLOTS, slot
from game.engine.cards import ACE, HAND_SIZE, KING
from game.engine.legality import dropping_barred
from game.engine.view import Status, View

LATE = 12
"""Past this many turns each, a deal looks much the same from one turn to the next."""
_USUAL_DISCARD = 8
"""The points of a discard not yet made, or forgotten."""
_SHARED_CLUES = 9
"""So many of the first clues about a rival go to the `card` network too."""
_WHO = np.eye(len(RATINGS) + 1)[:-1]
"""A column for each bot that is known by name, and one of zeros for a stranger."""
_PLACE_IN_WHO = {name: place for place, name in enumerate(sorted(RATINGS))}
_WHO_NAMES = tuple(f"is {name}" for name in _PLACE_IN_WHO)

_RANKS = np.arange(SLOTS) % 16
_TRIPLES = np.array([[slot(face) for face in faces] for faces in (*RUNS[3], *SETS[3])])
_IS_RUN = np.arange(len(_TRIPLES)) < len(RUNS[3])


def _related(triples: Array, places: list[tuple[int, int]]) -> Array:
    matrix = np.zeros((SLOTS, SLOTS))
    for one, other in places:
        matrix[triples[:, one], triples[:, other]] = 1
    return matrix


_BELOW = _related(_TRIPLES[_IS_RUN], [(0, 1), (1, 2)])
_TWO_BELOW = _BELOW @ _BELOW
_SAME_RANK = _related(_TRIPLES[~_IS_RUN], list(permutations(range(3), 2)))
_RELATIONS = named(
    {
        "same face": np.eye(SLOTS),
        "below": _BELOW,
        "above": _BELOW.T,
        "two below": _TWO_BELOW,
        "two above": _TWO_BELOW.T,
        "three away": _TWO_BELOW @ _BELOW + (_TWO_BELOW @ _BELOW).T,
        "same rank": _SAME_RANK,
        "next rank": (_BELOW + _BELOW.T) @ _SAME_RANK,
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


class Watched(NamedTuple):
    """A rival, as one view shows them."""

    view: View
    memory: Memory
    seat: int


def rival_clues(rivals: Sequence[Watched]) -> Inputs:
    """The inputs of the `rival` network, for each rival."""
    places = [_PLACE_IN_WHO.get(view.bot_at(seat) or "", -1) for view, _, seat in rivals]
    return joined(
        Inputs(_WHO_NAMES, _WHO[:, places]), listed([_moves_of(*each) for each in rivals])
    )


def _moves_of(view: View, memory: Memory, seat: int) -> dict[str, float]:
    trail, wild, format = memory.trails[seat], view.wild, view.format
    turns = min(trail.turns, LATE)
    hidden_share = max(HAND_SIZE - len(trail.holds), 0) / max(memory.unseen_cards, HAND_SIZE)
    thrown = [face.points(wild) for face in trail.thrown]
    last_thrown = thrown[:-4:-1] + [_USUAL_DISCARD] * 3
    after_a_drop = view.scores[seat] + format.drop_cost(has_drawn=turns > 0)
    return {
        "turns": turns,
        "pickups": min(len(trail.pickups), 6),
        "share of the unseen cards held": hidden_share,
        "earliness": 1 / (1 + turns),
        "points of the last discard": last_thrown[0],
        "points of the second last discard": last_thrown[1],
        "points of the cheapest discard": min(thrown, default=10),
        "took on the last turn": trail.turns in trail.pickups,
        "hidden jokers expected": hidden_share * memory.unseen_jokers,
        "cards known": min(len(trail.holds), 6),
        "jokers known": sum(face.is_joker(wild) for face in trail.holds),
        "threw a joker": 0 in thrown,
        "took on the turn before": trail.turns - 1 in trail.pickups,
        "points of the third last discard": last_thrown[2],
        "ten-point discards": min(thrown.count(10), LATE),
        "may drop": not (dropping_barred(view) or format.puts_out(after_a_drop)),
        "one over the players": 1 / view.statuses.count(Status.PLAYING),
        "in a pool": format.limit > 0,
        "sets need two sequences": view.rules.sets_wait,
        "wild in pure": view.rules.wild_in_pure,
        "jokers per deck": view.rules.jokers_per_deck,
    }


def card_clues(rivals: Sequence[Watched], of_rivals: Inputs) -> Inputs:
    """The inputs of the `card` network, for each rival and each face by `slot`."""
    trails = [memory.trails[seat] for _, memory, seat in rivals]
    jokers = unpacked(np.array([joker_faces(view.wild) for view, _, _ in rivals]))
    points = np.array([face_points(view.wild) for view, _, _ in rivals])
    seen = named(
        {
            "held": face_counts_of_each([trail.holds for trail in trails]),
            "thrown": face_counts_of_each([trail.thrown for trail in trails]),
            "passed": face_counts_of_each([trail.passed for trail in trails]),
            "thrown last": face_counts_of_each([trail.thrown[-1:] for trail in trails]),
            "thrown lately": face_counts_of_each([trail.thrown[-3:] for trail in trails]),
            "passed lately": face_counts_of_each([trail.passed[-2:] for trail in trails]),
            "unseen": [memory.unseen / view.rules.decks for view, memory, _ in rivals],
        }
    )
    naturals = Inputs(seen.names, seen.values * (1 - jokers))
    held, thrown, passed, *_, unseen = naturals.values
    first, second = _PARTNERS
    likely = unseen * (thrown + passed == 0)
    pairs = named(
        {
            "both unseen": unseen[:, first] * unseen[:, second],
            "both unseen and never refused": likely[:, first] * likely[:, second],
            "one held": held[:, first] * unseen[:, second] + unseen[:, first] * held[:, second],
            "both held": held[:, first] * held[:, second],
        }
    )
    shared = len(_WHO_NAMES) + _SHARED_CLUES
    return joined(
        _summed_over(_RELATIONS, naturals),
        _summed_over(_COMPLETES, pairs),
        Inputs(_PLACES.names, _PLACES.values[:, None].repeat(len(rivals), axis=1)),
        named({"is a joker": jokers, "points": points / 10}),
        repeated(Inputs(of_rivals.names[:shared], of_rivals.values[:shared]), SLOTS),
    )


def _summed_over(relations: Inputs, counts: Inputs) -> Inputs:
    """For each face, each of the counts added up over each kind of its relatives."""
    names = crossed(relations.names, counts.names)
    sums = counts.values.reshape(-1, counts.values.shape[-1]) @ relations.values
    return Inputs(names, sums.reshape(len(names), -1, SLOTS))
