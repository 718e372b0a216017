"""How hard the Tour is, with the levels standing in for the player: python -m tools.tour

Each match is played so many times. A place takes as many matches as it needs to win its three in
turn, which is worked out from those chances.
"""

import argparse
from functools import partial
from random import Random
from statistics import median

from game.bots.cast import Level
from game.cli.arena.contest import MOST_DEALS
from game.engine.record import replay
from game.play.simulation.lockstep import SimulatedGame
from game.progress.tour.route import Stars, new_tour_match, stars_of
from game.progress.tour.stops import ROUNDS, STOPS, Round
from game.storage.saved_match import OpenMatch
from game.storage.summary import summarise
from tools.bots.simulation.lockstep import in_batches, play_out, quick_bot

JOURNEYS = 20_000


class Attempt(SimulatedGame):
    def __init__(self, round: Round, level: str, number: int) -> None:
        self.saved = new_tour_match(round, level, number)
        bots = [*map(quick_bot, (level, *round.rivals))]
        super().__init__(replay(self.saved.record), bots, number, MOST_DEALS)

    @property
    def is_over(self) -> bool:
        return super().is_over or OpenMatch(self.saved, self.match).is_over


def attempts(round: Round, level: str, seed: int, numbers: range) -> list[Stars]:
    games = play_out(
        Attempt(round, level, Random(f"{seed}/{round.id}/{n}").getrandbits(39)) for n in numbers
    )
    return [stars_of(round, summarise(OpenMatch(game.saved, game.match))) for game in games]


def matches_needed(chances: list[float]) -> list[int]:
    """For each of many journeys, sorted."""
    rng = Random(0)

    def tries(chance: float) -> int:
        return next(count for count in range(1, 1000) if rng.random() < chance or count == 999)

    return sorted(sum(map(tries, chances)) for _ in range(JOURNEYS))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs="*", type=Level, default=[Level.CASUAL, Level.EXPERT])
    parser.add_argument("--matches", type=int, default=96, help="of each")
    parser.add_argument("--rounds", nargs="+", default=[round.id for round in ROUNDS])
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    for level in args.levels:
        chances = {}
        for round in (round for round in ROUNDS if round.id in args.rounds):
            stars = in_batches(partial(attempts, round, level, args.seed), args.matches, 24)
            shares = [
                sum(each) / len(stars) for each in (*zip(*stars, strict=True), map(all, stars))
            ]
            chances[round.id] = shares[0]
            print(f"{level} {round.id}: stars", *(f"{share:.0%}" for share in shares), flush=True)
        for name, rounds in (*((place.id, place.rounds) for place in STOPS), ("the Tour", ROUNDS)):
            if all(round.id in chances for round in rounds):
                needed = matches_needed([chances[round.id] for round in rounds])
                mean = sum(needed) / len(needed)
                print(f"{level} {name}: median {median(needed):.0f} matches, mean {mean:.1f}")


if __name__ == "__main__":
    main()
