"""A hand and the runs and sets it could form, as small bit masks that all its discards share.

Each face held has a bit for each copy and one more above them, which is set in a mask of wanted
cards when more copies are wanted than the hand has. Faces go in order from the lowest bit, so
fourteen cards need at most 28 bits. For a hand that starts with one 4, two 5s and one 6:

    face           6    5     4
    held           01   011   01
    first_copies   01   001   01
    masks          11   111   11    the run 4-5-6: every bit of each of its faces
    wanted         01   001   01    after `wanted_after` that run once
    wanted         11   011   11    and twice: `wanted & held` counts the four cards that it gets

A tanala wants three copies of one face at once. These masks mean something only for one hand,
unlike masks of faces (`absent_faces`, `faces_of`), whose bits are numbered by `face_slot`.
"""

from collections import Counter
from functools import lru_cache

import numpy as np

from game.analysis.candidate_groups import RUNS, SETS, SIZES, face_slot, possible_tanalas
from game.analysis.exact.faces import FACE_BITS, Array, joker_faces
from game.engine.cards import HAND_SIZE, Card, Cards, Wild
from game.engine.groups import SMALLEST_GROUP
from game.engine.rules import Rules

_EMPTY_GROUP = (0, False, ())
"""The stand-in for the fourth group of a valid hand that has only three."""
_CANDIDATES = [
    (size, is_run, faces)
    for size in SIZES
    for is_run, by_size in ((True, RUNS), (False, SETS))
    for faces in by_size[size]
] + [_EMPTY_GROUP]
SIZE = np.array([size for size, _, _ in _CANDIDATES], np.int64)
IS_RUN = np.array([is_run for _, is_run, _ in _CANDIDATES])
GROUP_FACES = np.array(
    [sum(1 << face_slot(face) for face in faces) for _, _, faces in _CANDIDATES], np.uint64
)
_HAS_FACE = ((FACE_BITS[:, None] & GROUP_FACES) > 0).astype(np.int64)

HANDS_CACHED = 64
NEVER_PURE = 20
"""A count of missing cards too high to be chosen, given to a group that can never be pure."""


class PackedHand:
    """A hand as bit masks, with a row for each possible discard (`thrown`), or one for 13 cards.

    Runs or sets of one size that use the same held cards count as one candidate group. Candidates
    are in order of size, so the empty group comes first.
    """

    def __init__(self, faces: Cards, wild: Wild, rules: Rules) -> None:
        self.faces, self.wild, self.rules = faces, wild, rules
        self._pack_cards()
        self._merge_candidates()
        if rules.tanala:
            self._add_tanalas(possible_tanalas(faces, wild, rules))

    def _pack_cards(self) -> None:
        counts = Counter(self.faces)
        spans, last_copies = [], []
        self.held = self.first_copies = self.jokers = 0
        self.bit_points: list[int] = []
        for face, count in counts.items():
            first = 1 << len(self.bit_points)
            copies = (first << count) - first
            spans.append(copies | first << count)
            last_copies.append(first << count - 1)
            self.held |= copies
            self.first_copies |= first
            self.jokers |= copies if face.is_joker(self.wild) else 0
            self.bit_points += [face.points(self.wild)] * count + [0]
        self.thrown = tuple(counts) if len(self.faces) > HAND_SIZE else ()
        rows = [self.held ^ last for last in last_copies] if self.thrown else [self.held]
        self.kept = np.array(rows, np.uint32)
        """For each possible discard, the mask of the cards that stay in the hand."""
        self._spans = np.array(spans, np.int64)
        self._slots = np.array([face_slot(face) for face in counts], np.int64)

    def _merge_candidates(self) -> None:
        barred = 0 if self.rules.wild_in_pure else joker_faces(self.wild)
        may_be_pure = IS_RUN & (GROUP_FACES & barred == 0)
        masks = self._spans @ _HAS_FACE[self._slots]
        # Each run or set gets a sort key: its mask in bits 0-31, then two flags, then its size.
        keys = SIZE << 34 | IS_RUN << 33 | may_be_pure << 32 | masks
        order = keys.argsort()
        starts = value_starts(keys[order])
        chosen = order[starts]
        self.masks: Array = masks[chosen].astype(np.uint32)
        self.sizes: Array = SIZE[chosen].astype(np.int8)
        self.is_run: Array = IS_RUN[chosen].astype(np.int8)
        self.naturals = bit_counts(self.masks & (self.first_copies & ~self.jokers))
        """How many of the hand's faces, jokers aside, lie in each candidate group."""
        held_faces = FACE_BITS[self._slots].sum()
        self.absent_faces: Array = np.bitwise_or.reduceat(GROUP_FACES[order], starts) & ~held_faces
        """For each candidate group, the faces not in the hand that would help complete it."""
        present = bit_counts(self.masks[:, None] & (self.kept & self.first_copies))
        self.missing: Array = self.sizes[:, None] - present
        """How many cards each candidate group lacks after each possible discard."""
        self.missing_for_pure = self.missing.copy()
        self.missing_for_pure[~may_be_pure[chosen]] = NEVER_PURE
        self.is_tanala = np.zeros(len(chosen), bool)
        self.wanted_alone = np.full(len(chosen), self.first_copies, np.uint32)
        """For each candidate group, the cards that it wants when no other group shares a face."""

    def _add_tanalas(self, tanala_copies: dict[Card, int]) -> None:
        spans = self._spans[np.isin(self._slots, [*map(face_slot, tanala_copies)])]
        masks = (spans & (spans & -spans) * 0b111).astype(np.uint32)
        missing = SMALLEST_GROUP - bit_counts(masks[:, None] & self.kept)
        added: dict[str, Array | int] = {
            "masks": masks,
            "sizes": SMALLEST_GROUP,
            "is_run": True,
            "naturals": bit_counts(masks & (self.held & ~self.jokers)),
            "absent_faces": 0,
            "missing": missing,
            "missing_for_pure": missing,
            "is_tanala": True,
            "wanted_alone": masks,
        }
        indices = [1] * len(masks)  # Inserting just after the empty group keeps the size order.
        for name, values in added.items():
            setattr(self, name, np.insert(getattr(self, name), indices, values, axis=0))

    def wanted_after(self, wanted: Array, candidates: Array | tuple[slice, None]) -> Array:
        """The mask of wanted cards after adding each of these candidate groups to `wanted`."""
        next_copies = wanted << 1 | self.wanted_alone[candidates]
        grown: Array = wanted | self.masks[candidates] & next_copies
        return grown

    def faces_of(self, masks: Array) -> Array:
        return ((masks[..., None] & self._spans) > 0) @ FACE_BITS[self._slots]


def pack_hand(cards: Cards, wild: Wild, rules: Rules) -> PackedHand:
    return _cached_packing(tuple(sorted(card.face for card in cards)), wild, rules)


_cached_packing = lru_cache(maxsize=HANDS_CACHED)(PackedHand)


def bit_counts(masks: Array) -> Array:
    return np.bitwise_count(masks).view(np.int8)


def value_starts(ordered: Array) -> Array:
    """The index at which each stretch of equal values begins in a sorted array."""
    return np.concatenate(([True], ordered[1:] != ordered[:-1])).nonzero()[0]
