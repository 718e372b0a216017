"""Whether the review's losses come true: python -m tools.bots.calibrate

Each trial takes a position from a game between two levels, its best move and one other. Master
then plays both seats to the end after each move, over the same redeals of the hidden cards.
"""

import argparse
from bisect import bisect
from functools import partial
from random import Random

import numpy as np
from msgspec.structs import replace

from game.bots.cast import Level
from game.bots.roster import make_bot
from game.cli.arena.contest import MATCH_NUMBERS, Contest
from game.cli.arena.report import Z_95
from game.cli.arena.workers import in_parallel
from game.engine.match import view_of
from game.engine.record import states
from game.engine.view import Did, Phase
from tools.bots.ranked_moves import loss_of, rank_moves
from tools.bots.simulation.lockstep import leads

BANDS = (0, 1, 2, 4, 8)
"""Where each band of predicted loss starts; the trials are shared equally among them."""
LARGEST = 20
"""Greater losses are left out: they are obvious, and a few would decide the slope."""


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=300)
    parser.add_argument("--redeals", type=int, default=40)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int)
    args = parser.parse_args()
    work = partial(trial, args.seed, args.redeals)
    predicted, measured = zip(
        *in_parallel(work, range(args.positions), args.jobs, "trial"), strict=True
    )
    report(np.array(predicted), np.array(measured))


def trial(seed, redeals, index):
    """The predicted loss of a move, and what it lost in each redeal."""
    rng = Random(f"{seed}/{index}")
    match, best, other, loss = _position(index % len(BANDS), rng)
    view, masters = view_of(match, match.turn), [make_bot("master")] * 2
    return loss, leads(view, (best, other), masters, redeals, rng)


def _position(band, rng):
    while True:
        contest = Contest(tuple(rng.choices(list(Level), k=2)), rng.randrange(MATCH_NUMBERS))
        record, _ = contest.play_game(0)
        choices = [match for match in states(record) if match.phase in (Phase.DRAW, Phase.DISCARD)]
        match = replace(rng.choice(choices), bots=("master", "master"))
        ranked = rank_moves(view_of(match, match.turn))
        losses = {entry.move: loss_of(ranked, entry.move) for entry in ranked[1:]}
        others = [
            move for move, loss in losses.items() if bisect((*BANDS, LARGEST), loss) == band + 1
        ]
        if others and all(event.did is not Did.RESHUFFLED for event in match.deal.events):
            other = rng.choice(others)
            return match, ranked[0].move, other, losses[other]


def report(predicted, measured):
    means = measured.mean(axis=1)
    slope = predicted @ means / (predicted @ predicted)
    margin = (
        Z_95 * np.linalg.norm(predicted * (means - slope * predicted)) / (predicted @ predicted)
    )
    print(f"Slope of measured against predicted loss: {slope:.2f} +/- {margin:.2f}")

    # What is left of the squared misses once the redeals' own noise is taken away.
    squared_errors = (means - predicted) ** 2 - measured.var(axis=1, ddof=1) / measured.shape[1]
    bands = np.digitize(predicted, BANDS) - 1
    for band, low in enumerate(BANDS):
        here = bands == band
        print(
            f"From {low}: predicted {predicted[here].mean():.2f},",
            "measured {:.2f} ({:.2f} to {:.2f}),".format(*_mean_and_ends(means[here])),
            "error {:.1f} ({:.1f} to {:.1f})".format(*_root(squared_errors[here])),
        )
    close = squared_errors[predicted < BANDS[3]]
    print(
        f"Error of one estimate under {BANDS[3]}:",
        "{:.1f} ({:.1f} to {:.1f})".format(*_root(close)),
    )


def _mean_and_ends(values):
    margin = Z_95 * values.std(ddof=1) / len(values) ** 0.5
    return values.mean() + np.array([0, -margin, margin])


def _root(squares):
    return np.sqrt(_mean_and_ends(squares).clip(0))


if __name__ == "__main__":
    main()
