"""Whether all that the table says of a hand agrees, and is true: python -m tools.hand.audit

The positions come from matches between the bots, at every size of table and under each preset.
Each is put on a real table three times: laid by Sort, by Arrange and at random.
"""

import argparse
import sys
import tempfile
from collections import Counter
from functools import partial
from pathlib import Path
from random import Random

from game.ui.table.tips import UNRATING
from tools.harness.driver import Driver  # This comes first, since it picks the video driver.

# isort: split

from game.cli.arena.workers import in_parallel
from game.engine.cards import Card, Grouping
from game.engine.view import View
from game.hand.grouping import MAX_GROUPS, without_empty
from game.hand.reading import read_ungrouped
from game.hand.sorting import by_suit
from tools.hand.checks import Checks
from tools.hand.look_alike import differences, double_of
from tools.samples.decisions import first_seats_decisions

POSITIONS_A_BATCH, SHARE_TAKEN = 50, 0.4


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=5000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int)
    args = parser.parse_args()
    batches = range(-(-args.positions // POSITIONS_A_BATCH))
    results = in_parallel(partial(_audited_alone, args.seed), batches, args.jobs, "batch")
    faults = [line for _, lines in results for line in lines]
    tally = sum((counts for counts, _ in results), Counter[str]())
    print(*faults, *(f"{count} {name}" for name, count in tally.items()), sep="\n")
    print(f"{len(faults)} faults")
    return bool(faults)


def _audited_alone(seed: int, number: int) -> tuple[Counter[str], list[str]]:
    with tempfile.TemporaryDirectory() as home, Driver(Path(home), (960, 600)) as game:
        return audited(game, Random(f"{seed}/{number}"), POSITIONS_A_BATCH)


def audited(game: Driver, rng: Random, positions: int) -> tuple[Counter[str], list[str]]:
    """The counts for so many positions, and a line for each fault."""
    game.app.change_settings(animation="off")
    tally, lines = Counter[str](), []
    for _, (record, view) in zip(
        range(positions), first_seats_decisions(rng, SHARE_TAKEN, 1), strict=False
    ):
        tally["positions"] += 1
        for groups in _layouts(view, rng):
            game.app.change_settings(tips=False, tips_given=(UNRATING,))
            game.sit(record, groups, script=())
            checks = Checks(game, rng)
            faults = list(checks.all())
            tally.update({"hands as laid": 1, "of them can win": checks.can_win})
            if checks.can_win and (found := double_of(view, groups)):
                tally["pairs laid alike"] += 1
                faults += differences(game, view, groups, *found)
            hand = " | ".join(" ".join(map(str, group)) for group in groups)
            lines += (f"{hand} (wild {view.wild}): {fault}" for fault in faults)
    return tally, lines


def _layouts(view: View, rng: Random) -> tuple[Grouping, ...]:
    best = read_ungrouped(view.hand, view.wild, view.rules).best.groups
    # Some of the best groups stay whole, as in a real hand, and the other cards are scattered.
    kept = [group for group in best if rng.random() < 0.5][: MAX_GROUPS - 1]
    heaps: list[list[Card]] = [[] for _ in range(rng.randint(1, MAX_GROUPS - len(kept)))]
    for card in sorted({*view.hand}.difference(*kept)):
        rng.choice(heaps).append(card)
    scattered = [*kept, *map(tuple, heaps)]
    rng.shuffle(scattered)
    return by_suit(view.hand, view.wild), best, without_empty(scattered)


if __name__ == "__main__":
    sys.exit(main())
