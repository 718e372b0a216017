"""Whether the estimates of opening hands come true: python -m tools.bots.estimates

At each table, a person plays the first deal of Pool 101 and always plays on with the top move.
The hands are put in bands by the estimate of playing on, made before the first draw.
"""

import argparse
from functools import partial
from typing import NamedTuple

import numpy as np

from game.analysis.exact.faces import Array
from game.analysis.value.ranking import RankedMove, ranked_moves_from
from game.analysis.value.stakes import situation_of, worth_of
from game.bots.temperament import HabitBot, Temperament
from game.cli.arena.report import Z_95
from game.engine.actions import Drop, Move
from game.engine.match import current_deal, new_match
from game.engine.rules import Format
from game.engine.view import View
from game.play.simulation.lockstep import BatchedDecision, SimulatedGame
from tools.bots.simulation.lockstep import in_batches, play_out, quick_bot

TABLES = (
    ("gopal",),
    ("meera",),
    ("gopal", "hema"),
    ("meera", "ada"),
    ("gopal", "hema", "bo", "dev", "beginner"),
    ("meera", "jas", "ada", "esha", "chitra"),
)
BANDS = 3
"""Each holds as many hands as the others."""


class Trial(NamedTuple):
    estimate: float
    came_true: float
    dropping: float


class Opening(SimulatedGame):
    def __init__(self, rivals: tuple[str, ...], format: Format, number: int) -> None:
        match = new_match(1 + len(rivals), format=format, bots=(None, *rivals))
        super().__init__(match, [HabitBot(Temperament()), *map(quick_bot, rivals)], number)
        self.first: tuple[View, RankedMove, RankedMove] | None = None

    def choose(self, view: View, analysis: BatchedDecision) -> Move:
        if view.seat:
            return super().choose(view, analysis)
        ranked = ranked_moves_from(view, analysis.decision)
        best, *_, last = sorted(ranked, key=lambda entry: isinstance(entry.move, Drop))
        self.first = self.first or (view, best, last)
        return best.move

    def trial(self) -> Trial | None:
        deal = current_deal(self.match)
        if self.first is None or deal.winner is None:
            return None
        view, best, drop = self.first
        came_true = worth_of(situation_of(view), np.array(deal.points, float), deal.winner)
        return Trial(best.value, float(came_true), drop.value)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=1200, help="at each table")
    parser.add_argument("--format", type=Format, default=Format.POOL_101)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    for place, rivals in enumerate(TABLES):
        first = (args.seed * len(TABLES) + place) * 10**7
        found = in_batches(partial(trials, rivals, args.format, first), args.deals)
        estimates, came_true, dropping = np.array(sorted(found)).T
        print(", ".join(rivals))
        for band in np.array_split(np.arange(len(found)), BANDS):
            print(f"  estimated {estimates[band].mean():+.1f}, came true {_mean(came_true[band])}")
        advised = dropping > estimates
        costs = _mean((dropping - came_true)[advised]) if advised.sum() > 1 else "-"
        print(
            f"  Drop is best for {advised.mean():.1%}; playing them cost {costs} more", flush=True
        )


def trials(rivals: tuple[str, ...], format: Format, first: int, numbers: range) -> list[Trial]:
    games = play_out(Opening(rivals, format, first + number) for number in numbers)
    return [trial for game in games if (trial := game.trial())]


def _mean(values: Array) -> str:
    return f"{values.mean():+.1f} ± {Z_95 * values.std(ddof=1) / len(values) ** 0.5:.1f}"


if __name__ == "__main__":
    main()
