"""Endless puzzles, taken from deals that bots have played, and checked by the solver."""

from collections.abc import Iterator
from itertools import starmap, takewhile
from random import Random

from msgspec.structs import replace

from game.analysis.beliefs.outs import live_outs
from game.coach.replies import AfterDiscard
from game.coach.staging import ADA, LEARNER, Stage
from game.coach.tasks import LowestCount, MovePuzzle, Task, move_key
from game.engine.actions import Discard
from game.engine.cards import Card
from game.engine.dealer import MAX_MATCH_NUMBER
from game.engine.groups import judge
from game.engine.match import Match, apply, view_of
from game.engine.record import Player, Record
from game.engine.rules import CLASSIC, Format
from game.engine.solver import best_arrangement
from game.engine.view import Phase
from game.message import later
from game.play.arrange import arranged
from game.play.autoplay import autoplay
from game.play.sorting import by_suit

EARLIEST_TURN = 4
LEAST_GROUPS = 3
MOST_RIGHT_DISCARDS = 3


def arrange_puzzle(seed: int) -> Task:
    return next(filter(None, starmap(_arrange_task, _positions(seed, Phase.DRAW))))


def discard_puzzle(seed: int) -> Task:
    return next(filter(None, starmap(_discard_task, _positions(seed, Phase.DISCARD))))


def _arrange_task(record: Record, match: Match) -> Task | None:
    view = view_of(match, 0)
    best, start = best_arrangement(view.hand, view.wild), by_suit(view.hand, view.wild)
    if len(best.groups) <= LEAST_GROUPS or judge(start, view.wild, view.rules).count == best.count:
        return None
    return LowestCount(
        stage=Stage(record, start),
        prompt=later("Suppose someone has declared. Arrange this hand for the fewest points."),
        least=best.count,
    )


def _discard_task(record: Record, match: Match) -> Task | None:
    view = view_of(match, 0)
    after = {card.face: _after_discard(match, card) for card in view.hand}
    best = min(after.values(), key=_shortfall)
    right = tuple(
        move_key(Discard(card)) for card in after if _shortfall(after[card]) == _shortfall(best)
    )
    if best.distance == 0 or len(right) > MOST_RIGHT_DISCARDS:
        return None
    return MovePuzzle(
        stage=Stage(record, arranged(view.hand, view.wild, view.rules)),
        prompt=later(
            "Choose the discard that leaves you fewest cards from a valid hand and, of those, "
            "the one with most unseen cards that would help. Points do not matter here."
        ),
        right=right,
        wrong={move_key(Discard(card)): left for card, left in after.items()},
        solution=best,
    )


def _after_discard(match: Match, card: Card) -> AfterDiscard:
    left = live_outs(view_of(apply(match, Discard(card)), 0))
    return AfterDiscard(card, left.distance, sum(unseen for _, unseen in left.outs))


def _shortfall(after: AfterDiscard) -> tuple[int, int]:
    """Less is better."""
    return after.distance, -after.outs


def _positions(seed: int, phase: Phase) -> Iterator[tuple[Record, Match]]:
    """Without end: the moments, some way into a deal, at which the first seat is to move."""
    rng, players = Random(seed), (LEARNER, Player(ADA.name, "mindist"))
    while True:
        number = rng.randrange(MAX_MATCH_NUMBER)
        start = Record(number=number, format=Format.POOL_101, rules=CLASSIC, players=players)
        for record, match in takewhile(lambda now: not now[1].results, autoplay(start)):
            late = match.deal is not None and match.deal.turns >= EARLIEST_TURN
            if late and (match.turn, match.phase) == (0, phase):
                yield replace(record, players=(LEARNER, ADA)), match
