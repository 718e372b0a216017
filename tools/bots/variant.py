"""What a leaning is worth to a bot: python -m tools.bots.variant master mindist --set wariness=0

The first bot plays the same first deals as it is and as changed, against the others. A deal is
worth its points, or in a pool the chance of the match that it leaves, turned into points.
"""

import argparse
from functools import partial

import numpy as np
from msgspec.structs import replace

from game.analysis.value.stakes import situation_of, worth_of
from game.bots.roster import BOT_NAMES
from game.bots.temperament import HabitBot
from game.cli.arena.report import Z_95
from game.engine.dealer import chance_action
from game.engine.match import Match, apply, current_deal, new_match, view_of
from game.engine.rules import Format
from game.play.simulation.lockstep import SimulatedGame
from tools.bots.simulation.lockstep import in_batches, play_out, quick_bot


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bots", nargs="+", choices=BOT_NAMES)
    parser.add_argument("--set", nargs="+", required=True, metavar="LEANING=POINTS")
    parser.add_argument("--deals", type=int, default=2000)
    parser.add_argument("--format", type=Format, default=Format.POINTS)
    args = parser.parse_args()
    changes = {name: float(points) for name, points in (each.split("=") for each in args.set)}
    start = new_match(len(args.bots), format=args.format, bots=tuple(args.bots))
    points, wins = np.array(in_batches(partial(gains, start, changes), args.deals, 50)).T
    for gained, unit in (points, "points a deal"), (100 * wins, "wins in a hundred deals"):
        margin = Z_95 * gained.std(ddof=1) / len(gained) ** 0.5
        print(f"The change gains {gained.mean():+.2f} ± {margin:.2f} {unit}")


def gains(start: Match, changes: dict[str, float], numbers: range) -> list[list[float]]:
    usual, *rivals = (quick_bot(str(name)) for name in start.bots)
    assert isinstance(usual, HabitBot), "the reference bots have no leanings"
    changed = HabitBot(replace(usual.temperament, **changes))
    games = play_out(
        SimulatedGame(start, [bot, *rivals], number)
        for number in numbers
        for bot in (usual, changed)
    )
    results = np.array([_result(start, game) for game in games])
    return [*(results[1::2] - results[::2]).tolist()]


def _result(match: Match, game: SimulatedGame) -> tuple[float, bool]:
    while chance := chance_action(match, game.number):
        match = apply(match, chance)
    deal = current_deal(game.match)
    if deal.winner is None:
        return 0, False
    worth = worth_of(situation_of(view_of(match, 0)), np.array(deal.points, float), deal.winner)
    return float(worth), deal.winner == 0


if __name__ == "__main__":
    main()
