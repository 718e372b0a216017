"""What looking ahead would gain `master`: python -m tools.bots.look_ahead

Late in games against `mindist`, each close call between two discards is played out both ways over
redeals of the hidden cards. Some redeals choose the move, and the others judge that choice.
"""

import argparse
from functools import partial
from random import Random

import numpy as np
from msgspec.structs import replace

from game.analysis.exact.faces import Array
from game.cli.arena.contest import Contest
from game.cli.arena.report import Z_95
from game.engine.actions import Discard
from game.engine.match import Match, current_deal, view_of
from game.engine.record import states
from game.engine.rules import CLASSIC
from game.engine.view import Did, Phase
from tools.bots.ranked_moves import rank_moves
from tools.bots.simulation.lockstep import in_batches, leads, quick_bot

BOTS = ("master", "mindist")
LATE, CLOSE = 8, 1.5
"""The turns played at the table, and the lead in points under which a call is close."""
REDEALS, CHOOSING = 32, (4, 8, 16)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    leads = np.array(in_batches(partial(close_calls, args.seed), args.games, 10))
    print(f"{len(leads)} close calls in {args.games} games")
    for redeals in CHOOSING:
        parts = leads.reshape(len(leads), -1, redeals).mean(axis=2)
        others = (parts.sum(axis=1, keepdims=True) - parts) / (parts.shape[1] - 1)
        gains = (-others * (parts < 0)).mean(axis=1) * len(leads) / args.games
        margin = Z_95 * gains.std(ddof=1) / len(gains) ** 0.5
        print(f"{redeals} redeals: {gains.mean():+.2f} ± {margin:.2f} points a game")


def close_calls(seed: int, numbers: range) -> list[Array]:
    contest = Contest(BOTS, seed, replace(CLASSIC, dropping=False))
    return [
        leads
        for number in numbers
        for match in states(contest.play_game(number)[0])
        if (leads := _leads(match, Random(number))) is not None
    ]


def _leads(match: Match, rng: Random) -> Array | None:
    """In each redeal, the points by which the first choice beat the second."""
    if (match.phase, match.turn) != (Phase.DISCARD, 0) or current_deal(match).turns < LATE:
        return None
    view = view_of(match, 0)
    first, second, *_ = rank_moves(view)
    is_close = isinstance(first.move, Discard) and first.value - second.value < CLOSE
    if not is_close or any(event.did is Did.RESHUFFLED for event in view.events):
        return None
    return leads(view, (first.move, second.move), [*map(quick_bot, BOTS)], REDEALS, rng)


if __name__ == "__main__":
    main()
