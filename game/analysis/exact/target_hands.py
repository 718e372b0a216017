"""The distance and the outs (draws that lower it) after every discard, from one shared search.

A target is a valid hand to aim for: three or four complete runs and sets. A discard takes at most
one card from a target, so the targets within one card of the nearest serve all the discards. The
cards that are missing from a discard's nearest targets are its outs.
"""

from functools import lru_cache
from itertools import combinations_with_replacement
from typing import NamedTuple

import numpy as np

from game.analysis.candidate_groups import SHAPES, SIZES
from game.analysis.distance import distance
from game.analysis.exact.faces import Array, joker_faces
from game.analysis.exact.packing import HANDS_CACHED, PackedHand, bit_counts, value_starts
from game.engine.cards import HAND_SIZE


class NearestTargets(NamedTuple):
    """The best ways to complete a hand after each discard. Sets of faces are masks by `slot`."""

    distances: Array
    outs: Array
    """For each discard, the faces that would lower the distance if drawn."""
    needed: Array
    """For each discard, the faces of which every best way to finish uses all the copies held."""
    useful: Array
    """For each discard, the faces of which some best way to finish uses all the copies held."""
    groups: Array
    """The nearest targets of every discard, in order, each as a column of four candidate groups."""
    rows: Array
    """For each column of `groups`, the index of its discard."""
    row_starts: Array


@lru_cache(maxsize=HANDS_CACHED)
def nearest_targets(hand: PackedHand) -> NearestTargets:
    max_distance = distance(hand.faces, hand.wild, hand.rules) + bool(hand.thrown)
    targets, wanted = _target_hands(hand, HAND_SIZE - max_distance)
    missing_for_pure = hand.missing_for_pure.take(targets, axis=0).min(axis=0).T
    if hand.is_tanala.any():
        for_tanalas = (hand.missing * hand.is_tanala[:, None]).take(targets, axis=0).sum(axis=0)
        missing_for_pure = np.maximum(missing_for_pure, for_tanalas.T)
    distances = np.maximum(HAND_SIZE - bit_counts(hand.kept[:, None] & wanted), missing_for_pure)
    least = distances.min(axis=1)

    rows, best = np.divmod((distances == least[:, None]).ravel().nonzero()[0], len(wanted))
    starts = value_starts(rows)
    groups, wanted = targets.take(best, axis=1), wanted[best]
    # When the pure run or the tanalas set the distance, only the cards that they lack are outs.
    pure_decides = missing_for_pure[rows, best] == least[rows]
    tanalas = hand.is_tanala[groups]
    nearest_pure = hand.missing_for_pure[groups, rows] == least[rows]
    limiting = np.where(tanalas.any(axis=0), tanalas, nearest_pure)
    helps = ~pure_decides | limiting
    absent_faces = np.bitwise_or.reduce(hand.absent_faces[groups] * helps)
    pure_wants = np.bitwise_or.reduce((hand.masks & hand.wanted_alone)[groups] * helps)
    useful_cards = np.where(pure_decides, pure_wants, wanted)
    lacking = np.bitwise_or.reduceat(useful_cards, starts) & ~hand.kept
    outs: Array = np.bitwise_or.reduceat(absent_faces, starts) | hand.faces_of(lacking)
    outs |= np.logical_or.reduceat(~pure_decides, starts) * np.uint64(joker_faces(hand.wild))
    outs[least == 0] = 0

    last_copies = hand.kept & ~(hand.kept >> 1)
    needed = hand.faces_of(np.bitwise_and.reduceat(wanted, starts) & last_copies)
    useful = hand.faces_of(np.bitwise_or.reduceat(wanted, starts) & last_copies)
    return NearestTargets(least, outs, needed, useful, groups, rows, starts)


def _target_hands(hand: PackedHand, at_least: int) -> tuple[Array, Array]:
    """The targets with two runs that use `at_least` held cards: their groups and wanted cards."""
    bounds = hand.sizes.searchsorted(np.arange(max(SIZES) + 2)).tolist()
    all_targets, all_wanted = [], []
    for *first_sizes, last_size in SHAPES:
        low, high = bounds[first_sizes[0] : first_sizes[0] + 2]
        last = slice(*bounds[last_size : last_size + 2])
        heads = _picks_with_repeats(high - low, len(first_sizes)) + low
        wanted = np.array(hand.jokers, np.uint32)
        for candidates in heads:
            wanted = hand.wanted_after(wanted, candidates)
        most_possible = bit_counts(wanted & hand.held) + hand.naturals[last].max()
        viable = (most_possible >= at_least).nonzero()[0]
        grown = hand.wanted_after(wanted[viable], (last, None)).ravel()
        enough = (bit_counts(grown & hand.held) >= at_least).nonzero()[0]
        tails, chosen = np.divmod(enough, max(len(viable), 1))
        targets = np.zeros((4, len(enough)), np.int64)
        targets[0] = tails + last.start
        targets[1 : len(first_sizes) + 1] = heads.take(viable[chosen], axis=1)
        all_targets.append(targets)
        all_wanted.append(grown[enough])
    every_target = np.concatenate(all_targets, axis=1)
    two_runs = (hand.is_run.take(every_target).sum(axis=0, dtype=np.int8) >= 2).nonzero()[0]
    return every_target.take(two_runs, axis=1), np.concatenate(all_wanted)[two_runs]


@lru_cache(maxsize=128)
def _picks_with_repeats(choices: int, picks: int) -> Array:
    return np.array(list(combinations_with_replacement(range(choices), picks))).T.copy()
