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
    """An entry for each row of the packed hand."""

    least: Array
    """As `least_count` gives it."""
    ungrouped: Array
    """What the count would be if groups needed no sequences beside them."""


class _WindowChoices(NamedTuple):
    """Choices of up to four windows whose blanks the hand's jokers could fill."""

    wanted: Array
    """A mask of the cards that the windows ask for."""
    size: Array
    """Their places, blanks included."""
    runs: Array
    """How many of them are runs."""
    pure_rows: Array
    """A bit for each row in which one of the windows is a whole pure sequence."""
    barred_rows: Array
    """A bit for each row in which one of them is a tanala that lacks a card."""


@lru_cache(maxsize=HANDS_CACHED)
def counts_of(hand: PackedHand) -> PointCounts:
    shown = _window_choices(hand)
    naturals = hand.kept[:, None] & (hand.held & ~hand.jokers)
    jokers = bit_counts(hand.kept & hand.jokers)[:, None]
    spare_jokers = jokers + bit_counts(naturals & shown.wanted) - shown.size
    points = np.array(hand.bit_points, np.float32)
    kept = unpacked(hand.kept)[:, : len(points)] * points
    rows = np.arange(len(kept))[:, None]
    possible = (spare_jokers >= 0) & (shown.barred_rows >> rows & 1 == 0)
    freed = (kept @ unpacked(shown.wanted)[:, : len(points)].T) * possible

    allowed = (shown.pure_rows >> rows & 1) > 0
    if hand.rules.all_need_two_sequences:
        allowed &= (shown.runs >= 2) | (spare_jokers >= SMALLEST_GROUP)
    elif hand.rules.sets_need_two_sequences:
        alone = shown.size < 2 * SMALLEST_GROUP
        allowed &= alone | (shown.runs >= 2) | (spare_jokers >= SMALLEST_GROUP)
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
    melds = _WindowChoices(*(field[kinds] for field in fields))

    levels = [_WindowChoices(*(np.zeros(1, field.dtype) for field in melds))]
    latest = np.zeros(1, np.int64)
    while len(latest) and len(levels) <= _MOST_GROUPS:
        before = levels[-1]
        wanted = hand.wanting(before.wanted, kinds[:, None])
        size = before.size + melds.size[:, None]
        in_order = np.arange(len(kinds))[:, None] >= latest
        latest, source = ((size - bit_counts(wanted & naturals) <= jokers) & in_order).nonzero()
        runs = before.runs[source] + melds.runs[latest]
        pure = before.pure_rows[source] | melds.pure_rows[latest]
        barred = before.barred_rows[source] | melds.barred_rows[latest]
        grown = wanted[latest, source], size[latest, source]
        levels.append(_WindowChoices(*grown, runs, pure, barred))
    return _WindowChoices(*map(np.concatenate, zip(*levels, strict=True)))
