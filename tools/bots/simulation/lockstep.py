"""The game's lockstep play with the compiled search, for training and long measurements."""

import gc
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from random import Random
from typing import TypeVar

import numpy as np

from game.analysis.candidate_groups import SLOTS
from game.analysis.network import Model
from game.bots.bot import BaseBot
from game.bots.reference import MinDist
from game.bots.roster import make_bot
from game.cli.arena.contest import MATCH_NUMBERS, Contest
from game.cli.arena.report import ArenaResults, summarise
from game.cli.arena.tally import Tally
from game.cli.arena.workers import in_parallel
from game.engine.actions import Move
from game.engine.cards import Card, Cards
from game.engine.match import Match, apply
from game.engine.view import View
from game.play.simulation import lockstep
from game.play.simulation.lockstep import AnyGame, SimulatedGame
from tools.bots.simulation import compiled
from tools.bots.simulation.redeal import redealt

Done = TypeVar("Done")


def play_out(games: Iterable[AnyGame], model: Model | None = None) -> list[AnyGame]:
    gc.set_threshold(100_000)  # the games make many objects and no cycles
    return lockstep.play_out(games, model, compiled.discard_facts)


class QuickMinDist(MinDist):
    def discard_results(self, view: View, cards: Cards) -> dict[Card, tuple[int, int]]:
        faces = tuple(sorted(card.face for card in cards))
        found = compiled.discard_facts(faces, view.wild, view.rules, np.zeros(SLOTS))
        standings = zip(found.distances.tolist(), found.counts.tolist(), strict=True)
        return dict(zip(faces, standings, strict=True))


def quick_bot(name: str) -> BaseBot:
    return QuickMinDist() if name == "mindist" else make_bot(name)


def played(contest: Contest, deals: Iterable[int]) -> list[list[Match]]:
    """For each deal, the match of each rotation, as the arena would play it."""
    seats = len(contest.names)
    games = play_out(
        SimulatedGame(
            contest.new_match_for(rotation),
            [*map(quick_bot, contest.seating_order(rotation))],
            contest.match_number(deal),
            contest.most_deals,
        )
        for deal in deals
        for rotation in range(seats)
    )
    return [[game.match for game in games[at : at + seats]] for at in range(0, len(games), seats)]


def tallies(contest: Contest, deals: Iterable[int]) -> list[list[Tally]]:
    return [contest.tallies_by_bot(matches) for matches in played(contest, deals)]


def summary(contest: Contest, deals: int) -> ArenaResults:
    """What `rummy arena` would print."""
    return summarise(contest.names, in_batches(partial(tallies, contest), deals))


def in_batches(work: Callable[[range], list[Done]], count: int, size: int = 100) -> list[Done]:
    """The work for each number below `count`, on all the cores."""
    batches = [range(start, min(start + size, count)) for start in range(0, count, size)]
    return [done for batch in in_parallel(work, batches, None, "batch") for done in batch]


def leads(
    view: View, moves: Sequence[Move], bots: Sequence[BaseBot], redeals: int, rng: Random
) -> np.ndarray:
    """By how much the first of two moves does better, in each of so many redeals played out."""
    games = []
    for _ in range(redeals):
        start, number = redealt(view, rng), rng.randrange(MATCH_NUMBERS)
        games += [SimulatedGame(apply(start, move), bots, number) for move in moves]
    nets = np.array([game.match.scores[view.seat] for game in play_out(games)])
    return nets[::2] - nets[1::2]
