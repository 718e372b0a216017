"""Thirteen-card hands as inputs for the `hand` network, one hand for each row of the covers."""

import numpy as np

from game.analysis.exact.counts import counts_of
from game.analysis.exact.covers import BestCovers
from game.analysis.exact.faces import (
    FACE_BITS,
    Array,
    face_counts,
    face_points,
    joker_faces,
    unpacked,
)
from game.analysis.exact.windows import slot
from game.analysis.inputs import Inputs, joined, named
from game.engine.rules import MAX_POINTS

# Masks of faces have 16 bits a suit: the ace at bit 1, the king at 13, and a high ace at 14.
_ACES = np.uint64(0x0002_0002_0002_0002)
_REAL = np.uint64(0x3FFE_3FFE_3FFE_3FFE)
_HIGH_ACE_SHIFT = 13
_DISTANCES = named({f"distance is {steps}": [steps] for steps in range(1, 6)})


def hand_features(covers: BestCovers, chances: Array, offers: Array) -> Inputs:
    """`chances` is the chance of drawing each face blind, and `offers` of finding it open."""
    wild, rules = covers.packed.wild, covers.packed.rules
    counts, ungrouped = counts_of(covers.packed)
    held = np.tile(face_counts(covers.packed.faces), (len(counts), 1))
    held[np.arange(len(covers.thrown)), [slot(face) for face in covers.thrown]] -= 1
    faces = (held > 0) @ FACE_BITS
    jokers = np.uint64(joker_faces(wild))
    allowed = _REAL if rules.wild_in_pure else _REAL & ~jokers
    naturals = faces & ~jokers

    pure_makers = _run_makers(faces & allowed) & allowed
    in_pure = faces & pure_makers
    outside = naturals & ~in_pure
    set_mates, set_makers = _rank_mates(outside)
    in_set = outside & set_makers
    loose = outside & ~in_set
    neighbours, skips = _beside(loose, 1), _beside(loose, 2)
    spare = naturals & ~covers.needed

    draws = named(
        {
            "makes a pure run": pure_makers,
            "makes another pure run": _run_makers(faces & allowed & ~in_pure),
            "extends a pure run": _beside(in_pure, 1),
            "makes a set": set_makers,
            "beside a loose card": neighbours,
            "two from a loose card": skips,
            "pairs a card outside pure runs": set_mates,
            "beside a spare card": _beside(spare, 1),
            "pairs a spare card": _rank_mates(spare)[0],
            "makes a run near a spare card": (
                _run_makers(naturals) & (_beside(spare, 1) | _beside(spare, 2))
            ),
        }
    )
    new_faces = draws.values & ~(naturals & ~in_pure)
    wanted = joined(
        named({"an out": covers.outs, "makes a first pure run": np.where(in_pure, 0, pure_makers)}),
        Inputs(draws.names[1:5], new_faces[1:5]),
    )
    drawn = joined(
        draws.measured("an out", new_faces & covers.outs),
        draws.measured("no out", new_faces & ~covers.outs),
        named({"a natural out": covers.outs & ~jokers}),
    )
    parts = named(
        {
            "natural": naturals,
            "in a pure run": in_pure,
            "in a set": in_set,
            "loose with a neighbour": loose & neighbours,
            "loose with a card two away": loose & skips,
            "loose in a pair": loose & set_mates,
            "alone": loose & ~(neighbours | skips | set_mates),
            "needed by every best cover": covers.needed & naturals,
            "used by no best cover": naturals & ~covers.useful,
            "twinned": (held > 1) @ FACE_BITS & naturals,
            "wild in a pure run": in_pure & jokers,
        }
    )
    points, is_joker = face_points(wild), unpacked(joker_faces(wild))
    joker_count, joker_chance = held @ is_joker, chances @ is_joker
    out_chance = unpacked(covers.outs) @ chances
    has_pure = in_pure > 0
    pure_chance = unpacked(pure_makers) @ chances
    whole_hand = {
        "distance": covers.distances,
        "chance of an out": out_chance,
        "wait for an out": 0.05 / (out_chance + 0.05),
        "any joker is an out": (covers.outs & jokers) == jokers,
        "has a pure run": has_pure,
        "has six faces in pure runs": np.bitwise_count(in_pure) >= 6,
        "wait for a pure run": np.where(has_pure, 0, 0.03 / (pure_chance + 0.03)),
        "jokers": joker_count,
        "has no joker": joker_count == 0,
        "has one joker": joker_count == 1,
        "chance of a joker": np.full(len(counts), joker_chance),
        "count": counts,
        "count if groups needed no sequences": ungrouped,
        "capped count": np.minimum(counts, MAX_POINTS),
        "points of all cards": held @ points,
        "dearest spare card": (unpacked(spare) * points).max(axis=1),
        "dearest loose spare card": (unpacked(loose & spare) * points).max(axis=1),
    }
    return joined(
        named(whole_hand),
        Inputs(_DISTANCES.names, covers.distances == _DISTANCES.values),
        _efforts(covers, (chances + offers) / 2, float(joker_chance) / 2),
        wanted.measured("chance offered", unpacked(wanted.values) @ offers),
        drawn.measured("chance drawn", unpacked(drawn.values) @ chances),
        parts.measured("faces", np.bitwise_count(parts.values)),
        parts.measured("points", unpacked(parts.values) @ points),
    )


def _efforts(covers: BestCovers, chances: Array, joker_chance: float) -> Inputs:
    """How slowly the blanks of each row's easiest best cover will fill."""
    rates = unpacked(covers.packed.gaps) @ chances
    waits = covers.packed.blanks * (0.02 / (rates + joker_chance / 2 + 0.01))[:, None]
    waits = np.sort(waits[covers.plans, covers.plan_rows], axis=0)
    blanks = covers.packed.blanks[covers.plans, covers.plan_rows]
    plans = named(
        {
            "wait for the slowest group": waits[3],
            "wait for all groups": waits.sum(axis=0),
            "wait for the quickest three": waits[:3].sum(axis=0),
            "wait for the quickest two": waits[:2].sum(axis=0),
            "groups with a blank": (blanks > 0).sum(axis=0),
            "groups with several blanks": (blanks > 1).sum(axis=0),
        }
    )
    return plans.measured("least", np.minimum.reduceat(plans.values, covers.plan_starts, axis=1))


def _with_high_aces(faces: Array) -> Array:
    line: Array = faces | (faces & _ACES) << _HIGH_ACE_SHIFT
    return line


def _folded(faces: Array) -> Array:
    folded: Array = (faces | faces >> _HIGH_ACE_SHIFT & _ACES) & _REAL
    return folded


def _beside(faces: Array, steps: int) -> Array:
    line = _with_high_aces(faces)
    return _folded(line << steps | line >> steps)


def _run_makers(faces: Array) -> Array:
    """The faces that make a run of three with two of these."""
    line = _with_high_aces(faces)
    above, below = line << 1, line >> 1
    return _folded(above & (line << 2 | below) | below & line >> 2)


def _rank_mates(faces: Array) -> tuple[Array, Array]:
    """The faces whose rank is here in at least one other suit, and in at least two."""
    one, two, three = (faces << shift | faces >> 64 - shift for shift in (16, 32, 48))
    return one | two | three, one & (two | three) | two & three
