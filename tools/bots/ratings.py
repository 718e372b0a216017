"""Measure every bot's rating, for game/bots/ratings.py: python -m tools.bots.ratings

Each pair plays two-handed deals of Points, both ways round. The ratings are those that make the
wins likeliest, with `beginner` held at 1000.
"""

import argparse
from functools import partial
from itertools import combinations

import numpy as np

from game.analysis.exact.faces import Array
from game.bots.ratings import RATINGS
from game.cli.arena.contest import Contest
from game.cli.arena.workers import in_parallel
from tools.bots.simulation.lockstep import tallies

NAMES = tuple(RATINGS)
ANCHOR = 1000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=60, help="for each pair")
    parser.add_argument("--seed", type=int, default=1000)
    args = parser.parse_args()
    pairs = list(combinations(range(len(NAMES)), 2))
    wins = np.zeros((len(NAMES), len(NAMES)))
    results = in_parallel(partial(_wins, args.seed, args.deals), pairs, None, "pair")
    for (one, other), result in zip(pairs, results, strict=True):
        wins[one, other], wins[other, one] = result
    ratings = fitted(wins)
    for name, rating in zip(NAMES, ratings - ratings[NAMES.index("beginner")], strict=True):
        print(f'    "{name}": {round(ANCHOR + rating)},')


def _wins(seed: int, deals: int, pair: tuple[int, int]) -> list[int]:
    contest = Contest((NAMES[pair[0]], NAMES[pair[1]]), seed + pair[0] * len(NAMES) + pair[1])
    by_bot = zip(*tallies(contest, range(deals)), strict=True)
    return [sum(tally["wins"] for tally in each) for each in by_bot]


def fitted(wins: Array) -> Array:
    """Bradley and Terry's model, on Elo's scale. `wins[a, b]` is how often a beat b."""
    odds = np.ones(len(wins))
    for _ in range(500):
        odds = wins.sum(axis=1) / ((wins + wins.T) / (odds[:, None] + odds)).sum(axis=1)
    return 400 * np.log10(odds)


if __name__ == "__main__":
    main()
