"""Thirteen-card hands as numbers for the `hand` network, a row for each row of a survey."""

import numpy as np

from game.analysis.exact.counts import counts_of
from game.analysis.exact.covers import Survey
from game.analysis.exact.faces import (
    FACE_BITS,
    Array,
    face_counts,
    face_points,
    joker_faces,
    unpacked,
)
from game.analysis.exact.windows import slot
from game.engine.rules import MAX_POINTS

_ACES = np.uint64(0x0002_0002_0002_0002)
_REAL = np.uint64(0x3FFE_3FFE_3FFE_3FFE)
_HIGH_ACE_SHIFT = 13
_FARTHEST = 6


def hand_features(found: Survey, chances: Array, offers: Array) -> Array:
    """`chances` is the chance of drawing each face blind, and `offers` of finding it open."""
    wild, rules = found.layout.wild, found.layout.rules
    counts, ungrouped = counts_of(found.layout)
    held = np.tile(face_counts(found.layout.faces), (len(counts), 1))
    held[np.arange(len(found.thrown)), [slot(face) for face in found.thrown]] -= 1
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
    spare = naturals & ~found.needed

    draws = np.array(
        [
            pure_makers,
            _run_makers(faces & allowed & ~in_pure),
            _beside(in_pure, 1),
            set_makers,
            neighbours,
            skips,
            set_mates,
            _beside(spare, 1),
            _rank_mates(spare)[0],
            _run_makers(naturals) & (_beside(spare, 1) | _beside(spare, 2)),
        ]
    )
    draws &= ~(naturals & ~in_pure)
    lacked_pure = np.where(in_pure > 0, 0, pure_makers)
    wanted = np.array([found.outs, lacked_pure, *draws[1:5]])
    draws = np.concatenate((draws & found.outs, draws & ~found.outs, [found.outs & ~jokers]))

    parts = np.array(
        [
            naturals,
            in_pure,
            in_set,
            loose & neighbours,
            loose & skips,
            loose & set_mates,
            loose & ~(neighbours | skips | set_mates),
            found.needed & naturals,
            naturals & ~found.useful,
            (held > 1) @ FACE_BITS & naturals,
            in_pure & jokers,
        ]
    )
    in_parts, points = unpacked(parts), face_points(wild)
    is_joker = unpacked(joker_faces(wild))
    joker_count, joker_chance = held @ is_joker, chances @ is_joker
    out_chance = unpacked(found.outs) @ chances
    has_pure = in_pure > 0
    singles = [
        found.distances,
        out_chance,
        0.05 / (out_chance + 0.05),
        (found.outs & jokers) == jokers,
        has_pure,
        np.bitwise_count(in_pure) >= 6,
        np.where(has_pure, 0, 0.03 / (unpacked(pure_makers) @ chances + 0.03)),
        joker_count,
        joker_count == 0,
        joker_count == 1,
        np.full(len(counts), joker_chance),
        counts,
        ungrouped,
        np.minimum(counts, MAX_POINTS),
        held @ points,
        (unpacked(spare) * points).max(axis=1),
        (unpacked(loose & spare) * points).max(axis=1),
    ]
    columns = (
        np.array(singles),
        found.distances == np.arange(1, _FARTHEST)[:, None],
        _efforts(found, (chances + offers) / 2, float(joker_chance) / 2),
        unpacked(wanted) @ offers,
        unpacked(draws) @ chances,
        np.bitwise_count(parts),
        in_parts @ points,
    )
    return np.concatenate(columns).T


def _efforts(found: Survey, chances: Array, joker_chance: float) -> Array:
    """How slowly the blanks of each row's easiest best cover will fill."""
    rates = unpacked(found.layout.gaps) @ chances
    waits = found.layout.blanks * (0.02 / (rates + joker_chance / 2 + 0.01))[:, None]
    waits = np.sort(waits[found.plans, found.plan_rows], axis=0)
    blanks = found.layout.blanks[found.plans, found.plan_rows]
    of_plans = [
        waits[3],
        waits.sum(axis=0),
        waits[:3].sum(axis=0),
        waits[:2].sum(axis=0),
        (blanks > 0).sum(axis=0),
        (blanks > 1).sum(axis=0),
    ]
    return np.minimum.reduceat(np.array(of_plans), found.plan_starts, axis=1)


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
