"""Distance and outs for every discard of a hand, from one search shared between them.

A cover is three or four windows laid over the hand, as in `distance`. A discard costs a cover at
most one card, so the covers within one of the best serve all the discards, and the blanks of a
discard's best covers are its outs.

Cards are bits of a small mask: for each face held, a bit for each copy and one more above them,
which a cover sets when it wants more copies than the hand has. Faces are bits by `slot`.
"""

from collections import Counter
from functools import lru_cache
from itertools import combinations_with_replacement
from typing import NamedTuple

import numpy as np

from game.analysis.distance import distance
from game.analysis.faces import FACE_BITS, Array, joker_faces
from game.analysis.windows import RUNS, SETS, SHAPES, SIZES, SLOTS, slot
from game.engine.cards import HAND_SIZE, Cards
from game.engine.rules import Rules

_WINDOWS = [
    (size, is_run, faces)
    for size in SIZES
    for is_run, kind in ((True, RUNS), (False, SETS))
    for faces in kind[size]
] + [(0, False, ())]  # stands for the fourth window of a cover that has three
_SIZE = np.array([size for size, _, _ in _WINDOWS], np.int64)
_IS_RUN = np.array([is_run for _, is_run, _ in _WINDOWS])
_FACES = np.array([sum(1 << slot(face) for face in faces) for _, _, faces in _WINDOWS], np.uint64)
_HAS_FACE = ((FACE_BITS[:, None] & _FACES) > 0).astype(np.int64)
_NEVER = 20


class Survey(NamedTuple):
    """A row for each way to keep thirteen cards: one, or one for each face that can be thrown."""

    thrown: Cards
    """The face that each row lacks; empty for a hand of thirteen."""
    distances: Array
    outs: Array
    """The faces that would lower the distance."""
    needed: Array
    """The faces that every best cover uses to the last copy."""
    useful: Array
    """The faces that some best cover uses to the last copy."""
    plans: Array
    """4 × n indices into `gaps`: the best covers of every row, row by row."""
    plan_rows: Array
    plan_starts: Array
    gaps: Array
    """For each kind of window, the faces not in the hand that would fill a blank."""
    blanks: Array
    """Kinds of window × rows."""


class _Hand:
    def __init__(self, faces: Cards, wild: int) -> None:
        counts = Counter(faces)
        self.thrown = tuple(counts) if len(faces) > HAND_SIZE else ()
        self.slots = np.array([slot(face) for face in counts], np.int64)
        spans, lasts = [], []
        self.held = self.firsts = self.jokers = 0
        first = 1
        for face, count in counts.items():
            copies = (first << count) - first
            spans.append(copies | first << count)
            lasts.append(first << count - 1)
            self.held |= copies
            self.firsts |= first
            self.jokers |= copies if face.is_joker(wild) else 0
            first <<= count + 1
        self.spans = np.array(spans, np.int64)
        self.kept = np.array([self.held ^ last for last in lasts] if self.thrown else [self.held])
        self.kept = self.kept.astype(np.uint32)

    def faces_of(self, masks: Array) -> Array:
        faces: Array = ((masks[..., None] & self.spans) > 0) @ FACE_BITS[self.slots]
        return faces


class _Kinds:
    """The windows, with those that are alike for this hand merged."""

    def __init__(self, hand: _Hand, barred: int) -> None:
        may_be_pure = _IS_RUN & (_FACES & barred == 0)
        masks = hand.spans @ _HAS_FACE[hand.slots]
        keys = _SIZE << 34 | _IS_RUN << 33 | may_be_pure << 32 | masks
        order = keys.argsort()
        starts = _starts_of_equals(keys[order])
        examples = order[starts]
        self.masks = masks[examples].astype(np.uint32)
        self.sizes = _SIZE[examples]
        self.is_run = _IS_RUN[examples].astype(np.int8)
        self.may_be_pure = may_be_pure[examples]
        held_faces = FACE_BITS[hand.slots].sum()
        self.gaps = np.bitwise_or.reduceat(_FACES[order], starts) & ~held_faces
        self.bounds = self.sizes.searchsorted(np.arange(max(SIZES) + 2)).tolist()


def survey(cards: Cards, wild: int, rules: Rules) -> Survey:
    return _survey(tuple(sorted(card.face for card in cards)), wild, rules)


@lru_cache(maxsize=16)
def _survey(faces: Cards, wild: int, rules: Rules) -> Survey:
    hand = _Hand(faces, wild)
    kinds = _Kinds(hand, barred=0 if rules.wild_in_pure else joker_faces(wild))
    farthest = distance(faces, wild, rules) + bool(hand.thrown)
    covers, wanted = _covers(hand, kinds, HAND_SIZE - farthest)

    present = np.bitwise_count(kinds.masks[:, None] & (hand.kept & hand.firsts))
    blanks = (kinds.sizes[:, None] - present).astype(np.int8)
    pure_blanks = np.where(kinds.may_be_pure[:, None], blanks, np.int8(_NEVER))
    for_pure = pure_blanks.take(covers, axis=0).min(axis=0).T
    for_all = HAND_SIZE - np.bitwise_count(hand.kept[:, None] & wanted).view(np.int8)
    distances = np.maximum(for_all, for_pure)
    least = distances.min(axis=1)

    is_best = distances == least[:, None]
    rows, best = np.divmod(np.flatnonzero(is_best), len(wanted))
    starts = _starts_of_equals(rows)
    plans, wanted = covers.take(best, axis=1), wanted[best]
    # Where the pure window is what holds a cover back, only its own blanks are outs.
    pure_limits = for_pure[rows, best] == least[rows]
    helps = ~pure_limits | (pure_blanks[plans, rows] == least[rows])
    gaps = np.bitwise_or.reduce(kinds.gaps[plans] * helps)
    pure_wants = np.bitwise_or.reduce(kinds.masks[plans] * helps) & hand.firsts
    lacking = np.bitwise_or.reduceat(np.where(pure_limits, pure_wants, wanted), starts) & ~hand.kept
    outs = np.bitwise_or.reduceat(gaps, starts) | hand.faces_of(lacking)
    outs[np.logical_or.reduceat(~pure_limits, starts)] |= np.uint64(joker_faces(wild))
    outs[least == 0] = 0

    last_copies = hand.kept & ~(hand.kept >> 1)
    needed = hand.faces_of(np.bitwise_and.reduceat(wanted, starts) & last_copies)
    useful = hand.faces_of(np.bitwise_or.reduceat(wanted, starts) & last_copies)
    return Survey(hand.thrown, least, outs, needed, useful, plans, rows, starts, kinds.gaps, blanks)


def _covers(hand: _Hand, kinds: _Kinds, at_least: int) -> tuple[Array, Array]:
    """The covers with two runs that use so many cards: 4 × n kinds, and the cards each wants."""
    present = np.bitwise_count(kinds.masks & (hand.firsts & ~hand.jokers))
    all_covers, all_wanted = [], []
    for *alike, last_size in SHAPES:
        low, high = kinds.bounds[alike[0] : alike[0] + 2]
        last = slice(*kinds.bounds[last_size : last_size + 2])
        heads = _combinations(high - low, len(alike)) + low
        wanted = np.uint32(hand.jokers)
        for masks in kinds.masks.take(heads):
            wanted = wanted | masks & (wanted << 1 | hand.firsts)
        reach = np.bitwise_count(wanted & hand.held) + present[last].max()
        hopeful = np.flatnonzero(reach >= at_least)
        column = np.take(wanted, hopeful)
        grown = (column | kinds.masks[last, None] & (column << 1 | hand.firsts)).ravel()
        enough = np.flatnonzero(np.bitwise_count(grown & hand.held) >= at_least)
        tails, chosen = np.divmod(enough, max(len(hopeful), 1))
        covers = np.zeros((4, len(enough)), np.int64)
        covers[0] = tails + last.start
        covers[1 : len(alike) + 1] = heads.take(hopeful[chosen], axis=1)
        all_covers.append(covers)
        all_wanted.append(grown[enough])
    joined = np.concatenate(all_covers, axis=1)
    two_runs = np.flatnonzero(kinds.is_run.take(joined).sum(axis=0, dtype=np.int8) >= 2)
    return joined.take(two_runs, axis=1), np.concatenate(all_wanted)[two_runs]


@lru_cache(maxsize=2 * SLOTS)
def _combinations(choices: int, picks: int) -> Array:
    return np.array(list(combinations_with_replacement(range(choices), picks))).T.copy()


def _starts_of_equals(ordered: Array) -> Array:
    return np.flatnonzero(np.concatenate(([True], ordered[1:] != ordered[:-1])))
