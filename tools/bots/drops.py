"""How often the strong characters drop before drawing: python -m tools.bots.drops

Each trial is the first round of a pool's first deal, with the characters in random seats.
"""

import argparse
from collections import Counter
from functools import partial
from random import Random

from game.bots.cast import CHARACTERS, Level
from game.engine.match import current_deal, new_match
from game.engine.rules import Format
from game.engine.view import Did, has_drawn
from game.play.simulation.lockstep import SimulatedGame
from tools.bots.simulation.lockstep import in_batches, play_out, quick_bot

STRONG = [id for id, who in CHARACTERS.items() if who.level not in (Level.BEGINNER, Level.CASUAL)]


class FirstRound(SimulatedGame):
    @property
    def is_over(self) -> bool:
        return super().is_over or bool(self.match.deal and self.match.deal.turns >= len(self.bots))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=2000)
    parser.add_argument("--format", type=Format, default=Format.POOL_101)
    parser.add_argument("--seats", type=int, nargs="+", default=[4, 6])
    args = parser.parse_args()
    for seats in args.seats:
        tally = sum(in_batches(partial(tallied, args.format, seats), args.deals), Counter())
        shares = (f"{name} {tally[name, 'drops'] / tally[name]:.1%}" for name in ("all", *STRONG))
        print(
            f"{seats} seats: {', '.join(shares)}; walkovers {tally['walkovers'] / args.deals:.1%}"
        )


def tallied(format: Format, seats: int, numbers: range) -> list[Counter[object]]:
    games = []
    for number in numbers:
        names = tuple(Random(number).sample(STRONG, seats))
        match = new_match(seats, format=format, bots=names)
        games.append(FirstRound(match, [*map(quick_bot, names)], number))
    tally = Counter[object]()
    for game in play_out(games):
        events = current_deal(game.match).events
        dropped = [event.seat for event in events if event.did is Did.DROPPED]
        tally["walkovers"] += len(dropped) == seats - 1
        for seat, name in enumerate(game.match.bots):
            if seat in dropped or has_drawn(events, seat):
                tally.update((name, "all"))
                tally.update(dict.fromkeys([(name, "drops"), ("all", "drops")], seat in dropped))
    return [tally]


if __name__ == "__main__":
    main()
