"""What the review makes of each level's play against master: python -m tools.bots.losses"""

import argparse
from collections import Counter
from functools import partial

from game.analysis.value.grading import Grade
from game.bots.cast import Level
from game.cli.arena.contest import Contest
from game.cli.arena.report import confidence_interval, rate
from game.cli.arena.workers import in_parallel
from game.coach.review.finished_deal import verdicts_on
from game.engine.record import FinishedDeals, replay


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bots", nargs="*", default=list(Level))
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int)
    args = parser.parse_args()
    for name in args.bots:
        work = partial(reviewed, Contest((name, "master"), args.seed))
        tallies = in_parallel(work, range(args.deals), args.jobs, "deal")
        grades = ", ".join(f"{grade} {rate(tallies, grade, 'decisions'):.1%}" for grade in Grade)
        low, high = confidence_interval(tallies, "loss", "decisions")
        mean = f"{rate(tallies, 'loss', 'decisions'):.2f} ({low:.2f} to {high:.2f}) a decision"
        print(f"{name}: {mean}, {rate(tallies, 'loss', 'deals'):.1f} a deal; {grades}", flush=True)


def reviewed(contest, deal):
    """The first bot's verdicts in one deal, added up."""
    record, _ = contest.play_game(deal)
    verdicts = verdicts_on(FinishedDeals(record, replay(record)).steps(0), record, 0).values()
    tally = Counter(verdict.grade for verdict in verdicts)
    tally.update(deals=1, decisions=len(verdicts), loss=sum(verdict.loss for verdict in verdicts))
    return tally


if __name__ == "__main__":
    main()
