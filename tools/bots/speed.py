"""How long the bots and the coach take: python -m tools.bots.speed"""

from datetime import date
from random import Random
from time import perf_counter

import numpy as np

from game.analysis.exact import counts, packing, target_hands
from game.analysis.value import stakes
from game.bots.roster import think
from game.cli.arena.contest import Contest
from game.coach.advice import hint
from game.coach.plans import plan_of
from game.coach.reasons.position import position_of
from game.coach.review.finished_deal import luck_of, verdicts_on
from game.coach.review.laid_hands import hands_by_step
from game.engine.match import view_of
from game.engine.record import FinishedDeals, replay
from game.engine.view import Phase
from game.hand.arrange import arranged
from game.hand.reading import read
from game.progress import contest
from game.progress.daily import new_daily_match
from game.progress.daily_rivals import daily_rivals_for

DEALS = {2: 16, 6: 3}
"""By the number of players."""


def measure() -> dict[str, float]:
    """Milliseconds, by what was timed."""
    deals = list(_deals())
    views = [
        view_of(step.match, step.match.turn)
        for _, steps in deals
        for step in steps
        if step.match.phase in (Phase.DRAW, Phase.DISCARD)
    ]
    full = [view for view in views if view.drawn]
    decisions = [_timed(think, "master", view, Random(0)) for view in views]
    facts = [_timed(_nearest_targets, view) for view in full]
    hints = [_timed(hint, view) for view in views]
    reviews = [_timed(_review, steps, record) for record, steps in deals]
    return {
        "Master's decision, mean (ms)": float(np.mean(decisions)),
        "Master's decision, 99th percentile (ms)": float(np.percentile(decisions, 99)),
        "Distance and outs for every discard, mean (ms)": float(np.mean(facts)),
        "Hint, slowest (ms)": max(hints),
        "Review of a deal, slowest (ms)": max(reviews),
        "A daily deal's field, slowest of a week (ms)": max(map(_field_time, range(1, 8))),
    }


def _field_time(day):
    return _timed(
        daily_rivals_for, new_daily_match(date(2026, 1, day), "You").record, contest.DEALS
    )


def _deals():
    for players, deals in DEALS.items():
        contest = Contest(("master",) * players, seed=0)
        for deal in range(deals):
            record, _ = contest.play_game(deal)
            yield record, FinishedDeals(record, replay(record)).steps(0)


def _nearest_targets(view):
    return target_hands.nearest_targets(packing.pack_hand(view.hand, view.wild, view.rules))


def _review(steps, record):
    hands_by_step(steps)
    verdicts_on(steps, record, 0)
    luck_of(steps, 0)


def _timed(work, *args):
    """From empty caches: play has just met these very hands."""
    searches = packing._cached_packing, target_hands.nearest_targets, counts.points_after_discards
    for cached in (*searches, position_of, plan_of, read, arranged, stakes._stakes_for):
        cached.cache_clear()
    start = perf_counter()
    work(*args)
    return 1000 * (perf_counter() - start)


if __name__ == "__main__":
    for label, milliseconds in measure().items():
        print(f"{label}: {milliseconds:.1f}")
