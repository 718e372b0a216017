"""Sets of faces as 64-bit masks, and counts of faces as arrays, both by `face_slot`.

A face is bit 16 * suit + rank, so a shift by one moves along a suit and by 16 to the next suit.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import chain
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.analysis.candidate_groups import SLOTS, face_slot
from game.engine.cards import FACES, JOKER, Card, Wild

Array = NDArray[Any]

ALL_FACES = (*FACES, JOKER)
_SLOT_OF = np.array([*map(face_slot, range(JOKER + 8))])
FACE_BITS = np.uint64(1) << np.arange(SLOTS, dtype=np.uint64)


@cache
def joker_faces(wild: Wild) -> int:
    return sum(1 << face_slot(face) for face in ALL_FACES if face.is_joker(wild))


@cache
def face_points(wild: Wild) -> Array:
    points = np.zeros(SLOTS)
    for face in FACES:
        points[face_slot(face)] = face.points(wild)
    return points


def slots_of(cards: Iterable[Card]) -> Array:
    return _SLOT_OF[np.fromiter(cards, np.int64)]


def face_counts(cards: Iterable[Card]) -> Array:
    return np.bincount(slots_of(cards), minlength=SLOTS)


def face_count_rows(lists: Sequence[Sequence[Card]]) -> Array:
    """How many copies of each face are in each list of cards, with one row per list."""
    rows = np.arange(len(lists)).repeat([len(cards) for cards in lists])
    slots = slots_of(chain.from_iterable(lists))
    return np.bincount(rows * SLOTS + slots, minlength=len(lists) * SLOTS).reshape(-1, SLOTS)


def unpack_bits(masks: Array | int) -> Array:
    """Expand 64-bit masks into zeros and ones along a new last axis, lowest bit first."""
    as_bytes = np.asarray(masks, "<u8")[..., None].view(np.uint8)
    return np.unpackbits(as_bytes, axis=-1, bitorder="little")
