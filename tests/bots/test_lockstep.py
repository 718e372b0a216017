"""The compiled search and the tools that stand on it. One test, so that it is compiled once."""

from random import Random

import numpy as np
import pytest

from game.analysis.inputs import Inputs
from game.analysis.network import predict, trained_model
from game.analysis.value.discard_facts import discard_facts
from game.analysis.value.endings import ENDING_SIZE, WINS
from game.cli.arena.contest import Contest
from game.engine.rules import CLUB, Format
from tools.samples.at_random import random_rules

pytest.importorskip("numba", reason="needs the `bots` extra")


def test_the_quick_tools_play_and_judge_as_the_game_does():
    the_compiled_search_agrees()
    lockstep_plays_the_arenas_games()
    the_shipped_model_fits_fresh_self_play()


def the_compiled_search_agrees():
    from tools.bots.simulation import compiled

    rng, rates = Random(0), np.linspace(0, 0.04, 64)
    for _ in range(25):
        rules, wild = random_rules(rng), rng.randint(1, 13)
        deck = [card.face for card in rng.sample(rules.pack, 25)]
        hand = deck[:13]
        for drawn in deck[13:]:
            hand = sorted([*hand, drawn])
            plain, quick = (
                f(tuple(hand), wild, rules, rates) for f in (discard_facts, compiled.discard_facts)
            )
            assert [field.tolist() for field in quick[:-1]] == [f.tolist() for f in plain[:-1]]
            assert quick.wait_measures == pytest.approx(plain.wait_measures)
            del hand[np.lexsort((plain.counts, plain.distances))[0]]


def lockstep_plays_the_arenas_games():
    from tools.bots.simulation.lockstep import played

    for contest in (
        Contest(("master", "mindist"), 1),
        Contest(("chitra", "gopal", "mindist"), 2, CLUB, Format.DEALS_2),
    ):
        for deal, matches in enumerate(played(contest, range(2))):
            assert matches == [contest.play_game(deal, turn)[1] for turn in range(len(matches))]


def the_shipped_model_fits_fresh_self_play():
    from tools.bots.training.selfplay import play_deals

    model = trained_model()
    samples = play_deals(model, 0.5, range(20))
    said = predict(model.hand, Inputs(model.hand.input_names, samples["hand"].T.astype(float)))
    wins = samples["hand targets"][:, WINS::ENDING_SIZE].astype(float)
    assert np.nanstd(said[:, WINS::ENDING_SIZE] - wins) < 0.6 * np.nanstd(wins)
    for part in ("card", "rival"):
        assert samples[part].shape[1] == len(getattr(model, part).input_names)
        assert (
            0 == np.nanmin(samples[f"{part} targets"]) < np.nanmax(samples[f"{part} targets"]) == 1
        )
