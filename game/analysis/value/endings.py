"""How a deal is expected to end for a hand.

What is known exactly stays out of the network: the points a hand would pay now, the chance that
a draw is an out, and that a valid hand wins. The network supplies three endings for a hand: if
it gets another turn, if it draws an out now, and if it draws any other card now.
"""

from typing import NamedTuple

import numpy as np

from game.analysis.beliefs.memory import Memory
from game.analysis.beliefs.rivals import LATE, Reading
from game.analysis.exact.counts import counts_of
from game.analysis.exact.covers import Survey, survey
from game.analysis.exact.faces import Array, unpacked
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


class Hands(NamedTuple):
    """Thirteen-card hands in their situations; every field has an entry for each."""

    inputs: Array
    distances: Array
    counts: Array
    out_chances: Array
    threats: Array
    rival_points: Array


class Forecast(NamedTuple):
    """Endings, one for each hand."""

    kept: Array
    """When the turn ends with this hand, declaring it if it is valid."""
    drawing: Array
    """When this hand draws from the closed deck."""


def hands_in_reach(view: View, memory: Memory, reading: Reading) -> tuple[Survey, Hands]:
    """What the seat could keep, of its fourteen cards or of its thirteen and the open card."""
    cards = view.hand if view.drawn else (*view.hand, view.open_pile[-1])
    found = survey(cards, view.wild, view.rules)
    counts = counts_of(found.layout).least
    situation = [
        reading.threat,
        reading.rival_points,
        1 / len(reading.rivals),
        min(memory.trails[reading.rivals[0]].turns, LATE),
        view.rules.sets_need_two_sequences,
        view.rules.wild_in_pure,
    ]
    features = hand_features(found, reading.draw_chances, reading.offer_chances)
    situations = np.tile(situation, (len(counts), 1))
    inputs = np.concatenate((features, situations), axis=1)
    out_chances = unpacked(found.outs) @ reading.draw_chances
    threats, rival_points = situations.T[:2]
    return found, Hands(inputs, found.distances, counts, out_chances, threats, rival_points)


def forecast(hands: Hands, network: Network) -> Forecast:
    learned = predict(network, hands.inputs).reshape(-1, 3, ENDING_SIZE)
    won = winning(hands.rival_points)
    lost = losing(np.minimum(hands.counts, MAX_POINTS))
    distances = hands.distances[:, None]
    kept = mixed(hands.threats, lost, learned[:, NEXT_TURN])
    after_out = np.where(distances == 1, won, learned[:, AFTER_OUT])
    drawing = mixed(hands.out_chances, after_out, learned[:, AFTER_MISS])
    return Forecast(np.where(distances == 0, won, kept), np.where(distances == 0, won, drawing))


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
