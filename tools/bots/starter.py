"""The model that training starts from: it reads nothing, and plays for distance, outs and count."""

import numpy as np

from game.analysis.beliefs.clues import card_clues, rival_clues
from game.analysis.beliefs.memory import recall
from game.analysis.inputs import Names
from game.analysis.network import Model, Network
from game.analysis.value.decision import evidence_in
from game.analysis.value.endings import AFTER_MISS, AFTER_OUT, ENDING_SIZE, MARGIN
from game.engine.dealer import chance_action
from game.engine.match import apply, new_match, view_of
from game.engine.rules import CLASSIC, Format
from game.engine.view import View

POINTS_FOR = {"distance": -10, "chance of an out": 10, "count": -0.05}
A_DRAW = 4
"""In points: the open card is taken when it gains more than this."""


def starter_model() -> Model:
    """Its inputs are named as the code names them now."""
    view = _any_view()
    memory = recall(view)
    clues = rival_clues(view, memory, view.seat)
    card = _blank(card_clues(view, memory, view.seat, clues).names, 3)
    model = Model(card, _blank(clues.names, 2), hand=_blank((), 0))
    names = evidence_in(view, model).hands.inputs.names

    layer = np.zeros((len(names) + 1, 3, ENDING_SIZE))
    for name, points in POINTS_FOR.items():
        layer[names.index(name), :, MARGIN] = points
    layer[-1, [AFTER_OUT, AFTER_MISS], MARGIN] = A_DRAW
    return model._replace(hand=Network(names, [layer.reshape(len(layer), -1)]))


def _blank(names: Names, outputs: int) -> Network:
    return Network(names, [np.zeros((len(names) + 1, outputs))])


def _any_view() -> View:
    match = new_match(2, CLASSIC, Format.POINTS)
    while chance := chance_action(match, 0):
        match = apply(match, chance)
    return view_of(match, match.turn)
