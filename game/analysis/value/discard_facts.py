"""The distance, outs and points of the hand that each of fourteen possible discards leaves."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from game.analysis.exact.counts import points_after_discards
from game.analysis.exact.faces import Array, slots_of, unpack_bits
from game.analysis.exact.packing import PackedHand, pack_hand
from game.analysis.exact.target_hands import NearestTargets, nearest_targets
from game.engine.cards import Cards, Wild
from game.engine.rules import Rules

WAIT_MEASURES = (
    "least wait for the slowest group",
    "least wait for all groups",
    "least wait for the quickest three",
    "least wait for the quickest two",
    "fewest groups with a blank",
    "fewest groups with several blanks",
    "ease of all the best covers",
)
"""Input names that the trained model stores. A blank is a missing card; a cover, a target hand."""


class DiscardFacts(NamedTuple):
    """Facts about the hand left by each discard. Each field has an entry for all fourteen cards."""

    slots: Array
    """The `slot` of the card that is discarded."""
    distances: Array
    outs: Array
    """A mask of the faces that would lower the distance. See `NearestTargets` for the next two."""
    needed: Array
    useful: Array
    counts: Array
    ungrouped: Array
    wait_measures: Array
    """How slowly the hand's unfinished groups will fill, with a row for each of WAIT_MEASURES."""


FactSource = Callable[[Cards, Wild, Rules, Array], DiscardFacts]


def discard_facts(faces: Cards, wild: Wild, rules: Rules, rates: Array) -> DiscardFacts:
    """Describe the hand left by each discard. `rates` is each face's chance of coming per turn."""
    hand = pack_hand(faces, wild, rules)
    targets = nearest_targets(hand)
    rows = [hand.thrown.index(face) for face in faces]
    found = (
        *(targets.distances, targets.outs, targets.needed, targets.useful),
        *points_after_discards(hand),
        _measure_waits(hand, targets, rates),
    )
    return DiscardFacts(slots_of(faces), *(column[..., rows] for column in found))


def _measure_waits(hand: PackedHand, targets: NearestTargets, rates: Array) -> Array:
    """How long each discard's hand must wait for its missing cards, by each of WAIT_MEASURES."""
    waits = hand.missing * wait_for_missing_card(unpack_bits(hand.absent_faces) @ rates)[:, None]
    waits = np.sort(waits[targets.groups, targets.rows], axis=0).cumsum(axis=0)
    missing = hand.missing[targets.groups, targets.rows]
    measures = [waits[3] - waits[2], *waits[:0:-1]]
    measures += [(missing > 0).sum(axis=0), (missing > 1).sum(axis=0)]
    least = np.minimum.reduceat(np.array(measures), targets.row_starts, axis=1)
    ease = np.log(np.add.reduceat(np.exp(-waits[3]), targets.row_starts))
    return np.vstack((least, ease))


def wait_for_missing_card(rate: Array) -> Array:
    """The relative wait for a missing card that comes at `rate` a turn, or for a joker instead."""
    return 0.04 / (rate + 0.066)
