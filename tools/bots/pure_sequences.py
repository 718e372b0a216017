"""How the bots treat a first pure sequence: python -m tools.bots.pure_sequences

Each bot plays two-handed deals of Points against itself. An offer is a turn on which it has no pure
sequence and may take an open card that makes one; a drop then counts as passing the card up.
Offers are also counted without those whose sequence would use up a wild card in its own place.
"""

import argparse
from collections import Counter
from functools import partial

from game.bots.cast import CHARACTERS, Level
from game.bots.layouts import pure_sequences_in
from game.bots.roster import BOT_NAMES
from game.cli.arena.contest import Contest
from game.engine.actions import Discard, Draw, Move, Pile
from game.engine.cards import Cards, without
from game.engine.legality import refusal
from game.engine.rules import PRESETS
from game.engine.view import Phase, View
from game.play.simulation.lockstep import BatchedDecision, SimulatedGame
from tools.bots.simulation.lockstep import in_batches, play_out, quick_bot


class WatchedGame(SimulatedGame):
    def __init__(self, contest: Contest, deal: int) -> None:
        bots = [*map(quick_bot, contest.names)]
        super().__init__(contest.new_match_for(0), bots, contest.match_number(deal))
        self.counts = Counter[str]()

    def wants_analysis(self, view: View) -> bool:
        return True

    def choose(self, view: View, analysis: BatchedDecision) -> Move:
        move = super().choose(view, analysis)
        self.counts += counts_of(view, move)
        return move


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bots", nargs="*", default=[*Level, *CHARACTERS])
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--rules", choices=PRESETS, default="classic")
    args = parser.parse_args()
    if unknown := set(args.bots) - set(BOT_NAMES):
        parser.error(f"unknown bot {min(unknown)}")
    for name in args.bots:
        contest = Contest((name, name), args.seed, PRESETS[args.rules])
        counts = sum(in_batches(partial(watched, contest), args.deals, 50), Counter[str]())
        print(
            f"{name:8} took {counts['taken']} of {counts['offers']} offers",
            f"({counts['plain taken']} of {counts['plain offers']} without a wild);",
            f"gave up its only pure sequence in {counts['broken']} of {counts['throws']} throws",
            flush=True,
        )


def watched(contest: Contest, deals: range) -> list[Counter[str]]:
    return [game.counts for game in play_out(WatchedGame(contest, deal) for deal in deals)]


def counts_of(view: View, move: Move) -> Counter[str]:
    """What one move adds to the offers, those taken, the throws, and those that break."""

    def has_pure(cards: Cards) -> bool:
        return bool(pure_sequences_in(tuple(card.face for card in cards), view.wild, view.rules))

    if isinstance(move, Discard):
        breaks = has_pure(view.hand) and not has_pure(without(view.hand, move.card))
        return Counter(throws=1, broken=int(breaks))
    may_take = view.phase is Phase.DRAW and not refusal(view, Draw(Pile.OPEN))
    if may_take and not has_pure(view.hand) and has_pure((*view.hand, view.open_pile[-1])):
        cards = (*view.hand, view.open_pile[-1])
        is_plain = int(has_pure(tuple(card for card in cards if not card.is_joker(view.wild))))
        taken = int(move == Draw(Pile.OPEN))
        plain = {"plain offers": is_plain, "plain taken": is_plain * taken}
        return Counter({"offers": 1, "taken": taken, **plain})
    return Counter()


if __name__ == "__main__":
    main()
