from random import Random

import numpy as np

from game.analysis.inputs import Inputs
from game.analysis.network import Network, predict, trained_model
from game.analysis.value.decision import decision_from, evidence_in
from game.analysis.value.ranking import ranked_from
from game.engine.cards import flatten
from game.engine.match import apply, view_of
from game.engine.view import Phase
from tests.analysis.positions import played_positions
from tools.bots import selfplay
from tools.bots.fitting import Learner, falling_rates
from tools.bots.redeal import redealt
from tools.bots.selfplay import as_hands, play_deals
from tools.bots.starter import starter_model


def test_a_redeal_changes_only_what_the_seat_cannot_see():
    for match in played_positions()[::15]:
        other = redealt(view_of(match, match.turn), Random(0))
        assert view_of(other, match.turn) == view_of(match, match.turn)
        assert other.deal.hands != match.deal.hands
        assert [*map(len, other.deal.hands)] == [*map(len, match.deal.hands)]
        before, after = (flatten((*m.deal.hands, m.deal.closed)) for m in (match, other))
        assert sorted(before) == sorted(after)


def test_self_play_gives_samples_that_fit_the_shipped_model():
    model = trained_model()
    samples = play_deals(model, range(2))
    for network, inputs in (
        (model.card, Inputs(model.card.input_names, samples["card"].T)),
        (model.rival, Inputs(model.rival.input_names, samples["rival"].T)),
        (model.hand, as_hands(samples["draw"][:, 0], model.hand.input_names).inputs),
    ):
        assert np.isfinite(predict(network, inputs)).all()


def test_the_learner_fits_a_curve():
    inputs = np.random.default_rng(0).normal(5, 2, (4096, 2)).astype(np.float32)
    targets = abs(inputs[:, :1] - inputs[:, 1:])
    learner = Learner(inputs, [16], [2])
    for rate in falling_rates(30, highest=0.03):
        learner.epoch(inputs, targets, rate)
    fitted = predict(Network(("x", "y"), learner.network()), Inputs(("x", "y"), inputs.T))
    assert abs(fitted - targets).mean() < 0.1


def test_self_play_moves_by_the_ranking_of_the_model_in_training(monkeypatch):
    monkeypatch.setattr(selfplay, "JITTER", 0)
    monkeypatch.setattr(selfplay, "STRAY_CHANCE", 0)
    model, checked = starter_model(), []

    def checking(match, move):
        if match.phase in (Phase.DRAW, Phase.DISCARD):
            view = view_of(match, match.turn)
            decision = decision_from(view, evidence_in(view, model), model.hand)
            checked.append(move == ranked_from(view, decision)[0].move)
        return apply(match, move)

    monkeypatch.setattr(selfplay, "apply", checking)
    samples = play_deals(model, [0])
    assert set(checked) == {True}
    assert samples["rival_labels"][-1, 0] == 1, "the starter plays well enough to declare"
