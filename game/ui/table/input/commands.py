"""Turns a command, from a button, a key or a gesture, into an intent that suits the state."""

from collections.abc import Callable

from game.engine.actions import Discard, Drop, Move
from game.engine.cards import JOKER, Card, Cards
from game.engine.view import IN_PLAY
from game.hand.arrange import arranged
from game.hand.grouping import HandTarget, moved
from game.hand.sorting import sorted_next
from game.ui.table.input.intents import Ask, Attempt, Intent, Refuse, Regroup
from game.ui.table.selection import Selection
from game.ui.table.state import TableState
from game.words.catalogue import say


def discard(state: TableState, cards: Cards = ()) -> Intent:
    return _with_one_card(state, cards or state.chosen, Discard)


def declare_with(state: TableState, cards: Cards) -> Intent:
    return _with_one_card(state, cards, state.declaration)


def declare(state: TableState) -> Intent:
    """Declare with the selected card, unless it would not win and another card would."""
    wins, chosen = state.winning_cards, state.chosen
    if wins and not (len(chosen) == 1 and chosen[0] in wins):
        return declare_with(state, wins[:1])
    return declare_with(state, chosen)


def _with_one_card(state: TableState, cards: Cards, move_for: Callable[[Card], Move]) -> Intent:
    # Any card may go face down, so this asks only whether it is time to put one down.
    if objection := state.objection(state.declaration(state.view.drawn or JOKER)):
        return Refuse(objection)
    if len(cards) != 1:
        return Refuse(say("Only one card at a time") if cards else say("Choose one card first"))
    return Attempt(move_for(cards[0]))


def drop(state: TableState) -> Intent:
    in_play = state.view.phase in IN_PLAY
    in_advance = in_play and not state.my_turn and state.options.offers_aids
    return Ask.DROP_NEXT_TURN if in_advance or state.drops_next_turn else Attempt(Drop())


def move_cards(state: TableState, cards: Cards, target: HandTarget) -> Intent:
    """Move cards to a target in the hand. The keyboard's cursor stays on its card."""
    if not cards:
        return Refuse(say("Choose some cards first"))
    return Regroup(moved(state.groups, cards, target), Selection(cursor=state.selection.cursor))


def group_chosen(state: TableState) -> Intent:
    return move_cards(state, state.chosen, HandTarget(len(state.groups)))


def sort(state: TableState) -> Intent:
    return Regroup(sorted_next(state.groups, state.view.wild, state.view.rules), state.selection)


def arrange(state: TableState) -> Intent:
    return Regroup(arranged(state.view.hand, state.view.wild, state.view.rules), state.selection)
