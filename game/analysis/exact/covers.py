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
    """The best ways to complete a hand after each discard. Sets of faces are masks by `slot`."""

    packed: PackedHand
    distances: Array
    outs: Array
    """For each discard, the faces that would lower the distance if drawn."""
    needed: Array
    """For each discard, the faces of which every best way to finish uses all the copies held."""
    useful: Array
    """For each discard, the faces of which some best way to finish uses all the copies held."""
    plans: Array
    """The best covers of every discard, in order, each as a column of four kinds of window."""
    plan_rows: Array
    plan_starts: Array

    @property
    def thrown(self) -> Cards:
        return self.packed.thrown


def best_covers(cards: Cards, wild: Wild, rules: Rules) -> BestCovers:
    return _best_covers(pack_hand(cards, wild, rules))


@lru_cache(maxsize=HANDS_CACHED)
def _best_covers(hand: PackedHand) -> BestCovers:
    max_distance = distance(hand.faces, hand.wild, hand.rules) + bool(hand.thrown)
    covers, wanted = _covers(hand, HAND_SIZE - max_distance)
    pure_blanks = hand.pure_blanks.take(covers, axis=0).min(axis=0).T
    if hand.is_tanala.any():
        tanala_blanks = (hand.blanks * hand.is_tanala[:, None]).take(covers, axis=0).sum(axis=0)
        pure_blanks = np.maximum(pure_blanks, tanala_blanks.T)
    distances = np.maximum(HAND_SIZE - bit_counts(hand.kept[:, None] & wanted), pure_blanks)
    least = distances.min(axis=1)

    rows, best = np.divmod((distances == least[:, None]).ravel().nonzero()[0], len(wanted))
    starts = starts_of_equals(rows)
    plans, wanted = covers.take(best, axis=1), wanted[best]
    # When the pure run or the tanalas set the distance, only the cards that they lack are outs.
    pure_decides = pure_blanks[rows, best] == least[rows]
    tanalas = hand.is_tanala[plans]
    limiting = np.where(tanalas.any(axis=0), tanalas, hand.pure_blanks[plans, rows] == least[rows])
    helps = ~pure_decides | limiting
    gaps = np.bitwise_or.reduce(hand.gaps[plans] * helps)
    pure_wants = np.bitwise_or.reduce((hand.masks & hand.wanted_alone)[plans] * helps)
    useful_cards = np.where(pure_decides, pure_wants, wanted)
    lacking = np.bitwise_or.reduceat(useful_cards, starts) & ~hand.kept
    outs: Array = np.bitwise_or.reduceat(gaps, starts) | hand.faces_of(lacking)
    outs |= np.logical_or.reduceat(~pure_decides, starts) * np.uint64(joker_faces(hand.wild))
    outs[least == 0] = 0

    last_copies = hand.kept & ~(hand.kept >> 1)
    needed = hand.faces_of(np.bitwise_and.reduceat(wanted, starts) & last_copies)
    useful = hand.faces_of(np.bitwise_or.reduceat(wanted, starts) & last_copies)
    return BestCovers(hand, least, outs, needed, useful, plans, rows, starts)


def _covers(hand: PackedHand, at_least: int) -> tuple[Array, Array]:
    """The covers that have two runs and use `at_least` cards: their kinds and wanted cards."""
    bounds = hand.sizes.searchsorted(np.arange(max(SIZES) + 2)).tolist()
    all_covers, all_wanted = [], []
    for *first_sizes, last_size in SHAPES:
        low, high = bounds[first_sizes[0] : first_sizes[0] + 2]
        last = slice(*bounds[last_size : last_size + 2])
        heads = _combinations(high - low, len(first_sizes)) + low
        wanted = np.array(hand.jokers, np.uint32)
        for kinds in heads:
            wanted = hand.wanted_after(wanted, kinds)
        most_possible = bit_counts(wanted & hand.held) + hand.naturals[last].max()
        viable = (most_possible >= at_least).nonzero()[0]
        grown = hand.wanted_after(wanted[viable], (last, None)).ravel()
        enough = (bit_counts(grown & hand.held) >= at_least).nonzero()[0]
        tails, chosen = np.divmod(enough, max(len(viable), 1))
        covers = np.zeros((4, len(enough)), np.int64)
        covers[0] = tails + last.start
        covers[1 : len(first_sizes) + 1] = heads.take(viable[chosen], axis=1)
        all_covers.append(covers)
        all_wanted.append(grown[enough])
    joined = np.concatenate(all_covers, axis=1)
    two_runs = (hand.is_run.take(joined).sum(axis=0, dtype=np.int8) >= 2).nonzero()[0]
    return joined.take(two_runs, axis=1), np.concatenate(all_wanted)[two_runs]


@lru_cache(maxsize=128)
def _combinations(choices: int, picks: int) -> Array:
    return np.array(list(combinations_with_replacement(range(choices), picks))).T.copy()
