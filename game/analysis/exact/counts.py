"""The fewest points left after every discard at once, several times faster than solving each hand.

Every way to pick up to four groups is listed once for the whole hand. A discard leaves the points
of the other cards, less the most that any legal pick saves, with jokers filling its gaps.

Masks of cards (`wanted`, `kept`, `held`) have a bit for each copy, as `packing` shows. Masks of
discards (`pure_after`, `barred_after`) have bit r for the hand's r-th possible discard.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.analysis.exact.faces import Array, unpack_bits
from game.analysis.exact.packing import HANDS_CACHED, PackedHand, bit_counts
from game.engine.groups import SMALLEST_GROUP

_MOST_GROUPS = 4


class PointCounts(NamedTuple):
    """The points left after each possible discard, in the order of `PackedHand.thrown`."""

    least: Array
    """The fewest uncapped points that the hand can be arranged for, as `least_count` gives."""
    ungrouped: Array
    """The points that the hand would pay if any group were free without the required sequences."""


class _JokerFilledGroupings(NamedTuple):
    """Combinations of up to four groups whose missing cards the hand's jokers could supply."""

    wanted: Array
    """A mask of the cards that each combination of groups needs."""
    size: Array
    """The total number of cards in each combination's groups, counting the missing ones."""
    runs: Array
    """How many groups in each combination are runs."""
    pure_after: Array
    """Bit r is set if, after discard r, one of the groups is a complete pure sequence."""
    barred_after: Array
    """Bit r is set if, after discard r, one of the groups is a tanala that lacks a card."""


@lru_cache(maxsize=HANDS_CACHED)
def points_after_discards(hand: PackedHand) -> PointCounts:
    choices = _possible_groupings(hand)
    naturals = hand.kept[:, None] & (hand.held & ~hand.jokers)
    jokers = bit_counts(hand.kept & hand.jokers)[:, None]
    spare_jokers = jokers + bit_counts(naturals & choices.wanted) - choices.size
    points = np.array(hand.bit_points, np.float32)
    kept = unpack_bits(hand.kept)[:, : len(points)] * points
    rows = np.arange(len(kept))[:, None]
    possible = (spare_jokers >= 0) & (choices.barred_after >> rows & 1 == 0)
    freed = (kept @ unpack_bits(choices.wanted)[:, : len(points)].T) * possible

    allowed = (choices.pure_after >> rows & 1) > 0
    if hand.rules.all_need_two_sequences:
        allowed &= (choices.runs >= 2) | (spare_jokers >= SMALLEST_GROUP)
    elif hand.rules.sets_need_two_sequences:
        is_one_group = choices.size < 2 * SMALLEST_GROUP
        allowed &= is_one_group | (choices.runs >= 2) | (spare_jokers >= SMALLEST_GROUP)
    totals = kept.sum(axis=1)
    least, ungrouped = totals - (freed * allowed).max(axis=1), totals - freed.max(axis=1)
    return PointCounts(least.astype(np.int64), ungrouped.astype(np.int64))


def _possible_groupings(hand: PackedHand) -> _JokerFilledGroupings:
    naturals, jokers = hand.held & ~hand.jokers, hand.jokers.bit_count()
    pure_after = (hand.missing_for_pure == 0) @ (1 << np.arange(len(hand.kept)))
    takes_jokers = (hand.naturals > 0) & (hand.sizes - hand.naturals <= jokers)
    fillable = np.where(hand.is_tanala, pure_after > 0, takes_jokers).nonzero()[0]
    # Of groups that use the same held cards, only the smallest is kept: it needs the fewest jokers.
    # Groups are in order of size, so it is the first with its key. A key has the natural cards in
    # bits 0-31, whether the group is a run in bit 32, and `pure_after` from bit 33.
    keys = (hand.masks & naturals) | pure_after << 33 | hand.is_run.astype(np.int64) << 32
    candidates = fillable[np.unique(keys[fillable], return_index=True)[1]]
    fields = hand.masks, hand.sizes, hand.is_run, pure_after, ~pure_after * hand.is_tanala
    singles = _JokerFilledGroupings(*(field[candidates] for field in fields))

    by_group_count = [_JokerFilledGroupings(*(np.zeros(1, field.dtype) for field in singles))]
    last_added = np.zeros(1, np.int64)
    while len(last_added) and len(by_group_count) <= _MOST_GROUPS:
        before = by_group_count[-1]
        wanted = hand.wanted_after(before.wanted, candidates[:, None])
        size = before.size + singles.size[:, None]
        in_order = np.arange(len(candidates))[:, None] >= last_added
        last_added, source = ((size - bit_counts(wanted & naturals) <= jokers) & in_order).nonzero()
        runs = before.runs[source] + singles.runs[last_added]
        pure = before.pure_after[source] | singles.pure_after[last_added]
        barred = before.barred_after[source] | singles.barred_after[last_added]
        grown = wanted[last_added, source], size[last_added, source]
        by_group_count.append(_JokerFilledGroupings(*grown, runs, pure, barred))
    return _JokerFilledGroupings(*map(np.concatenate, zip(*by_group_count, strict=True)))
