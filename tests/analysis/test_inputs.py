import json
from io import BytesIO

import numpy as np
import pytest

from game.analysis.network import Model, WrongModel, read_model, trained_model
from game.analysis.value.decision import analyse_hands, fourteen_faces
from game.analysis.value.discard_facts import discard_facts
from tests.analysis.input_means import STORED, input_means, inputs_of
from tests.analysis.positions import ONE_AWAY, view_with
from tools.bots.training.model_file import write_model


def saved_and_read(model):
    file = BytesIO()
    write_model(file, model)
    file.seek(0)
    return read_model(file)


def test_every_input_is_computed_as_it_was_for_training():
    stored = json.loads(STORED.read_text(encoding="utf-8"))
    for part, means in input_means().items():
        assert tuple(means) == getattr(trained_model(), part).input_names
        assert means == pytest.approx(stored[part], abs=1e-7)
        assert np.diff(sorted(means.values())).min() > 2e-7, "a swap of two could pass"


def test_the_inputs_of_a_hand_are_what_their_names_say():
    view = view_with("4H 5H 6H KD KC KS 9S 10S 2C 2D JK QH 8D")
    inputs = inputs_of(view)["hand"]
    row = inputs.values[:, 0, fourteen_faces(view).index(view.open_pile[-1].face)]
    expected = {
        "jokers": 1,
        "points of all cards": 86,
        "count": 22,
        "points: in a pure run": 15,
        "points: in a set": 30,
        "points: loose with a neighbour": 19,
        "points: loose in a pair": 4,
        "faces: natural": 12,
    }
    assert {name: row[inputs.names.index(name)] for name in expected} == expected


@pytest.mark.parametrize("part", Model._fields)
def test_a_model_with_two_inputs_swapped_is_refused(part):
    network, view = getattr(trained_model(), part), view_with(ONE_AWAY)
    *rest, one, other = network.input_names
    swapped = network._replace(input_names=(*rest, other, one))
    model = saved_and_read(trained_model()._replace(**{part: swapped}))
    with pytest.raises(WrongModel, match=f"{other}.* where the code has .*{one}"):
        analyse_hands([view], model, discard_facts)


def test_a_model_without_names_is_refused():
    file = BytesIO()
    np.savez(file, card0=np.zeros((41, 3)))
    file.seek(0)
    with pytest.raises(WrongModel, match="does not name the inputs"):
        read_model(file)
