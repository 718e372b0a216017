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
    """Each field has an entry for each of the fourteen cards, about the hand without it."""

    slots: Array
    """The card left out."""
    distances: Array
    outs: Array
    """With `needed` and `useful`, as in `BestCovers`."""
    needed: Array
    useful: Array
    counts: Array
    ungrouped: Array
    efforts: Array
    """A row for each of EFFORTS: how slowly the blanks of the best covers will fill."""


Surveyor = Callable[[Cards, Wild, Rules, Array], Survey]


def survey(faces: Cards, wild: Wild, rules: Rules, rates: Array) -> Survey:
    """`rates` is how often each face is expected to come, a turn."""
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
    """Given how often a card that fills it comes. A joker may always come."""
    return 0.04 / (rate + 0.066)
