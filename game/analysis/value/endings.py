"""How a deal is expected to end for a hand.

What is known exactly stays out of the network: the points a hand would pay now, the chance that
a draw is an out, and that a valid hand wins. The network supplies three endings for a hand: if
it gets another turn, if it draws an out now, and if it draws any other card now.
"""

from typing import NamedTuple

import numpy as np

from game.analysis.beliefs.clues import LATE
from game.analysis.beliefs.memory import Memory
from game.analysis.beliefs.rivals import TableBeliefs
from game.analysis.exact.counts import counts_of
from game.analysis.exact.covers import BestCovers, best_covers
from game.analysis.exact.faces import Array, unpacked
from game.analysis.inputs import Inputs, joined, named, repeated
from game.analysis.network import Network, predict
from game.analysis.value.features import hand_features
from game.engine.rules import MAX_POINTS
from game.engine.view import View

# An ending is a row of expectations: the points collected from each rival less the points paid,
# the points paid, the chance of winning, and the chance of paying at least each of THRESHOLDS.
MARGIN, PAID, WINS, TAILS = 0, 1, 2, slice(3, None)
THRESHOLDS = np.array([1, 10, 20, 30, 45, 60, MAX_POINTS])
ENDING_SIZE = 3 + len(THRESHOLDS)
NEXT_TURN, AFTER_OUT, AFTER_MISS = range(3)


class HandFacts(NamedTuple):
    """Thirteen-card hands in their situations; every field has an entry for each."""

    inputs: Inputs
    distances: Array
    counts: Array
    out_chances: Array
    threats: Array
    rival_points: Array


class ExpectedEndings(NamedTuple):
    """Endings, one for each hand."""

    kept: Array
    """When the turn ends with this hand, declaring it if it is valid."""
    drawing: Array
    """When this hand draws from the closed deck."""


def hands_in_reach(
    view: View, memory: Memory, beliefs: TableBeliefs
) -> tuple[BestCovers, HandFacts]:
    """What the seat could keep, of its fourteen cards or of its thirteen and the open card."""
    cards = view.hand if view.drawn else (*view.hand, view.open_pile[-1])
    covers = best_covers(cards, view.wild, view.rules)
    counts = counts_of(covers.packed).least
    situation = {
        "threat": beliefs.threat,
        "rival's points": beliefs.rival_points,
        "one over the rivals": 1 / len(beliefs.rivals),
        "next player's turns": min(memory.trails[beliefs.rivals[0]].turns, LATE),
        "sets need two sequences": view.rules.sets_need_two_sequences,
        "wild in pure": view.rules.wild_in_pure,
    }
    features = hand_features(covers, beliefs.draw_chances, beliefs.offer_chances)
    return covers, HandFacts(
        inputs=joined(features, repeated(named(situation), len(counts))),
        distances=covers.distances,
        counts=counts,
        out_chances=unpacked(covers.outs) @ beliefs.draw_chances,
        threats=np.full(len(counts), beliefs.threat),
        rival_points=np.full(len(counts), beliefs.rival_points),
    )


def expected_endings(hands: HandFacts, network: Network) -> ExpectedEndings:
    learned = predict(network, hands.inputs).reshape(-1, 3, ENDING_SIZE)
    won = winning(hands.rival_points)
    lost = losing(np.minimum(hands.counts, MAX_POINTS))
    distances = hands.distances[:, None]
    kept = mixed(hands.threats, lost, learned[:, NEXT_TURN])
    after_out = np.where(distances == 1, won, learned[:, AFTER_OUT])
    drawing = mixed(hands.out_chances, after_out, learned[:, AFTER_MISS])
    return ExpectedEndings(
        np.where(distances == 0, won, kept), np.where(distances == 0, won, drawing)
    )


def winning(rival_points: Array) -> Array:
    endings = np.zeros((len(rival_points), ENDING_SIZE))
    endings[:, MARGIN], endings[:, WINS] = rival_points, 1
    return endings


def losing(points: Array) -> Array:
    endings = np.zeros((len(points), ENDING_SIZE))
    endings[:, MARGIN], endings[:, PAID] = -points, points
    endings[:, TAILS] = points[:, None] >= THRESHOLDS
    return endings


def mixed(chances: Array, endings: Array, otherwise: Array) -> Array:
    blend: Array = otherwise + chances[:, None] * (endings - otherwise)
    return blend
