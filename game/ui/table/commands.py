"""What a button, a key or a gesture means, given the state of the table."""

from collections.abc import Callable

from game.engine.actions import Declare, Discard, Move
from game.engine.cards import JOKER, Card, Cards
from game.play.arrange import arranged
from game.play.hand import Place, moved, removed
from game.play.sorting import sorted_next
from game.ui.table.intents import Attempt, Intent, Refuse, Regroup
from game.ui.table.state import TableState
from game.words.catalogue import say


def discard(state: TableState, cards: Cards = ()) -> Intent:
    return _with_one_card(state, cards, Discard)


def declare(state: TableState, cards: Cards = ()) -> Intent:
    grouped = state.view.rules.judged_as_grouped
    return _with_one_card(
        state, cards, lambda card: Declare(card, removed(state.groups, card) if grouped else ())
    )


def _with_one_card(state: TableState, cards: Cards, move_for: Callable[[Card], Move]) -> Intent:
    cards = cards or state.chosen
    if objection := state.objection(Discard(state.view.drawn or JOKER)):
        return Refuse(objection)
    if len(cards) != 1:
        return Refuse(say("Only one card at a time") if cards else say("Choose one card first"))
    return Attempt(move_for(cards[0]))


def move_cards(state: TableState, cards: Cards, place: Place) -> Intent:
    if not cards:
        return Refuse(say("Select some cards first"))
    return Regroup(moved(state.groups, cards, place))


def group_chosen(state: TableState) -> Intent:
    return move_cards(state, state.chosen, Place(len(state.groups)))


def sort(state: TableState) -> Intent:
    return Regroup(sorted_next(state.groups, state.view.wild, state.view.rules))


def arrange(state: TableState) -> Intent:
    return Regroup(arranged(state.view.hand, state.view.wild, state.view.rules))
