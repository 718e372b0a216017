from random import Random

import numpy as np
import pytest

from game.analysis.inputs import Inputs
from game.analysis.network import Network, as_chances, predict, trained_model
from game.engine.cards import flatten
from game.engine.match import view_of
from tests.analysis.positions import played_positions
from tools.bots.simulation.redeal import redealt
from tools.bots.training.fitting import Learner
from tools.bots.training.starter import starter_model


def test_a_redeal_changes_only_what_the_seat_cannot_see():
    for match in played_positions()[::15]:
        other = redealt(view_of(match, match.turn), Random(0))
        assert view_of(other, match.turn) == view_of(match, match.turn)
        assert other.deal.hands != match.deal.hands
        assert [*map(len, other.deal.hands)] == [*map(len, match.deal.hands)]
        before, after = (flatten((*m.deal.hands, m.deal.closed)) for m in (match, other))
        assert sorted(before) == sorted(after)


@pytest.mark.parametrize("for_chances", [False, True])
def test_the_learner_fits_a_curve(for_chances):
    rng = np.random.default_rng(0)
    inputs = rng.normal(5, 2, (4096, 2)).astype(np.float32)
    targets = abs(inputs[:, :1] - inputs[:, 1:]).clip(0, 4) / 4
    layers = [rng.normal(0, 0.2, shape) for shape in ((3, 16), (17, 1))]
    learner = Learner(layers, inputs, [0.5], for_chances)
    for before, after in zip(layers, learner.network(), strict=True):
        assert after == pytest.approx(before, abs=1e-5)
    learner.fit(inputs, targets, passes=100, highest=0.03, lowest=0)
    fitted = predict(Network(("x", "y"), learner.network()), Inputs(("x", "y"), inputs.T))
    assert abs((as_chances(fitted) if for_chances else fitted) - targets).mean() < 0.04


def test_training_can_start_from_a_model_with_other_inputs():
    shipped = trained_model()
    names, (first, *rest) = shipped.hand
    older = Network(
        ("gone", *names[:1:-1]), [np.vstack([first[0], first[-2:1:-1], first[-1]]), *rest]
    )
    started = starter_model(shipped._replace(hand=older)).hand
    assert started.input_names == names
    assert not started.layers[0][:2].any()
    assert (started.layers[0][2:] == first[2:]).all()
