"""The model that training starts from: an earlier one, given the inputs that the code has now."""

import numpy as np

from game.analysis.beliefs.clues import WatchedRival, card_clues, rival_clues
from game.analysis.beliefs.memory import cards_seen_by
from game.analysis.beliefs.rivals import table_beliefs
from game.analysis.inputs import Names
from game.analysis.network import Model, Network
from game.analysis.value.decision import fourteen_faces
from game.analysis.value.discard_facts import DiscardFacts, discard_facts
from game.analysis.value.endings import hand_inputs
from game.engine.dealer import chance_action
from game.engine.match import apply, new_match, view_of
from game.engine.view import View


def starter_model(earlier: Model) -> Model:
    """Inputs are matched by name, and a new one starts with no effect."""
    view = _any_view()
    memory = cards_seen_by(view)
    watched = [WatchedRival(view, memory, view.seat)]
    clues = rival_clues(watched)
    model = earlier._replace(
        card=_given(earlier.card, card_clues(watched, clues).names),
        rival=_given(earlier.rival, clues.names),
    )
    beliefs = table_beliefs([view], [memory], model)
    found = discard_facts(fourteen_faces(view), view.wild, view.rules, beliefs.draw_chances[0])
    inputs = hand_inputs([view], [memory], beliefs, DiscardFacts(*(field[None] for field in found)))
    return model._replace(hand=_given(earlier.hand, inputs.names))


def _given(network: Network, names: Names) -> Network:
    *rows, biases = network.layers[0]
    by_name = dict(zip(network.input_names, rows, strict=True))
    first = np.array([*(by_name.get(name, 0 * biases) for name in names), biases])
    return Network(names, [first, *network.layers[1:]])


def _any_view() -> View:
    match = new_match(2)
    while chance := chance_action(match, 0):
        match = apply(match, chance)
    return view_of(match, match.turn or 0)
