"""How a deal is expected to end for a hand: its chance of winning, and the points won and paid.

What is known exactly stays out of the network: the points a hand would pay now, the chance that
a draw is an out (a card that lowers the distance), and that a valid hand wins. The network
estimates three endings: if the hand gets another turn, draws an out now, or draws any other card.
"""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

import numpy as np

from game.analysis.beliefs.clues import MOST_TURNS_COUNTED
from game.analysis.beliefs.memory import SeenCards
from game.analysis.beliefs.ratings import DEFAULT_RATING, rating_of
from game.analysis.beliefs.rivals import TableBeliefs, rivals_of
from game.analysis.exact.faces import Array
from game.analysis.inputs import Inputs, inputs_from_rows, join_inputs, named_inputs
from game.analysis.network import Network, predict
from game.analysis.value.discard_facts import DiscardFacts
from game.analysis.value.features import hand_features, sum_over_faces
from game.engine.legality import dropping_barred
from game.engine.rules import MAX_POINTS, Format
from game.engine.view import View

# An ending is a row of expectations: the points collected from each rival less the points paid,
# the points paid, the chance of winning, and the chance of paying at least each of THRESHOLDS.
MARGIN, PAID, WINS, TAILS = 0, 1, 2, slice(3, None)
THRESHOLDS = np.array([1, 10, 20, 30, 45, 60, MAX_POINTS])
ENDING_SIZE = 3 + len(THRESHOLDS)
NEXT_TURN, AFTER_OUT, AFTER_MISS = range(3)


class ExpectedEndings(NamedTuple):
    """How the deal is expected to end, indexed by view and then by the card discarded."""

    kept: Array
    """The expected ending if the turn finishes with this hand, which is declared if it is valid."""
    drawing: Array
    """The expected ending if this hand draws from the closed deck."""
    learned: Array
    """The network's raw endings, indexed by NEXT_TURN, AFTER_OUT and AFTER_MISS."""


def hand_inputs(
    views: Sequence[View], memories: Sequence[SeenCards], beliefs: TableBeliefs, hands: DiscardFacts
) -> Inputs:
    rival_estimates = {
        "threat": beliefs.threat,
        "threat soon": beliefs.threat_soon,
        "threat later": beliefs.threat_later,
        "rivals' drops": beliefs.drops,
        "rival's points": beliefs.rival_points,
        "rival's points soon": beliefs.rival_points_soon,
    }
    table = inputs_from_rows([*map(_table_inputs, views, memories)])
    situation = join_inputs(named_inputs(rival_estimates), table).repeat(hands.slots.shape[1])
    return join_inputs(hand_features(views, hands, beliefs), situation)


def _table_inputs(view: View, memory: SeenCards) -> dict[str, float]:
    rivals = rivals_of(view)
    ratings = [rating_of(view.bot_at(seat)) for seat in rivals]
    return {
        "one over the rivals": 1 / len(rivals),
        "rivals' rating": (fmean(ratings) - DEFAULT_RATING) / 100,
        "last player's rating": (ratings[-1] - DEFAULT_RATING) / 100,
        "fed by Ada": view.bot_at(rivals[-1]) == "ada",  # Ada withholds cards that others want.
        "in Points": view.format is Format.POINTS,
        "may drop": not dropping_barred(view),
        "next player's turns": min(memory.public_moves[rivals[0]].turns, MOST_TURNS_COUNTED),
        "sets need two sequences": view.rules.sets_wait,
        "wild in pure": view.rules.wild_in_pure,
    }


def expected_endings(
    inputs: Inputs, beliefs: TableBeliefs, hands: DiscardFacts, network: Network
) -> ExpectedEndings:
    learned = predict(network, inputs).reshape(*hands.slots.shape, 3, ENDING_SIZE)
    next_turn, after_out, after_miss = learned.transpose(2, 0, 1, 3)
    won = winning_ending(beliefs.rival_points[:, None])
    distances = hands.distances[..., None]
    lost = losing_ending(np.minimum(hands.counts, MAX_POINTS))
    kept = mix_endings(beliefs.threat[:, None], lost, next_turn)
    out_chances = sum_over_faces(hands.outs, beliefs.draw_chances)
    drawing = mix_endings(out_chances, np.where(distances == 1, won, after_out), after_miss)
    return ExpectedEndings(
        np.where(distances == 0, won, kept), np.where(distances == 0, won, drawing), learned
    )


def winning_ending(rival_points: Array) -> Array:
    endings = np.zeros((*rival_points.shape, ENDING_SIZE))
    endings[..., MARGIN], endings[..., WINS] = rival_points, 1
    return endings


def losing_ending(points: Array) -> Array:
    endings = np.zeros((*points.shape, ENDING_SIZE))
    endings[..., MARGIN], endings[..., PAID] = -points, points
    endings[..., TAILS] = points[..., None] >= THRESHOLDS
    return endings


def mix_endings(chances: Array, endings: Array, otherwise: Array) -> Array:
    blend: Array = otherwise + chances[..., None] * (endings - otherwise)
    return blend
