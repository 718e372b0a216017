"""Each network input's mean over fixed positions: python -m tests.analysis.input_means

Run it only after training on changed inputs. Nothing here depends on the model.
"""

import json
from pathlib import Path

import numpy as np

from game.analysis.beliefs.clues import WatchedRival, card_clues, rival_clues
from game.analysis.beliefs.memory import cards_seen_by
from game.analysis.beliefs.ratings import TRAINED_RATINGS
from game.analysis.beliefs.rivals import TableBeliefs, rivals_of
from game.analysis.value.decision import fourteen_faces
from game.analysis.value.discard_facts import DiscardFacts, discard_facts
from game.analysis.value.endings import hand_inputs
from game.engine.match import view_of
from game.engine.record import states
from game.engine.rules import CLASSIC, CLUB, Format, Rules
from game.engine.view import Did, Event, Phase, Status
from tests.analysis.positions import ONE_AWAY, card, recorded, view_with

STORED = Path(__file__).with_suffix(".json")
TABLES = (
    (2, CLASSIC),
    (3, CLUB),
    (2, Rules(decks=3, jokers_per_deck=2, wild_in_pure=False)),
    (2, Rules(sets_need_two_sequences=not CLASSIC.sets_need_two_sequences)),
)


def inputs_of(view):
    memory = cards_seen_by(view)
    draws = memory.unseen / memory.unseen.sum()
    offers = draws * np.linspace(0.5, 1.5, len(draws))
    current_plan = np.array([[0.1], [0.2], [0.3], [0.05], [30], [25]])
    beliefs = TableBeliefs(*np.array([[draws], [offers], [draws], [draws]]), *current_plan)
    found = discard_facts(fourteen_faces(view), view.wild, view.rules, draws + offers)
    watched = [WatchedRival(view, memory, rivals_of(view)[0])]
    return {
        "card": card_clues(watched, rival_clues(watched)),
        "rival": rival_clues(watched),
        "hand": hand_inputs(
            [view], [memory], beliefs, DiscardFacts(*(field[None] for field in found))
        ),
    }


def views():
    for deal, (players, rules) in enumerate(TABLES):
        for match in states(recorded(*["minscore"] * players, deal=deal, rules=rules)):
            if match.phase is Phase.DISCARD:
                yield view_of(match, match.turn)
    # What those bots never do: take jokers, throw one, and throw a card that they took.
    turns = (("JK", "2S"), ("7S", "7H"), ("9D", "3S"), ("9C", "4S"), ("AS", "5S"), ("JC", "AS"))
    events = []
    for taken, thrown in turns:
        events += Event(1, Did.TOOK, card(taken)), Event(1, Did.DISCARDED, card(thrown))
    yield view_with(ONE_AWAY, "AS", events=tuple(events))
    for place, name in enumerate(TRAINED_RATINGS):
        table = {"bots": (None, name), "format": Format.POOL_101, "scores": (0, 6 * place)}
        yield from [view_with(ONE_AWAY, **table)] * (place + 1)
    three = {"statuses": (Status.PLAYING,) * 3, "scores": (0,) * 3}
    yield from [view_with(ONE_AWAY, bots=(None, "gopal", "ada"), **three)] * 3


def input_means():
    found = [inputs_of(view) for view in views()]
    means = {}
    for part, first in found[0].items():
        values = np.hstack([inputs[part].values.reshape(len(first.names), -1) for inputs in found])
        # Uneven weights tell apart inputs that would have the same plain mean.
        weighted = np.average(values, axis=1, weights=np.sqrt(np.arange(values.shape[1]) % 71 + 1))
        means[part] = dict(zip(first.names, weighted.round(8).tolist(), strict=True))
    return means


if __name__ == "__main__":
    STORED.write_text(json.dumps(input_means(), indent=2) + "\n", encoding="utf-8")
