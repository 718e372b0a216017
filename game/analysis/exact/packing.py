"""A hand and the windows over it as small masks, for searches shared between its discards.

Each face held has a bit for each copy and one more above them, which is set in a mask of wanted
cards when more copies are wanted than the hand has. Faces go in order from the lowest bit, so
fourteen cards need at most 28 bits. For a hand that starts with one 4, two 5s and one 6:

    face      6    5     4
    held      01   011   01
    firsts    01   001   01    the first copy of each face
    masks     11   111   11    the window 4-5-6: every bit of each of its faces
    wanted    01   001   01    after `wanted_after` that window once
    wanted    11   011   11    and twice: `wanted & held` counts the four cards that it gets

A tanala is a window that wants three copies of one face at once.
These masks mean something only for one hand. Masks of faces (`gaps`, `faces_of`) go by `slot`.
"""

from collections import Counter
from functools import lru_cache

import numpy as np

from game.analysis.exact.faces import FACE_BITS, Array, joker_faces
from game.analysis.windows import RUNS, SETS, SIZES, near_tanalas, slot
from game.engine.cards import HAND_SIZE, Card, Cards, Wild
from game.engine.groups import SMALLEST_GROUP
from game.engine.rules import Rules

_WINDOWS = [
    (size, is_run, faces)
    for size in SIZES
    for is_run, kind in ((True, RUNS), (False, SETS))
    for faces in kind[size]
] + [(0, False, ())]  # The last entry means "no window", and its size of 0 sorts it first.
SIZE = np.array([size for size, _, _ in _WINDOWS], np.int64)
IS_RUN = np.array([is_run for _, is_run, _ in _WINDOWS])
WINDOW_FACES = np.array(
    [sum(1 << slot(face) for face in faces) for _, _, faces in _WINDOWS], np.uint64
)
_HAS_FACE = ((FACE_BITS[:, None] & WINDOW_FACES) > 0).astype(np.int64)

HANDS_CACHED = 64
NEVER = 20
"""A count of missing cards too high to be chosen, given to a group that can never be pure."""


class PackedHand:
    """A hand as bit masks, with a row for each face in `thrown`, or one row for thirteen cards.

    Windows that are alike for this hand are merged into one kind; kinds are in order of size.
    """

    def __init__(self, faces: Cards, wild: Wild, rules: Rules) -> None:
        self.faces, self.wild, self.rules = faces, wild, rules
        self._pack_cards()
        self._merge_windows()
        if rules.tanala:
            self._add_tanalas(near_tanalas(faces, wild, rules))

    def _pack_cards(self) -> None:
        counts = Counter(self.faces)
        spans, last_copies = [], []
        self.held = self.firsts = self.jokers = 0
        self.bit_points: list[int] = []
        for face, count in counts.items():
            first = 1 << len(self.bit_points)
            copies = (first << count) - first
            spans.append(copies | first << count)
            last_copies.append(first << count - 1)
            self.held |= copies
            self.firsts |= first
            self.jokers |= copies if face.is_joker(self.wild) else 0
            self.bit_points += [face.points(self.wild)] * count + [0]
        self.thrown = tuple(counts) if len(self.faces) > HAND_SIZE else ()
        rows = [self.held ^ last for last in last_copies] if self.thrown else [self.held]
        self.kept = np.array(rows, np.uint32)
        """For each possible discard, the mask of the cards that stay in the hand."""
        self._spans = np.array(spans, np.int64)
        self._slots = np.array([slot(face) for face in counts], np.int64)

    def _merge_windows(self) -> None:
        barred = 0 if self.rules.wild_in_pure else joker_faces(self.wild)
        may_be_pure = IS_RUN & (WINDOW_FACES & barred == 0)
        masks = self._spans @ _HAS_FACE[self._slots]
        # Each window gets a sort key: its mask in bits 0-31, then two flags, then its size.
        keys = SIZE << 34 | IS_RUN << 33 | may_be_pure << 32 | masks
        order = keys.argsort()
        starts = starts_of_equals(keys[order])
        examples = order[starts]
        self.masks: Array = masks[examples].astype(np.uint32)
        self.sizes: Array = SIZE[examples].astype(np.int8)
        self.is_run: Array = IS_RUN[examples].astype(np.int8)
        self.naturals = bit_counts(self.masks & (self.firsts & ~self.jokers))
        """How many of the hand's faces, jokers aside, lie in each kind of window."""
        held_faces = FACE_BITS[self._slots].sum()
        self.gaps: Array = np.bitwise_or.reduceat(WINDOW_FACES[order], starts) & ~held_faces
        """For each kind of window, the faces absent from the hand that would help complete it."""
        present = bit_counts(self.masks[:, None] & (self.kept & self.firsts))
        self.blanks: Array = self.sizes[:, None] - present
        """How many cards each kind of window lacks after each possible discard."""
        self.pure_blanks = np.where(may_be_pure[examples, None], self.blanks, np.int8(NEVER))
        self.is_tanala = np.zeros(len(examples), bool)
        self.wanted_alone = np.full(len(examples), self.firsts, np.uint32)
        """For each kind of window, the cards that it wants when no other window shares a face."""

    def _add_tanalas(self, tanala_copies: dict[Card, int]) -> None:
        spans = self._spans[np.isin(self._slots, [*map(slot, tanala_copies)])]
        masks = (spans & (spans & -spans) * 0b111).astype(np.uint32)
        blanks = SMALLEST_GROUP - bit_counts(masks[:, None] & self.kept)
        added: dict[str, Array | int] = {
            "masks": masks,
            "sizes": SMALLEST_GROUP,
            "is_run": True,
            "naturals": bit_counts(masks & (self.held & ~self.jokers)),
            "gaps": 0,
            "blanks": blanks,
            "pure_blanks": blanks,
            "is_tanala": True,
            "wanted_alone": masks,
        }
        indices = [1] * len(masks)  # Index 1 follows "no window", which keeps the sizes in order.
        for name, values in added.items():
            setattr(self, name, np.insert(getattr(self, name), indices, values, axis=0))

    def wanted_after(self, wanted: Array, kinds: Array | tuple[slice, None]) -> Array:
        """The mask of wanted cards after adding a window of each of these kinds to `wanted`."""
        grown: Array = wanted | self.masks[kinds] & (wanted << 1 | self.wanted_alone[kinds])
        return grown

    def faces_of(self, masks: Array) -> Array:
        faces: Array = ((masks[..., None] & self._spans) > 0) @ FACE_BITS[self._slots]
        return faces


def pack_hand(cards: Cards, wild: Wild, rules: Rules) -> PackedHand:
    return _cached_packing(tuple(sorted(card.face for card in cards)), wild, rules)


_cached_packing = lru_cache(maxsize=HANDS_CACHED)(PackedHand)


def bit_counts(masks: Array) -> Array:
    counts: Array = np.bitwise_count(masks).view(np.int8)
    return counts


def starts_of_equals(ordered: Array) -> Array:
    """The index at which each stretch of equal values begins in a sorted array."""
    return np.concatenate(([True], ordered[1:] != ordered[:-1])).nonzero()[0]
