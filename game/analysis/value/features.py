"""Thirteen-card hands as inputs for the `hand` network, by view and by the card left out."""

from collections.abc import Sequence

import numpy as np

from game.analysis.beliefs.rivals import TableBeliefs
from game.analysis.candidate_groups import SLOTS
from game.analysis.exact.faces import FACE_BITS, Array, face_points, joker_faces, unpack_bits
from game.analysis.inputs import Inputs, join_inputs, named_inputs
from game.analysis.value.discard_facts import WAIT_MEASURES, DiscardFacts
from game.engine.rules import MAX_POINTS
from game.engine.view import View

# Masks of faces have 16 bits a suit: the ace at bit 1, the king at 13, and a high ace at 14.
_ACES = np.uint64(0x0002_0002_0002_0002)
_FACES = np.uint64(0x3FFE_3FFE_3FFE_3FFE)
_HIGH_ACE_SHIFT = 13
_ONE_HOT = np.eye(SLOTS, dtype=np.int8)


def hand_features(views: Sequence[View], hands: DiscardFacts, beliefs: TableBeliefs) -> Inputs:
    held = _ONE_HOT[hands.slots].sum(axis=1, keepdims=True, dtype=np.int8) - _ONE_HOT[hands.slots]
    faces = (held > 0) @ FACE_BITS
    jokers = np.array([[joker_faces(view.wild)] for view in views], np.uint64)
    allowed = np.where([[view.rules.wild_in_pure] for view in views], _FACES, _FACES & ~jokers)
    naturals = faces & ~jokers

    pure_makers = _run_completers(faces & allowed) & allowed
    in_pure = faces & pure_makers
    for_tanalas = allowed * np.array([[view.rules.has_tanalas] for view in views])
    in_pure |= (held > 2) @ FACE_BITS & for_tanalas
    pure_makers |= (held == 2) @ FACE_BITS & for_tanalas
    outside = naturals & ~in_pure
    set_mates, set_makers = _same_rank_faces(outside)
    in_set = outside & set_makers
    loose = outside & ~in_set
    neighbours, skips = _suit_neighbours(loose, 1), _suit_neighbours(loose, 2)
    spare = naturals & ~hands.needed

    draws = named_inputs(
        {
            "makes a pure run": pure_makers,
            "makes another pure run": _run_completers(faces & allowed & ~in_pure),
            "extends a pure run": _suit_neighbours(in_pure, 1),
            "makes a set": set_makers,
            "beside a loose card": neighbours,
            "two from a loose card": skips,
            "pairs a card outside pure runs": set_mates,
            "beside a spare card": _suit_neighbours(spare, 1),
            "pairs a spare card": _same_rank_faces(spare)[0],
            "makes a run near a spare card": (
                _run_completers(naturals)
                & (_suit_neighbours(spare, 1) | _suit_neighbours(spare, 2))
            ),
        }
    )
    new_faces = draws.values & ~(naturals & ~in_pure)
    first_pure_makers = np.where(in_pure, 0, pure_makers)
    wanted = join_inputs(
        named_inputs({"an out": hands.outs, "makes a first pure run": first_pure_makers}),
        Inputs(draws.names[1:5], new_faces[1:5]),
    )
    drawn = join_inputs(
        draws.with_measure("an out", new_faces & hands.outs),
        draws.with_measure("no out", new_faces & ~hands.outs),
        named_inputs({"a natural out": hands.outs & ~jokers}),
    )
    parts = named_inputs(
        {
            "natural": naturals,
            "in a pure run": in_pure,
            "in a set": in_set,
            "loose with a neighbour": loose & neighbours,
            "loose with a card two away": loose & skips,
            "loose in a pair": loose & set_mates,
            "alone": loose & ~(neighbours | skips | set_mates),
            "needed by every best cover": hands.needed & naturals,
            "used by no best cover": naturals & ~hands.useful,
            "twinned": (held > 1) @ FACE_BITS & naturals,
            "wild in a pure run": in_pure & jokers,
        }
    )
    chances = beliefs.draw_chances
    points = np.array([face_points(view.wild) for view in views])
    joker_count = np.vecdot(held, unpack_bits(jokers))
    out_chance = sum_over_faces(hands.outs, chances)
    has_pure = in_pure > 0
    pure_chance = sum_over_faces(pure_makers, chances)
    whole_hand = {
        "distance": hands.distances,
        **{f"distance is {steps}": hands.distances == steps for steps in range(1, 6)},
        "chance of an out": out_chance,
        "wait for an out": 0.05 / (out_chance + 0.05),
        "any joker is an out": (hands.outs & jokers) == jokers,
        "has a pure run": has_pure,
        "has six faces in pure runs": np.bitwise_count(in_pure) >= 6,
        "wait for a pure run": np.where(has_pure, 0, 0.03 / (pure_chance + 0.03)),
        "jokers": joker_count,
        "has no joker": joker_count == 0,
        "has one joker": joker_count == 1,
        "chance of a joker": np.broadcast_to(sum_over_faces(jokers, chances), faces.shape),
        "count": hands.counts,
        "count if groups needed no sequences": hands.ungrouped,
        "capped count": np.minimum(hands.counts, MAX_POINTS),
        "points of all cards": np.vecdot(held, points[:, None]),
        "dearest spare card": (unpack_bits(spare) * points[:, None]).max(axis=-1),
        "dearest loose spare card": (unpack_bits(loose & spare) * points[:, None]).max(axis=-1),
    }
    return join_inputs(
        named_inputs(whole_hand),
        Inputs(WAIT_MEASURES, hands.wait_measures.transpose(1, 0, 2)),
        wanted.with_measure("chance offered", sum_over_faces(wanted.values, beliefs.offer_chances)),
        drawn.with_measure("chance drawn", sum_over_faces(drawn.values, chances)),
        parts.with_measure("faces", np.bitwise_count(parts.values)),
        parts.with_measure("points", sum_over_faces(parts.values, points)),
    )


def sum_over_faces(masks: Array, amounts: Array) -> Array:
    """For each mask of faces, the sum of its view's `amounts` over the faces in the mask."""
    return (unpack_bits(masks) @ amounts[:, :, None])[..., 0]


def _with_high_aces(faces: Array) -> Array:
    extended: Array = faces | (faces & _ACES) << _HIGH_ACE_SHIFT
    return extended


def _with_low_aces(faces: Array) -> Array:
    folded: Array = (faces | faces >> _HIGH_ACE_SHIFT & _ACES) & _FACES
    return folded


def _suit_neighbours(faces: Array, steps: int) -> Array:
    extended = _with_high_aces(faces)
    return _with_low_aces(extended << steps | extended >> steps)


def _run_completers(faces: Array) -> Array:
    """The faces that would make a run of three with two of the given faces."""
    extended = _with_high_aces(faces)
    above, below = extended << 1, extended >> 1
    return _with_low_aces(above & (extended << 2 | below) | below & extended >> 2)


def _same_rank_faces(faces: Array) -> tuple[Array, Array]:
    """Two masks: the faces whose rank `faces` has in at least one other suit, and in two."""
    one, two, three = (faces << shift | faces >> 64 - shift for shift in (16, 32, 48))
    return one | two | three, one & (two | three) | two & three
