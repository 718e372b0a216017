"""The keys that work on the cards. Buttons carry their own."""

import pygame

from game.engine.actions import Draw, Pile
from game.engine.cards import Grouping
from game.hand.grouping import MAX_GROUPS, HandTarget, group_of, moved, one_step
from game.hand.sorting import tidied
from game.ui.kit.controls import ENTER_KEYS
from game.ui.table.input import commands
from game.ui.table.input.intents import Attempt, Intent, Regroup
from game.ui.table.selection import Selection
from game.ui.table.state import TableState

_PILES = {pygame.K_c: Pile.CLOSED, pygame.K_o: Pile.OPEN}
_DIRECTIONS = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1}


def key_intent(state: TableState, key: int, mods: int, button_has_focus: bool) -> Intent | None:
    groups, selection = state.groups, state.selection
    if state.showdown:
        return None
    if key in _PILES:
        return Attempt(Draw(_PILES[key]), by_key=True)
    if not groups:
        return None
    if key in _DIRECTIONS:
        return _arrow(state, _DIRECTIONS[key], mods)
    if key in (pygame.K_SPACE, *ENTER_KEYS) and selection.cursor and not button_has_focus:
        return Selection(selection.pinned ^ {selection.cursor}, selection.cursor)
    if key == pygame.K_g:
        return commands.group_chosen(state)
    if pygame.K_1 <= key < pygame.K_1 + MAX_GROUPS:
        index = key - pygame.K_1
        place = (
            HandTarget(index, len(groups[index]))
            if index < len(groups)
            else HandTarget(len(groups))
        )
        return commands.move_cards(state, state.chosen, place)
    return None


def _arrow(state: TableState, direction: int, mods: int) -> Intent:
    cards, groups, chosen, selection = state.cards, state.groups, state.chosen, state.selection
    if chosen and mods & pygame.KMOD_SHIFT:
        return Regroup(_stepped(state, direction), selection)
    if chosen and mods & (pygame.KMOD_CTRL | pygame.KMOD_ALT):
        index = group_of(groups, chosen[0])
        place = HandTarget(index + 2 if direction > 0 else max(index - 1, 0))
        return commands.move_cards(state, groups[index], place)
    if not chosen:
        return Selection(cursor=cards[0 if direction > 0 else -1])
    beside = cards[(cards.index(selection.cursor or chosen[-1]) + direction) % len(cards)]
    was_one_click = selection.cursor is None and len(chosen) == 1
    return Selection(frozenset() if was_one_click else selection.pinned, beside)


def _stepped(state: TableState, direction: int) -> Grouping:
    """One place along, or out of a finished sequence, in which a tidy hand would put it back."""
    groups, chosen, view = state.groups, state.chosen, state.view
    while place := one_step(groups, chosen, direction):
        groups = moved(groups, chosen, place)
        if not (state.is_tidy and tidied(groups, view.wild, view.rules) == state.groups):
            break
    return groups
