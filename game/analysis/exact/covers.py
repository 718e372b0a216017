"""Distance and outs for every discard of a hand, from one search shared between them.

A cover is three or four windows laid over the hand, as in `distance`. A discard costs a cover at
most one card, so the covers within one of the best serve all the discards, and the blanks of a
discard's best covers are its outs.
"""

from functools import lru_cache
from itertools import combinations_with_replacement
from typing import NamedTuple

import numpy as np

from game.analysis.distance import distance
from game.analysis.exact.faces import Array, joker_faces
from game.analysis.exact.packing import (
    HANDS_CACHED,
    PackedHand,
    bit_counts,
    pack_hand,
    starts_of_equals,
)
from game.analysis.windows import SHAPES, SIZES
from game.engine.cards import HAND_SIZE, Cards, Wild
from game.engine.rules import Rules


class BestCovers(NamedTuple):
    """The first four arrays have an entry for each row of `packed`; faces are masks by `slot`."""

    packed: PackedHand
    distances: Array
    outs: Array
    """The faces that would lower the distance."""
    needed: Array
    """The faces that every best cover uses to the last copy."""
    useful: Array
    """The faces that some best cover uses to the last copy."""
    plans: Array
    """The best covers of all the rows, in row order: a column of four kinds for each."""
    plan_rows: Array
    plan_starts: Array

    @property
    def thrown(self) -> Cards:
        return self.packed.thrown


def best_covers(cards: Cards, wild: Wild, rules: Rules) -> BestCovers:
    return _best_covers(pack_hand(cards, wild, rules))


@lru_cache(maxsize=HANDS_CACHED)
def _best_covers(hand: PackedHand) -> BestCovers:
    farthest = distance(hand.faces, hand.wild, hand.rules) + bool(hand.thrown)
    covers, wanted = _covers(hand, HAND_SIZE - farthest)
    for_pure = hand.pure_blanks.take(covers, axis=0).min(axis=0).T
    if hand.is_tanala.any():
        for_tanalas = (hand.blanks * hand.is_tanala[:, None]).take(covers, axis=0).sum(axis=0)
        for_pure = np.maximum(for_pure, for_tanalas.T)
    distances = np.maximum(HAND_SIZE - bit_counts(hand.kept[:, None] & wanted), for_pure)
    least = distances.min(axis=1)

    rows, best = np.divmod((distances == least[:, None]).ravel().nonzero()[0], len(wanted))
    starts = starts_of_equals(rows)
    plans, wanted = covers.take(best, axis=1), wanted[best]
    # Where the pure window or the tanalas hold a cover back, only their own blanks are outs.
    pure_limits = for_pure[rows, best] == least[rows]
    tanalas = hand.is_tanala[plans]
    limiting = np.where(tanalas.any(axis=0), tanalas, hand.pure_blanks[plans, rows] == least[rows])
    helps = ~pure_limits | limiting
    gaps = np.bitwise_or.reduce(hand.gaps[plans] * helps)
    pure_wants = np.bitwise_or.reduce((hand.masks & hand.at_once)[plans] * helps)
    lacking = np.bitwise_or.reduceat(np.where(pure_limits, pure_wants, wanted), starts) & ~hand.kept
    outs: Array = np.bitwise_or.reduceat(gaps, starts) | hand.faces_of(lacking)
    outs |= np.logical_or.reduceat(~pure_limits, starts) * np.uint64(joker_faces(hand.wild))
    outs[least == 0] = 0

    last_copies = hand.kept & ~(hand.kept >> 1)
    needed = hand.faces_of(np.bitwise_and.reduceat(wanted, starts) & last_copies)
    useful = hand.faces_of(np.bitwise_or.reduceat(wanted, starts) & last_copies)
    return BestCovers(hand, least, outs, needed, useful, plans, rows, starts)


def _covers(hand: PackedHand, at_least: int) -> tuple[Array, Array]:
    """The covers with two runs that use so many cards: their kinds, and the cards each wants."""
    bounds = hand.sizes.searchsorted(np.arange(max(SIZES) + 2)).tolist()
    all_covers, all_wanted = [], []
    for *alike, last_size in SHAPES:
        low, high = bounds[alike[0] : alike[0] + 2]
        last = slice(*bounds[last_size : last_size + 2])
        heads = _combinations(high - low, len(alike)) + low
        wanted = np.array(hand.jokers, np.uint32)
        for kinds in heads:
            wanted = hand.wanting(wanted, kinds)
        reach = bit_counts(wanted & hand.held) + hand.naturals[last].max()
        hopeful = (reach >= at_least).nonzero()[0]
        grown = hand.wanting(wanted[hopeful], (last, None)).ravel()
        enough = (bit_counts(grown & hand.held) >= at_least).nonzero()[0]
        tails, chosen = np.divmod(enough, max(len(hopeful), 1))
        covers = np.zeros((4, len(enough)), np.int64)
        covers[0] = tails + last.start
        covers[1 : len(alike) + 1] = heads.take(hopeful[chosen], axis=1)
        all_covers.append(covers)
        all_wanted.append(grown[enough])
    joined = np.concatenate(all_covers, axis=1)
    two_runs = (hand.is_run.take(joined).sum(axis=0, dtype=np.int8) >= 2).nonzero()[0]
    return joined.take(two_runs, axis=1), np.concatenate(all_wanted)[two_runs]


@lru_cache(maxsize=128)
def _combinations(choices: int, picks: int) -> Array:
    return np.array(list(combinations_with_replacement(range(choices), picks))).T.copy()
