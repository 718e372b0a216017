"""Which moves are probably mistakes, so that the player is asked to confirm them first."""

from msgspec import Struct

from game.engine.actions import Declare, Discard, Drop, Move, Show
from game.engine.cards import Card, without
from game.engine.groups import Arrangement, judge
from game.engine.moves import show_cost, winning_move, wrongly_declared
from game.engine.solver import best_arrangement
from game.engine.view import View
from game.hand.arrange import arranged
from game.storage.settings import Settings


class Dropping(Struct, frozen=True):
    """The player is about to drop, which is always confirmed."""


class WrongDeclaration(Struct, frozen=True):
    hand: Arrangement
    mendable: bool
    """Whether the same cards would win, grouped another way."""


class MissedWin(Struct, frozen=True):
    winning_move: Declare


class JokerDiscard(Struct, frozen=True):
    card: Card


class CostlyShow(Struct, frozen=True):
    shown: Arrangement
    best: Arrangement
    """The same cards, grouped as the Arrange command would group them."""


Guard = Dropping | WrongDeclaration | MissedWin | JokerDiscard | CostlyShow


def guard_for(view: View, move: Move, settings: Settings) -> Guard | None:
    """The reason to ask the player to confirm this legal move, or None if there is none."""
    match move:
        case Drop():
            return Dropping()
        case Declare(card) if settings.guard_declaration:
            if hand := wrongly_declared(view, move):
                mendable = best_arrangement(without(view.hand, card), view.wild, view.rules).valid
                return WrongDeclaration(hand, mendable)
        case Discard(card):
            if settings.guard_missed_win and (win := winning_move(view)):
                return MissedWin(win)
            if settings.guard_joker and card.is_joker(view.wild):
                return JokerDiscard(card)
        case Show(groups) if settings.guard_show:
            shown = judge(groups, view.wild, view.rules)
            best = judge(arranged(view.hand, view.wild, view.rules), view.wild, view.rules)
            if show_cost(view, shown) > show_cost(view, best):
                return CostlyShow(shown, best)
    return None
