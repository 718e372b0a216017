"""The questions asked before a move that is probably a slip."""

from typing import NamedTuple

from game.engine.actions import Declare, Discard, Drop, Move
from game.engine.cards import without
from game.engine.legality import as_judged
from game.engine.solver import best_arrangement
from game.engine.view import View
from game.play.arrange import spare_card
from game.play.settings import Settings
from game.play.wording import questions


class Guard(NamedTuple):
    question: questions.Question
    winning_move: Declare | None = None
    """The declaration that the player is about to miss."""


def guard_for(view: View, move: Move, settings: Settings) -> Guard | None:
    """What to ask before this legal move, if anything."""
    match move:
        case Drop():
            return Guard(questions.before_drop(view))
        case Declare(card, groups) if settings.guard_declaration:
            kept = without(view.hand, card)
            hand = as_judged(kept, groups, view.wild, view.rules)
            if not hand.valid:
                mendable = best_arrangement(kept, view.wild, view.rules).valid
                return Guard(questions.before_wrong_declaration(hand, view.wild, mendable))
        case Discard(card):
            if settings.guard_missed_win and (win := winning_move(view)):
                return Guard(questions.before_missed_win(win.card), win)
            if settings.guard_joker and card.is_joker(view.wild):
                return Guard(questions.before_joker_discard(card))
    return None


def winning_move(view: View) -> Declare | None:
    spare = spare_card(view.hand, view.wild, view.rules)
    if spare is None:
        return None
    return Declare(
        spare, best_arrangement(without(view.hand, spare), view.wild, view.rules).grouping
    )
