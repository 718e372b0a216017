"""Endless puzzles from deals that bots have played, judged by the solver or the coach."""

from collections.abc import Iterator
from itertools import starmap, takewhile
from random import Random

from msgspec.structs import replace

from game.coach.advice import appraise
from game.coach.practice import tasks
from game.coach.practice.exercises import Exercise, LowestCount, MakeMove, move_key
from game.coach.practice.replies import CoachReasons
from game.coach.practice.staging import ADA, LEARNER, Stage
from game.coach.values import Fact
from game.engine.actions import Discard, Move
from game.engine.dealer import MAX_MATCH_NUMBER
from game.engine.groups import judge
from game.engine.match import Match, view_of
from game.engine.moves import is_wrong_declaration, legal_moves
from game.engine.record import Record
from game.engine.rules import CLASSIC, Format
from game.engine.scoreboard import Player
from game.engine.solver import best_arrangement
from game.engine.view import Phase, View
from game.hand.reading import read_ungrouped
from game.hand.sorting import by_suit
from game.hand.twins import breaks_a_group
from game.message import Message, later
from game.play.simulation.autoplay import autoplay

EARLIEST_TURN = 4
LEAST_GROUPS = 3
MOST_RIGHT_DISCARDS = 3


def arrange_puzzle(seed: int, number: int = 0) -> Exercise:
    return next(
        filter(None, starmap(_try_arrange_puzzle, _mid_deal_positions(seed + number, Phase.DRAW)))
    )


def discard_puzzle(seed: int, number: int = 0) -> Exercise:
    return next(
        filter(
            None, starmap(_try_discard_puzzle, _mid_deal_positions(seed + number, Phase.DISCARD))
        )
    )


def _try_arrange_puzzle(record: Record, match: Match) -> Exercise | None:
    view = view_of(match, 0)
    best, start = best_arrangement(view.hand, view.wild), by_suit(view.hand, view.wild)
    if len(best.groups) <= LEAST_GROUPS or judge(start, view.wild, view.rules).count == best.count:
        return None
    return LowestCount(
        stage=Stage(record, start),
        prompt=later("Someone has declared."),
        task=tasks.GROUP_THE_HAND,
        least=best.count,
    )


def _try_discard_puzzle(record: Record, match: Match) -> Exercise | None:
    view = view_of(match, 0)
    stage = Stage(record, read_ungrouped(view.hand, view.wild, view.rules).best.groups)
    prompt = later("You have drawn. Which card should go?")
    puzzle = replace(move_puzzle(stage, view, prompt), task=tasks.DISCARD_IT)
    is_obvious = puzzle.right[0] == f"discard {view.drawn}" or puzzle.right[0].startswith("declare")
    # A puzzle is unfair if its answer breaks one of the groups in which the hand is shown.
    answers = (card for card in view.hand if move_key(Discard(card)) in puzzle.right)
    misleads = any(breaks_a_group(card, stage.groups, view.wild, view.rules) for card in answers)
    return None if is_obvious or misleads or len(puzzle.right) > MOST_RIGHT_DISCARDS else puzzle


def move_puzzle(stage: Stage, view: View, prompt: Message, mistake: Move | None = None) -> MakeMove:
    """A puzzle in which any move that the coach grades best or fine is a right answer.

    The reply to a right answer also says what was wrong with `mistake`, the move once made.
    """
    moves = (move for move in legal_moves(view) if not is_wrong_declaration(view, move))
    verdicts = [appraise(view, move) for move in moves]
    verdicts.sort(key=lambda verdict: (verdict.loss, verdict.reasons[0].fact is Fact.AS_GOOD))
    old_fault = appraise(view, mistake).reasons[:1] if mistake else ()
    praises, wrong = {}, {}
    for verdict in verdicts:
        if verdict.is_fault:
            wrong[move_key(verdict.move)] = CoachReasons(verdict.reasons[:1], view)
        else:
            is_hers = verdict.reasons[0].fact.is_advice
            reasons = verdict.reasons if is_hers or not old_fault else verdict.reasons[:1]
            praises[move_key(verdict.move)] = CoachReasons((*reasons, *old_fault), view)
    return MakeMove(stage=stage, prompt=prompt, right=(*praises,), praises=praises, wrong=wrong)


def _mid_deal_positions(seed: int, phase: Phase) -> Iterator[tuple[Record, Match]]:
    """Endlessly yield mid-deal positions from bot play in which seat 0 moves in this phase."""
    rng, players = Random(seed), (LEARNER, Player(ADA.name, "mindist"))
    while True:
        number = rng.randrange(MAX_MATCH_NUMBER)
        start = Record(number=number, format=Format.POOL_101, rules=CLASSIC, players=players)
        for record, match in takewhile(lambda now: not now[1].results, autoplay(start)):
            late = match.deal is not None and match.deal.turns >= EARLIEST_TURN
            if late and (match.turn, match.phase) == (0, phase):
                yield replace(record, players=(LEARNER, ADA)), replace(match, bots=(None, ADA.bot))
