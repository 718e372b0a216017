"""The solver, on hands it has not met before."""

from random import Random
from statistics import mean
from time import perf_counter

from game.analysis.distance import distance
from game.engine.notation import parse_cards, parse_wild
from game.engine.rules import CLASSIC
from game.engine.solver import best_arrangement, least_count
from tools.samples.cases import case_rows

HANDS = 10_000


def milliseconds(function, *arguments):
    start = perf_counter()
    function(*arguments, CLASSIC)
    return (perf_counter() - start) * 1000


def measure():
    rng = Random(0)
    cases = [(parse_cards(row["cards"]), parse_wild(row["wild"])) for row in case_rows("hands.tsv")]
    worst = max(milliseconds(best_arrangement, *c) + milliseconds(distance, *c) for c in cases)
    dealt = [(tuple(rng.sample(CLASSIC.pack, 13)), rng.randint(1, 13)) for _ in range(HANDS)]
    solvers = {"points": least_count, "points and groups": best_arrangement, "distance": distance}
    return {
        f"ms for the {name} of a dealt hand, mean": mean(milliseconds(solve, *h) for h in dealt)
        for name, solve in solvers.items()
    } | {"ms for the groups and distance of the worst test case": worst}
