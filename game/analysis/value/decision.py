"""A decision laid out: each hand that can be kept and what it is worth, in expected points."""

from typing import NamedTuple

import numpy as np
from msgspec import Struct

from game.analysis.beliefs.memory import Memory, recall
from game.analysis.beliefs.rivals import TableBeliefs, table_beliefs
from game.analysis.exact.covers import BestCovers
from game.analysis.exact.faces import unpacked
from game.analysis.exact.windows import slot
from game.analysis.network import Model, Network, trained_model
from game.analysis.value.endings import (
    WINS,
    HandFacts,
    expected_endings,
    hands_in_reach,
    losing,
    mixed,
    winning,
)
from game.analysis.value.stakes import collected_share, cost_of, ending_weights
from game.engine.cards import Card
from game.engine.rules import MAX_POINTS
from game.engine.view import View

LEFT_A_TURN_LATER = 0.8
"""Roughly the share of their points that rivals still hold after one more turn."""
GIFTS_A_WIN = 100
"""Roughly the points' worth of gifts that turn one win into a loss."""


class KeptHand(Struct, frozen=True):
    """The thirteen cards that are left without `thrown`."""

    thrown: Card
    """A face."""
    distance: int
    outs: int
    """How many unseen cards would lower the distance."""
    points: int
    value: float
    """Of discarding and playing on, apart from what the discard gives away."""
    gift: float
    """What the next player's use of the discard is expected to cost this seat."""


class Decision(Struct, frozen=True):
    options: tuple[KeptHand, ...]
    """Before the draw, these are the options after taking the open card."""
    present: KeptHand
    """The hand as it was before the draw."""
    closed: float
    """The value of drawing from the closed deck to the present hand."""
    declaring: float
    threat: float
    next_player: int

    def worth(self, option: KeptHand) -> float:
        """An option's value, when it is declared if it can be."""
        return option.value if option.distance else self.declaring


class Evidence(NamedTuple):
    """All that is worked out from a view before any hand is given a value."""

    memory: Memory
    beliefs: TableBeliefs
    covers: BestCovers
    hands: HandFacts


def decision_for(view: View, win_bonus: float = 0) -> Decision:
    """For the seat to move, before its draw or its discard.

    `win_bonus` is what winning a deal is worth to this player beyond the points. It tilts the
    choice between ways of playing on, and leaves the choice between playing and dropping alone.
    """
    model = trained_model()
    return decision_from(view, evidence_in(view, model), model.hand, win_bonus)


def evidence_in(view: View, model: Model) -> Evidence:
    memory = recall(view)
    beliefs = table_beliefs(view, memory, model)
    return Evidence(memory, beliefs, *hands_in_reach(view, memory, beliefs))


def decision_from(
    view: View, evidence: Evidence, network: Network, win_bonus: float = 0
) -> Decision:
    memory, beliefs, covers, hands = evidence
    kept, drawing = expected_endings(hands, network)
    row = covers.thrown.index((view.drawn or view.open_pile[-1]).face)
    weights = ending_weights(view, len(beliefs.rivals))
    weights[WINS] += win_bonus
    usual_bonus = win_bonus * drawing[row, WINS]

    points = np.minimum(hands.counts, MAX_POINTS)
    if not covers.distances.all():
        put_off = mixed(
            hands.threats, losing(points), winning(LEFT_A_TURN_LATER * hands.rival_points)
        )
        kept = np.where(covers.distances[:, None] == 0, put_off, kept)
    # The tails only approximate what losing right now would cost, which is known exactly.
    exact = np.array([-cost_of(view, paid) for paid in points.tolist()])
    values = kept @ weights - usual_bonus + beliefs.threat * (exact - losing(points) @ weights)
    gifts = beliefs.gifts[[slot(face) for face in covers.thrown]] * _gift_share(view, beliefs)
    gifts *= 1 + win_bonus / GIFTS_A_WIN

    columns = (
        covers.distances,
        unpacked(covers.outs) @ memory.unseen,
        points,
        values.round(3),
        gifts.round(3),
    )
    options = tuple(map(KeptHand, covers.thrown, *(column.tolist() for column in columns)))
    # A draw can always be thrown straight back.
    closed = max(float(drawing[row] @ weights - usual_bonus), options[row].value + 0.01)
    declaring = float(winning(hands.rival_points[:1])[0] @ weights - usual_bonus)
    return Decision(
        options,
        options[row],
        round(closed, 3),
        round(declaring, 3),
        round(beliefs.threat, 3),
        beliefs.rivals[0],
    )


def _gift_share(view: View, beliefs: TableBeliefs) -> float:
    """The next player's gain is everyone else's loss, though a smaller one in a pool."""
    rivals = len(beliefs.rivals)
    return (1 + collected_share(view) * rivals) / (1 + rivals) / rivals
