"""Many games played side by side, so that each step's decisions are analysed at once.

The bots are the game's own and make the same moves as in the arena, several times faster.
"""

import gc
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import islice
from typing import NamedTuple, TypeVar

import numpy as np

from game.analysis.exact.windows import SLOTS
from game.analysis.network import Model, trained_model
from game.analysis.value.decision import (
    Decision,
    Evidence,
    decision_for,
    decisions_from,
    evidence_in,
)
from game.bots.bot import BaseBot
from game.bots.reference import MinDist
from game.bots.roster import make_bot
from game.bots.temperament import HabitBot
from game.cli.arena.contest import Contest
from game.cli.arena.report import Summary, summarise
from game.cli.arena.tally import Tally
from game.cli.arena.workers import in_parallel
from game.engine.actions import Action, Move
from game.engine.cards import Card, Cards
from game.engine.dealer import bot_random, chance_action
from game.engine.match import Match, apply, view_of
from game.engine.view import Phase, View
from tools.bots import compiled

AT_ONCE = 24
"""More games at once would overflow the processor's cache."""


class Analysis(NamedTuple):
    """One view's share of a step."""

    decision: Decision
    evidence: Evidence
    place: int


class Game:
    def __init__(self, match: Match, bots: Sequence[BaseBot], number: int, deals: int = 1) -> None:
        self.match, self.bots, self.number, self.deals = match, bots, number, deals

    @property
    def is_over(self) -> bool:
        return self.match.phase is Phase.OVER or len(self.match.results) >= self.deals

    def wants_analysis(self, view: View) -> bool:
        return isinstance(self.bots[view.seat], HabitBot)

    def choose(self, view: View, analysis: Analysis) -> Move:
        bot = self.bots[view.seat]
        if isinstance(bot, HabitBot):
            return bot.weigh(view, analysis.decision).move
        return bot.choose(view, bot_random(self.match, self.number))

    def act(self, action: Action) -> None:
        self.match = apply(self.match, action)

    def advance(self) -> View | None:
        """Play on to the next decision that wants analysis; None once the game is over."""
        while not self.is_over:
            action: Action | None = chance_action(self.match, self.number)
            if action is None:
                view = view_of(self.match, self.match.turn or 0)
                if view.phase in (Phase.DRAW, Phase.DISCARD) and self.wants_analysis(view):
                    return view
                action = self.bots[view.seat].choose(view, bot_random(self.match, self.number))
            self.act(action)
        return None


Done = TypeVar("Done")
AnyGame = TypeVar("AnyGame", bound=Game)


def play_out(games: Iterable[AnyGame], model: Model | None = None) -> list[AnyGame]:
    """With the shipped model by default."""
    gc.set_threshold(100_000)  # the games make many objects and no cycles
    all_games = list(games)
    asking = ((game, view) for game in all_games if (view := game.advance()))
    turns: list[tuple[AnyGame, View]] = []
    while turns := turns + list(islice(asking, AT_ONCE - len(turns))):
        views, bonuses = zip(
            *(_question(game.bots[view.seat], view) for game, view in turns), strict=True
        )
        evidence = evidence_in(views, model or trained_model(), compiled.survey)
        for place, decision in enumerate(decisions_from(evidence, bonuses)):
            game, view = turns[place]
            if view.turned is None:
                decision = decision_for(views[place], bonuses[place], compiled.survey)
            game.act(game.choose(view, Analysis(decision, evidence, place)))
        turns = [(game, view) for game, _ in turns if (view := game.advance())]
    return all_games


def _question(bot: BaseBot, view: View) -> tuple[View, float]:
    return (bot.remembered(view), bot.win_bonus(view)) if isinstance(bot, HabitBot) else (view, 0)


class QuickMinDist(MinDist):
    def survey(self, view: View, cards: Cards) -> dict[Card, tuple[int, int]]:
        faces = tuple(sorted(card.face for card in cards))
        found = compiled.survey(faces, view.wild, view.rules, np.zeros(SLOTS))
        standings = zip(found.distances.tolist(), found.counts.tolist(), strict=True)
        return dict(zip(faces, standings, strict=True))


def quick_bot(name: str) -> BaseBot:
    return QuickMinDist() if name == "mindist" else make_bot(name)


def played(contest: Contest, deals: Iterable[int]) -> list[list[Match]]:
    """For each deal, the match of each rotation, as the arena would play it."""
    seats = len(contest.names)
    games = play_out(
        Game(
            contest.start(rotation),
            [*map(quick_bot, contest.seated(rotation))],
            contest.number(deal),
            contest.most_deals,
        )
        for deal in deals
        for rotation in range(seats)
    )
    return [[game.match for game in games[at : at + seats]] for at in range(0, len(games), seats)]


def tallies(contest: Contest, deals: Iterable[int]) -> list[list[Tally]]:
    return [contest.tallies(matches) for matches in played(contest, deals)]


def summary(contest: Contest, deals: int) -> Summary:
    """What `rummy arena` would print."""
    return summarise(contest.names, in_batches(partial(tallies, contest), deals))


def in_batches(work: Callable[[range], list[Done]], count: int, size: int = 100) -> list[Done]:
    """The work for each number below `count`, on all the cores."""
    batches = [range(start, min(start + size, count)) for start in range(0, count, size)]
    return [done for batch in in_parallel(work, batches, None, "batch") for done in batch]
