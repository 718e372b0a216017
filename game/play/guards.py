"""The questions asked before a move that is probably a slip."""

from typing import NamedTuple

from game.engine.actions import Declare, Discard, Drop, Move
from game.engine.cards import without
from game.engine.moves import winning_move, wrongly_declared
from game.engine.solver import best_arrangement
from game.engine.view import View
from game.storage.settings import Settings
from game.words import questions


class Guard(NamedTuple):
    question: questions.Question
    winning_move: Declare | None = None
    """The declaration that the player is about to miss."""


def guard_for(view: View, move: Move, settings: Settings) -> Guard | None:
    """What to ask before this legal move, if anything."""
    match move:
        case Drop():
            return Guard(questions.before_drop(view))
        case Declare(card) if settings.guard_declaration:
            if hand := wrongly_declared(view, move):
                mendable = best_arrangement(without(view.hand, card), view.wild, view.rules).valid
                return Guard(questions.before_wrong_declaration(hand, view.wild, mendable))
        case Discard(card):
            if settings.guard_missed_win and (win := winning_move(view)):
                return Guard(questions.before_missed_win(win.card), win)
            if settings.guard_joker and card.is_joker(view.wild):
                return Guard(questions.before_joker_discard(card))
    return None
