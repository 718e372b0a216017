"""Fit the weights in game/analysis/value/equity.py: python -m tools.bots.equity

Characters play whole matches at random tables. The weights are those that make the winners
likeliest from the scores before each deal. The table that follows tries the shipped weights on
these matches, so run it again with another seed to check new ones.
"""

import argparse
from functools import partial
from random import Random
from typing import NamedTuple

import numpy as np

from game.analysis.beliefs.ratings import TRAINED_RATINGS
from game.analysis.exact.faces import Array
from game.analysis.value.equity import deals_terms, match_chances, pool_terms, shares_of
from game.bots.cast import CHARACTERS
from game.cli.arena.contest import MOST_DEALS
from game.engine.match import Match, new_match
from game.engine.rules import Format
from game.engine.view import Status
from game.play.simulation.lockstep import SimulatedGame
from tools.bots.simulation.lockstep import in_batches, play_out, quick_bot

FORMATS = {Format.POOL_101: 12, Format.POOL_201: 1, Format.DEALS_2: 3, Format.DEALS_3: 4}
SEATS = (2, 2, 2, 2, 3, 3, 3, 3, 4, 6)
BANDS = (0.1, 0.3, 0.5, 0.7, 0.9)


class Position(NamedTuple):
    format: Format
    terms: Array
    still_in: Array
    chances: Array
    winner: int


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    found = in_batches(partial(positions, args.seed), args.matches, size=50)
    for name, is_pool in (("POOL", True), ("DEALS", False)):
        some = [position for position in found if bool(position.format.limit) is is_pool]
        print(f"{name}_WEIGHTS = np.array({fitted(some).round(3).tolist()})")
        chances = np.concatenate([each.chances[each.still_in] for each in some])
        won = np.concatenate([np.flatnonzero(each.still_in) == each.winner for each in some])
        bands = np.digitize(chances, BANDS)
        for here in (bands == band for band in np.unique(bands)):
            print(f"  said {chances[here].mean():.1%}, won {won[here].mean():.1%} of {here.sum()}")


def positions(seed: int, numbers: range) -> list[Position]:
    games = []
    for number in numbers:
        rng = Random(f"{seed}/{number}")
        names = tuple(rng.sample(list(CHARACTERS), rng.choice(SEATS)))
        (format,) = rng.choices(list(FORMATS), list(FORMATS.values()))
        match = new_match(len(names), format=format, bots=names)
        games.append(
            SimulatedGame(match, [*map(quick_bot, names)], rng.getrandbits(40), MOST_DEALS)
        )
    return [position for game in play_out(games) for position in _before_each_deal(game.match)]


def _before_each_deal(match: Match) -> list[Position]:
    found, format = [], match.format
    ratings = np.array([TRAINED_RATINGS[str(name)] for name in match.bots])
    for result in match.results:
        scores = np.array(result.scores_before)
        table = scores, np.array(result.deal.statuses) != Status.ABSENT, ratings
        left = format.deals - result.deal.number + 1
        if match.winner is not None and (format.limit or left > 0):
            terms = pool_terms(format, *table) if format.limit else deals_terms(left, *table)
            chances = match_chances(format, *table, left)
            found.append(Position(format, terms.values, table[1], chances, match.winner))
    return found


def fitted(found: list[Position]) -> Array:
    """By Newton's method."""
    weights = np.zeros(len(found[0].terms))
    for _ in range(12):
        slope, curve = np.zeros_like(weights), np.zeros((len(weights), len(weights)))
        for _, terms, still_in, _, winner in found:
            chances = shares_of(weights @ terms, still_in)
            apart = terms - (terms @ chances)[:, None]
            slope += apart[:, winner]
            curve += apart * chances @ apart.T
        weights += np.linalg.solve(curve, slope)
    return weights


if __name__ == "__main__":
    main()
