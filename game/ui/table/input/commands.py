"""Turns a command, from a button, a key or a gesture, into an intent that suits the state."""

from collections.abc import Callable

from game.engine.actions import Discard, Drop, Move
from game.engine.cards import JOKER, Card, Cards
from game.engine.view import IN_PLAY
from game.hand.grouping import HandTarget, moved
from game.hand.sorting import sorted_next
from game.ui.table.input.intents import Ask, Intent, MoveAttempt, Refuse, Regroup
from game.ui.table.selection import Selection
from game.ui.table.state import TableState, declaration_of
from game.words.catalogue import say


def discard(state: TableState, cards: Cards = ()) -> Intent:
    return _with_one_card(state, cards or state.chosen, Discard)


def declare_with(state: TableState, cards: Cards) -> Intent:
    return _with_one_card(state, cards, state.declaration)


def declare(state: TableState) -> Intent:
    """Declare the win that has turned the button gold, or else with the selected card."""
    if (win := state.win) is None:
        return declare_with(state, state.chosen)
    return MoveAttempt(declaration_of(win, state.spare_card_of(win)), groups=win.groups)


def _with_one_card(state: TableState, cards: Cards, move_for: Callable[[Card], Move]) -> Intent:
    # Any card may go face down, so this asks only whether it is time to put one down.
    if objection := state.objection(state.declaration(state.view.drawn or JOKER)):
        return Refuse(objection)
    if len(cards) != 1:
        return Refuse(say("Only one card at a time") if cards else say("Choose one card first"))
    return MoveAttempt(move_for(cards[0]))


def drop(state: TableState) -> Intent:
    in_play = state.view.phase in IN_PLAY
    in_advance = in_play and not state.my_turn and not state.options.is_exercise
    return Ask.DROP_NEXT_TURN if in_advance or state.drops_next_turn else MoveAttempt(Drop())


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
    best = state.reading.best
    note = say("Your groups are already as good as any") if best.groups == state.groups else ""
    if best.gives_up_a_sequence:
        note = say("These groups cost the fewest points, but give up a second sequence")
    return with_aids(state, Regroup(best.groups, state.selection, note))


def with_aids(state: TableState, intent: Intent) -> Intent:
    """The intent of an aid's button, or its refusal if the player is to do without the aids."""
    if state.help.aids:
        return intent
    if state.options.is_contest:
        return Refuse(say("Others play the same cards, so Arrange, Hint and Cards I need are off"))
    return Refuse(say("Arrange, Hint and Cards I need are off: see Help in Settings"))


def list_discards(state: TableState) -> Intent:
    if state.help.rivals_cards:
        return Ask.DISCARDS
    return Refuse(say("The list of discards is off: see Help in Settings"))


def add_new_card(state: TableState, group: Cards) -> Intent:
    """Put the card that was just drawn into one of the groups that are lit for it."""
    target = HandTarget(state.groups.index(group), len(group))
    return Regroup(moved(state.groups, state.view.hand[-1:], target))
