"""What the searches find for each way to keep thirteen cards of fourteen."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from game.analysis.exact.counts import counts_of
from game.analysis.exact.covers import BestCovers, best_covers
from game.analysis.exact.faces import Array, slots_of, unpacked
from game.engine.cards import Cards, Wild
from game.engine.rules import Rules

EFFORTS = (
    "least wait for the slowest group",
    "least wait for all groups",
    "least wait for the quickest three",
    "least wait for the quickest two",
    "fewest groups with a blank",
    "fewest groups with several blanks",
    "ease of all the best covers",
)


class Survey(NamedTuple):
    """Facts about the hand left by each discard. Each field has an entry for all fourteen cards."""

    slots: Array
    """The `slot` of the card that is discarded."""
    distances: Array
    outs: Array
    """A mask of the faces that would lower the distance. See `BestCovers` for the next two."""
    needed: Array
    useful: Array
    counts: Array
    ungrouped: Array
    efforts: Array
    """How slowly the hand's unfinished groups will fill, with a row for each measure in EFFORTS."""


Surveyor = Callable[[Cards, Wild, Rules, Array], Survey]


def survey(faces: Cards, wild: Wild, rules: Rules, rates: Array) -> Survey:
    """Describe the hand left by each discard. `rates` is each face's chance of coming per turn."""
    covers = best_covers(faces, wild, rules)
    rows = [covers.thrown.index(face) for face in faces]
    found = (
        *(covers.distances, covers.outs, covers.needed, covers.useful),
        *counts_of(covers.packed),
        _efforts(covers, rates),
    )
    return Survey(slots_of(faces), *(column[..., rows] for column in found))


def _efforts(covers: BestCovers, rates: Array) -> Array:
    hand = covers.packed
    waits = hand.blanks * wait_for_a_blank(unpacked(hand.gaps) @ rates)[:, None]
    waits = np.sort(waits[covers.plans, covers.plan_rows], axis=0).cumsum(axis=0)
    blanks = hand.blanks[covers.plans, covers.plan_rows]
    plans = [waits[3] - waits[2], *waits[:0:-1], (blanks > 0).sum(axis=0), (blanks > 1).sum(axis=0)]
    least = np.minimum.reduceat(np.array(plans), covers.plan_starts, axis=1)
    ease = np.log(np.add.reduceat(np.exp(-waits[3]), covers.plan_starts))
    return np.vstack((least, ease))


def wait_for_a_blank(rate: Array) -> Array:
    """The relative wait for a missing card that comes at `rate` a turn, or for a joker instead."""
    return 0.04 / (rate + 0.066)
