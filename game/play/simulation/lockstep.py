"""Many games played side by side, so that each step's decisions are analysed at once.

The bots are the game's own and make the same moves as in the arena, several times faster.
"""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import NamedTuple, TypeVar

from game.analysis.network import Model, trained_model
from game.analysis.value.decision import (
    Decision,
    HandAnalyses,
    analyse_hands,
    decision_for,
    decisions_from,
)
from game.analysis.value.discard_facts import FactSource, discard_facts
from game.bots.bot import BaseBot
from game.bots.temperament import HabitBot
from game.engine.actions import Action, Move
from game.engine.dealer import bot_random, chance_action
from game.engine.match import Match, apply, view_of
from game.engine.view import Phase, View

BATCH_SIZE = 24
"""How many games are analysed together. More would overflow the processor's cache."""


class BatchedDecision(NamedTuple):
    """One game's decision, with the analyses of its whole batch and the game's index in that."""

    decision: Decision
    analyses: HandAnalyses
    batch_index: int


class SimulatedGame:
    def __init__(self, match: Match, bots: Sequence[BaseBot], number: int, deals: int = 1) -> None:
        self.match, self.bots, self.number, self.deals = match, bots, number, deals
        self.actions: list[Action] = []

    @property
    def is_over(self) -> bool:
        return self.match.phase is Phase.OVER or len(self.match.results) >= self.deals

    def wants_analysis(self, view: View) -> bool:
        return isinstance(self.bots[view.seat], HabitBot)

    def choose(self, view: View, analysis: BatchedDecision) -> Move:
        bot = self.bots[view.seat]
        if isinstance(bot, HabitBot):
            return bot.choose_from(view, analysis.decision).move
        return bot.choose(view, bot_random(self.match, self.number))

    def act(self, action: Action) -> None:
        self.match = apply(self.match, action)
        self.actions.append(action)

    def advance(self) -> View | None:
        """Play to the next decision that needs analysis; return its view, or None at the end."""
        while not self.is_over:
            action: Action | None = chance_action(self.match, self.number)
            if action is None:
                view = view_of(self.match, self.match.turn or 0)
                if view.phase in (Phase.DRAW, Phase.DISCARD) and self.wants_analysis(view):
                    return view
                action = self.bots[view.seat].choose(view, bot_random(self.match, self.number))
            self.act(action)
        return None


AnyGame = TypeVar("AnyGame", bound=SimulatedGame)


def play_out(
    games: Iterable[AnyGame], model: Model | None = None, facts_of: FactSource = discard_facts
) -> list[AnyGame]:
    """Play all the games to their end and return them. `model` defaults to the shipped one."""
    all_games = list(games)
    waiting = ((game, view) for game in all_games if (view := game.advance()))
    turns: list[tuple[AnyGame, View]] = []
    while turns := turns + list(islice(waiting, BATCH_SIZE - len(turns))):
        requests = (_view_and_win_bonus(game.bots[view.seat], view) for game, view in turns)
        views, bonuses = zip(*requests, strict=True)
        analyses = analyse_hands(views, model or trained_model(), facts_of)
        for index, decision in enumerate(decisions_from(analyses, bonuses)):
            game, view = turns[index]
            if view.turned is None:
                decision = decision_for(views[index], bonuses[index], facts_of)
            game.act(game.choose(view, BatchedDecision(decision, analyses, index)))
        turns = [(game, view) for game, _ in turns if (view := game.advance())]
    return all_games


def _view_and_win_bonus(bot: BaseBot, view: View) -> tuple[View, float]:
    if isinstance(bot, HabitBot):
        return bot.remembered_view(view), bot.win_bonus(view)
    return view, 0
