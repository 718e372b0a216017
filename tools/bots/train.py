"""Make assets/bots/model.npz by self-play: python -m tools.bots.train WORK_FOLDER

Each round plays deals with the last round's model and fits a new one. Samples and models are kept
in the folder, so a run that is stopped goes on from where it was.
"""

import argparse
import shutil
from functools import partial
from pathlib import Path

import numpy as np

from game.analysis.network import Model, Network, check_names, read_model, write_model
from game.analysis.value.endings import (
    AFTER_MISS,
    AFTER_OUT,
    ENDING_SIZE,
    NEXT_TURN,
    THRESHOLDS,
    expected_endings,
)
from game.cli.arena.workers import in_parallel
from tools.bots.fitting import Learner, averaged, falling_rates
from tools.bots.selfplay import as_hands, play_deals
from tools.bots.starter import starter_model

MODEL = Path(__file__).parents[2] / "assets" / "bots" / "model.npz"
ROUNDS = (600, 1400, 6000, 12_000)
"""The deals played in each round."""
ROUNDS_REMEMBERED = 2
FIRST_NUMBER = 9 * 10**14
"""Training deals are numbered from here; the arena's numbers are all lower."""
DEALS_A_TASK = 50
SWEEPS = 36
HIDDEN = (96, 64)
MEMBERS = 5
"""The last hand network is the mean of so many, which cancels much of each one's noise."""
ENDING_SCALES = [10, 25, 0.2, *[2] * len(THRESHOLDS)]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--deals", type=int, nargs="+", default=ROUNDS, help="in each round")
    parser.add_argument("--rounds", type=int, help="stop after so many")
    parser.add_argument("--out", type=Path, default=MODEL, help="the shipped model by default")
    args = parser.parse_args()
    args.folder.mkdir(parents=True, exist_ok=True)
    model = starter = starter_model()
    for round in range(len(args.deals[: args.rounds])):
        path = args.folder / f"model{round}.npz"
        if not path.exists():
            recent = range(max(round + 1 - ROUNDS_REMEMBERED, min(round, 2)), round + 1)
            samples = _joined([_samples(args.folder, model, args.deals, past) for past in recent])
            card, rival = fit_reading(samples, model)
            # The first round's hands are described without any reading of the table.
            is_last = round == len(args.deals) - 1
            hand = fit_hand(samples, model.hand.input_names, is_last) if round else model.hand
            with path.open("wb") as file:
                write_model(file, Model(card, rival, hand))
        with path.open("rb") as file:
            model = read_model(file)
        # The folder may be left from a run with other inputs.
        for network, wanted in zip(model, starter, strict=True):
            check_names(network, wanted.input_names)
    shutil.copy(path, args.out)


def _samples(folder, model, deals, round):
    path = folder / f"samples{round}.npz"
    if not path.exists():
        first = FIRST_NUMBER + sum(deals[:round])
        numbers = range(first, first + deals[round])
        tasks = [numbers[at : at + DEALS_A_TASK] for at in range(0, len(numbers), DEALS_A_TASK)]
        np.savez(path, **_joined(in_parallel(partial(play_deals, model), tasks, None, "batch")))
    return dict(np.load(path))


def _joined(parts):
    return {name: np.concatenate([part[name] for part in parts]) for name in parts[0]}


def fit_reading(samples, model):
    networks = []
    for name, hidden, scales in (("card", (32, 16), (0.25, 4, 0.4)), ("rival", (16,), (0.3, 25))):
        inputs, labels = samples[name], samples[f"{name}_labels"]
        learner = Learner(inputs, hidden, scales)
        for rate in falling_rates(10 + 500_000 // len(inputs), highest=6e-3):
            errors = learner.epoch(inputs, labels, rate)
        print(f"{name}: {len(inputs)} samples, RMS errors {errors.round(4)}", flush=True)
        networks.append(Network(getattr(model, name).input_names, learner.network()))
    return networks


def fit_hand(samples, names, is_last):
    """Value iteration: each sweep aims every hand at the best that could follow it."""
    turns, draws = samples["next_turn"], samples["draw"]
    inputs = as_hands(np.concatenate((turns[:, 0], draws[:, 0])), names).inputs.values.T
    heads = np.concatenate(
        (np.full(len(turns), NEXT_TURN), np.where(samples["draw_was_out"], AFTER_OUT, AFTER_MISS))
    )
    learner = Learner(inputs, HIDDEN, ENDING_SCALES * 3)
    targets = np.full((len(inputs), 3, ENDING_SIZE), np.nan, np.float32)
    for rate in falling_rates(SWEEPS):
        network = Network(names, learner.network())
        targets[np.arange(len(inputs)), heads] = np.concatenate(
            (
                _best_ending(turns[:, 1:], samples["next_turn_weights"], network, may_draw=True),
                _best_ending(draws[:, 1:], samples["draw_weights"], network, may_draw=False),
            )
        )
        errors = learner.epoch(inputs, targets.reshape(len(inputs), -1), rate)
    print(f"hand: {len(inputs)} samples, RMS errors {errors[::ENDING_SIZE].round(3)}", flush=True)
    if not is_last:
        return Network(names, learner.network())
    fit = partial(_fit_member, inputs, targets.reshape(len(inputs), -1))
    others = in_parallel(fit, range(1, MEMBERS), None, "network")
    return Network(names, averaged([learner.network(), *others]))


def _fit_member(inputs, targets, seed):
    learner = Learner(inputs, HIDDEN, ENDING_SCALES * 3, seed)
    for rate in falling_rates(SWEEPS):
        learner.epoch(inputs, targets, rate)
    return learner.network()


def _best_ending(choices, weights, network, may_draw):
    """With `may_draw`, the first choice is to draw from the closed deck to that hand."""
    best = []
    for start in range(0, len(choices), 500):
        some = choices[start : start + 500]
        hands = as_hands(some.reshape(-1, some.shape[-1]), network.input_names)
        kept, drawing = (
            endings.reshape(len(some), -1, ENDING_SIZE)
            for endings in expected_endings(hands, network)
        )
        if may_draw:
            kept[:, 0] = drawing[:, 0]
        chosen = (kept * weights[start : start + 500, None]).sum(axis=2).argmax(axis=1)
        best.append(kept[np.arange(len(some)), chosen])
    return np.concatenate(best)


if __name__ == "__main__":
    main()
