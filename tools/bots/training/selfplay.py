"""Deals played to learn from. Every seat plays by the model in training, as its bot would."""

from collections.abc import Iterable
from random import Random

import numpy as np
from msgspec.structs import replace

from game.analysis.exact.faces import Array
from game.analysis.network import Model
from game.analysis.value.ranking import ranked_moves_from
from game.bots.bot import BaseBot
from game.bots.temperament import HabitBot
from game.engine.actions import Discard, Drop, Move
from game.engine.match import current_deal
from game.engine.view import View
from game.play.simulation.lockstep import BatchedDecision, SimulatedGame
from tools.bots.simulation.lockstep import play_out, quick_bot
from tools.bots.training.labels import Turn, hand_samples, reading_samples, seen_in
from tools.bots.training.tables import table

STRAY_CHANCE = 0.02
"""How often `master` picks a discard at random, so that poor hands are valued too."""
JITTER = 0.4
"""Noise in points on its other discards, so that the close runners-up are tried."""
LONGEST = 90


class Lesson(SimulatedGame):
    def __init__(self, number: int) -> None:
        self.rng = Random(number)
        match, self.names = table(self.rng)
        super().__init__(match, [*map(_unforgetting, self.names)], number)
        self.turns: list[Turn] = []

    @property
    def is_over(self) -> bool:
        return super().is_over or bool(self.match.deal and self.match.deal.turns > LONGEST)

    def wants_analysis(self, view: View) -> bool:
        return True

    def choose(self, view: View, analysis: BatchedDecision) -> Move:
        move = super().choose(view, analysis)
        if self.names[view.seat] == "master":
            move = self._explored(view, analysis, move)
        if view.drawn:
            self.turns[-1].discard = seen_in(view, analysis, move)
        else:
            self.turns.append(Turn(seen_in(view, analysis, move)))
        return move

    def _explored(self, view: View, analysis: BatchedDecision, move: Move) -> Move:
        if not isinstance(move, Discard | Drop):
            return move
        ranked = ranked_moves_from(view, analysis.decision)
        if isinstance(move, Drop):  # half the time, to learn what such hands come to
            return ranked[self.rng.random() < 0.5].move
        if self.rng.random() < STRAY_CHANCE:
            return self.rng.choice(ranked).move
        return max(ranked[:4], key=lambda entry: entry.value + self.rng.gauss(0, JITTER)).move


def _unforgetting(name: str) -> BaseBot:
    """Estimates made with cards forgotten would teach nothing. Its habits matter far more."""
    bot = quick_bot(name)
    return HabitBot(replace(bot.temperament, memory=None)) if isinstance(bot, HabitBot) else bot


def play_deals(model: Model, trust: float, numbers: Iterable[int]) -> dict[str, Array]:
    """Each network's inputs under its name, and its targets under "name targets"."""
    lessons = play_out(map(Lesson, numbers), model)
    deals = [(lesson.turns, current_deal(lesson.match)) for lesson in lessons]
    samples = hand_samples(deals, trust) | reading_samples(deals, Random(lessons[0].number))
    return {name: rows.astype(np.float16) for name, rows in samples.items()}
