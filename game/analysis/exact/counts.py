"""The least count after every discard at once, several times faster than solving each hand.

Every choice of windows is listed once for the whole hand. A row's count is its points less the
most that a choice frees, among those whose blanks its jokers can fill and that the rules allow.

There are two kinds of mask here. Masks of cards (`wanted`, `kept`, `held`) have a bit for each
copy, as `packing` shows. Masks of rows (`pure_rows`) have bit r for row r: fourteen bits at most.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.analysis.exact.faces import Array, unpacked
from game.analysis.exact.packing import HANDS_CACHED, PackedHand, bit_counts
from game.engine.groups import SMALLEST_GROUP

_MOST_GROUPS = 4


class PointCounts(NamedTuple):
    """The points left in a hand after each possible discard, one entry per row of `PackedHand`."""

    least: Array
    """The fewest uncapped points that the hand can be arranged for, as `least_count` gives."""
    ungrouped: Array
    """The points that the hand would pay if any group were free without the required sequences."""


class _WindowChoices(NamedTuple):
    """Combinations of up to four groups whose missing cards the hand's jokers could supply."""

    wanted: Array
    """A mask of the cards that each combination of groups needs."""
    size: Array
    """The total number of cards in each combination's groups, counting the missing ones."""
    runs: Array
    """How many groups in each combination are runs."""
    pure_rows: Array
    """Bit r is set if, after discard r, one of the groups is a complete pure sequence."""
    barred_rows: Array
    """Bit r is set if, after discard r, one of the groups is a tanala that lacks a card."""


@lru_cache(maxsize=HANDS_CACHED)
def counts_of(hand: PackedHand) -> PointCounts:
    choices = _window_choices(hand)
    naturals = hand.kept[:, None] & (hand.held & ~hand.jokers)
    jokers = bit_counts(hand.kept & hand.jokers)[:, None]
    spare_jokers = jokers + bit_counts(naturals & choices.wanted) - choices.size
    points = np.array(hand.bit_points, np.float32)
    kept = unpacked(hand.kept)[:, : len(points)] * points
    rows = np.arange(len(kept))[:, None]
    possible = (spare_jokers >= 0) & (choices.barred_rows >> rows & 1 == 0)
    freed = (kept @ unpacked(choices.wanted)[:, : len(points)].T) * possible

    allowed = (choices.pure_rows >> rows & 1) > 0
    if hand.rules.all_need_two_sequences:
        allowed &= (choices.runs >= 2) | (spare_jokers >= SMALLEST_GROUP)
    elif hand.rules.sets_need_two_sequences:
        is_one_group = choices.size < 2 * SMALLEST_GROUP
        allowed &= is_one_group | (choices.runs >= 2) | (spare_jokers >= SMALLEST_GROUP)
    totals = kept.sum(axis=1)
    least, ungrouped = totals - (freed * allowed).max(axis=1), totals - freed.max(axis=1)
    return PointCounts(least.astype(np.int64), ungrouped.astype(np.int64))


def _window_choices(hand: PackedHand) -> _WindowChoices:
    naturals, jokers = hand.held & ~hand.jokers, hand.jokers.bit_count()
    pure_rows = (hand.pure_blanks == 0) @ (1 << np.arange(len(hand.kept)))
    takes_jokers = (hand.naturals > 0) & (hand.sizes - hand.naturals <= jokers)
    fillable = np.where(hand.is_tanala, pure_rows > 0, takes_jokers).nonzero()[0]
    # Of kinds that hold the same cards, the smallest needs the fewest jokers. Kinds are in order
    # of size, so that is the first with its key: the natural cards in bits 0-31, whether it is a
    # run in bit 32, and its pure rows from bit 33.
    keys = (hand.masks & naturals) | pure_rows << 33 | hand.is_run.astype(np.int64) << 32
    kinds = fillable[np.unique(keys[fillable], return_index=True)[1]]
    fields = hand.masks, hand.sizes, hand.is_run, pure_rows, ~pure_rows * hand.is_tanala
    singles = _WindowChoices(*(field[kinds] for field in fields))

    by_group_count = [_WindowChoices(*(np.zeros(1, field.dtype) for field in singles))]
    last_kind = np.zeros(1, np.int64)
    while len(last_kind) and len(by_group_count) <= _MOST_GROUPS:
        before = by_group_count[-1]
        wanted = hand.wanted_after(before.wanted, kinds[:, None])
        size = before.size + singles.size[:, None]
        in_order = np.arange(len(kinds))[:, None] >= last_kind
        last_kind, source = ((size - bit_counts(wanted & naturals) <= jokers) & in_order).nonzero()
        runs = before.runs[source] + singles.runs[last_kind]
        pure = before.pure_rows[source] | singles.pure_rows[last_kind]
        barred = before.barred_rows[source] | singles.barred_rows[last_kind]
        grown = wanted[last_kind, source], size[last_kind, source]
        by_group_count.append(_WindowChoices(*grown, runs, pure, barred))
    return _WindowChoices(*map(np.concatenate, zip(*by_group_count, strict=True)))
