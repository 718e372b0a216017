"""Which moves are probably mistakes, so that the player is asked to confirm them first.

A guard reads the hand as it is laid. It looks at other groupings only if the player's help allows
that, or its very silence would tell them that the cards can win.
"""

from msgspec import Struct

from game.engine.actions import Declare, Discard, Drop, Move, Show
from game.engine.cards import Card, Grouping
from game.engine.moves import is_wrong_declaration, show_cost
from game.engine.view import View
from game.hand.grouping import removed
from game.hand.reading import Reading, read
from game.storage.help_levels import Help


class DropGuard(Struct, frozen=True):
    """The player is about to drop, which is always confirmed."""


class DoubtfulDeclaration(Struct, frozen=True):
    laid: Reading
    """The other thirteen cards, in the player's groups."""
    is_wrong: bool
    """Whether the player is told that it would fail. If not, another grouping might win."""
    win: Reading | None = None
    """The fourteen cards in groups that do win, if the player may be told of them."""


class MissedWin(Struct, frozen=True):
    win: Reading


class JokerDiscard(Struct, frozen=True):
    card: Card


class CostlyShow(Struct, frozen=True):
    shown: Reading


Guard = DropGuard | DoubtfulDeclaration | MissedWin | JokerDiscard | CostlyShow


def guard_for(view: View, move: Move, groups: Grouping, help: Help) -> Guard | None:
    """The reason to ask the player to confirm this legal move, or None if there is none."""
    hand = read(groups, view.wild, view.rules)
    win = hand.winning if help.points_out or hand.spare_cards else None
    match move:
        case Drop():
            return DropGuard()
        case Declare(card) if help.guard_declaration and card not in hand.spare_cards:
            if not help.points_out or is_wrong_declaration(view, move):
                laid = read(removed(groups, card), view.wild, view.rules)
                is_wrong = help.points_out or view.rules.judged_as_grouped
                return DoubtfulDeclaration(laid, is_wrong, win)
        case Discard(card):
            if help.guard_missed_win and win:
                return MissedWin(win)
            if help.guard_joker and card.is_joker(view.wild):
                return JokerDiscard(card)
        case Show() if help.guard_show:
            if show_cost(view, hand.hand) > show_cost(view, hand.final.hand):
                return CostlyShow(hand)
    return None
