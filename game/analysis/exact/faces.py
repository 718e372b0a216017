"""Sets of faces as 64-bit masks, and counts of faces as arrays, both by `slot`.

A face is bit 16 * suit + rank, so a shift by one moves along a suit and by 16 to the next suit.
"""

from collections.abc import Iterable
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.analysis.exact.windows import SLOTS, slot
from game.engine.cards import FACES, JOKER, Card

Array = NDArray[Any]

ALL_FACES = (*FACES, JOKER)
FACE_BITS = np.uint64(1) << np.arange(SLOTS, dtype=np.uint64)


@cache
def joker_faces(wild: int) -> int:
    return sum(1 << slot(face) for face in ALL_FACES if face.is_joker(wild))


@cache
def face_points(wild: int) -> Array:
    points = np.zeros(SLOTS)
    for face in FACES:
        points[slot(face)] = face.points(wild)
    return points


def face_counts(cards: Iterable[Card]) -> Array:
    return np.bincount(np.fromiter(map(slot, cards), np.int64), minlength=SLOTS)


def unpacked(masks: Array | int) -> Array:
    """Masks as zeros and ones, along a new last axis."""
    as_bytes = np.asarray(masks, "<u8")[..., None].view(np.uint8)
    return np.unpackbits(as_bytes, axis=-1, bitorder="little")
