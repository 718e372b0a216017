"""Make assets/bots/model.npz by self-play: python -m tools.bots.train WORK_FOLDER

Each round plays deals with the last round's model, then trains the networks further on the latest
samples. Samples and models are kept in the folder, so a run that is stopped goes on.
"""

import argparse
import shutil
from functools import partial
from pathlib import Path

import numpy as np

from game.analysis.beliefs.rivals import RivalReading
from game.analysis.network import Model, Network, check_names, read_model
from game.analysis.value.endings import THRESHOLDS
from game.cli.arena.contest import MATCH_NUMBERS
from game.cli.arena.workers import in_parallel
from tools.bots.training.fitting import Learner
from tools.bots.training.model_file import write_model
from tools.bots.training.selfplay import play_deals
from tools.bots.training.starter import starter_model
from tools.project import ROOT

MODEL = ROOT / "assets" / "bots" / "model.npz"
ROUNDS = (
    *(600, 1000, 1500, 2500, 4000, 6000, 6000, 8000, 10000),
    *(12000, 16000, 24000, 15000, 18000, 26000, 12000, 20000, 10000),
)
"""The deals played in each round."""
SETTLING_ROUNDS, SETTLING_TRUST, SETTLING_PACE = 2, 0.9, 0.25
"""A new model favours the hands that it happens to overrate. So the last rounds trust how the
deals went, and learn slowly enough to mend those estimates without changing the choices."""
DEALS_A_TASK = 200
SCALES = {
    "card": [1, 2, 0.5, 0.3],
    "rival": [1] * len(RivalReading._fields),
    "hand": [10, 20, 0.15, *[0.8] * len(THRESHOLDS)] * 3,
}
"""An output's error counts divided by its scale."""
RATES = {"card": 3e-3, "rival": 3e-3, "hand": 6e-4}
PASSES = {"card": 1, "rival": 4, "hand": 4}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--deals", type=int, nargs="+", default=ROUNDS, help="in each round")
    parser.add_argument("--start", type=Path, default=MODEL, help="the shipped model by default")
    parser.add_argument("--out", type=Path, default=MODEL, help="the shipped model by default")
    args = parser.parse_args()
    args.folder.mkdir(parents=True, exist_ok=True)
    model = starter = starter_model(_read(args.start))
    for round in range(len(args.deals)):
        path = args.folder / f"model{round}.npz"
        if not path.exists():
            settles = round >= len(args.deals) - SETTLING_ROUNDS
            _play(args.folder, model, args.deals, round, settles)
            fit = partial(_fit, args.folder, model, round, settles)
            parts = ("hand", "card", "rival")  # the slowest first
            fitted = dict(zip(parts, in_parallel(fit, parts, None, "network"), strict=True))
            with path.open("wb") as file:
                write_model(file, Model(**fitted))
        model = _read(path)
        # The folder may be left from a run with other inputs.
        for network, wanted in zip(model, starter, strict=True):
            check_names(network, wanted.input_names)
    shutil.copy(path, args.out)


def _read(path):
    with path.open("rb") as file:
        return read_model(file)


def _play(folder, model, deals, round, settles):
    path = folder / f"samples{round}.npz"
    if not path.exists():
        first = MATCH_NUMBERS + sum(deals[:round])
        numbers = range(first, first + deals[round])
        tasks = [numbers[at : at + DEALS_A_TASK] for at in range(0, len(numbers), DEALS_A_TASK)]
        # Early estimates are poor, so early targets trust how the deals really went.
        trust = SETTLING_TRUST if settles else max(0.8 - 0.1 * round, 0.4)
        parts = in_parallel(partial(play_deals, model, trust), tasks, None, "batch")
        np.savez(
            path, **{name: np.concatenate([part[name] for part in parts]) for name in parts[0]}
        )


def _fit(folder, model, round, settles, part):
    """On the later half of the rounds so far: older samples came from worse estimates."""
    oldest, pace = (round, SETTLING_PACE) if settles else ((round + 1) // 2, 1)
    files = [np.load(folder / f"samples{past}.npz") for past in range(oldest, round + 1)]
    inputs, targets = (
        np.concatenate([file[name] for file in files]) for name in (part, f"{part} targets")
    )
    network = getattr(model, part)
    learner = Learner(network.layers, inputs, SCALES[part], for_chances=part != "hand")
    errors = learner.fit(inputs, targets, PASSES[part], pace * RATES[part], lowest=1e-5)
    print(f"Round {round}, {part}: {len(inputs)} samples, errors {errors[:6].round(4)}", flush=True)
    return Network(network.input_names, learner.network())


if __name__ == "__main__":
    main()
