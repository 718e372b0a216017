"""Turns the keys that act on cards into intents. A button's key is declared with the button."""

import pygame

from game.engine.actions import Draw, Pile
from game.engine.cards import Grouping
from game.hand.grouping import MAX_GROUPS, HandTarget, group_of, moved, target_one_step_away
from game.hand.sorting import place_in, tidied
from game.ui.kit.controls import ENTER_KEYS
from game.ui.table.input import commands
from game.ui.table.input.intents import Intent, MoveAttempt, Regroup
from game.ui.table.selection import Selection
from game.ui.table.state import TableState

DRAW_KEYS = {pygame.K_c: Pile.CLOSED, pygame.K_o: Pile.OPEN}
_DIRECTIONS = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1}
_GROUP_DIRECTIONS = {pygame.K_UP: -1, pygame.K_DOWN: 1}


def key_intent(
    state: TableState, key: int, mods: int, button_has_focus: bool, is_by_ear: bool
) -> Intent | None:
    groups, selection = state.groups, state.selection
    if state.showdown:
        return None
    if key in DRAW_KEYS:
        return MoveAttempt(Draw(DRAW_KEYS[key]), by_key=True)
    if not groups:
        return None
    if key in _DIRECTIONS:
        return _arrow_intent(state, _DIRECTIONS[key], mods)
    if key in _GROUP_DIRECTIONS and is_by_ear:
        return _group_step(state, _GROUP_DIRECTIONS[key])
    if key in (pygame.K_SPACE, *ENTER_KEYS) and selection.cursor and not button_has_focus:
        return Selection(selection.pinned ^ {selection.cursor}, selection.cursor)
    if key == pygame.K_g:
        return commands.group_chosen(state)
    if pygame.K_1 <= key < pygame.K_1 + MAX_GROUPS:
        index = min(key - pygame.K_1, len(groups))
        position = place_in(groups[index], state.chosen) if index < len(groups) else None
        target = HandTarget(index, position)
        return commands.move_cards(state, state.chosen, target)
    return None


def _group_step(state: TableState, direction: int) -> Selection:
    """Put the cursor on the first card of the next group, or of the one before."""
    groups, cursor = state.groups, state.selection.cursor
    index = group_of(groups, cursor) + direction if cursor else min(direction, 0)
    return Selection(state.selection.pinned, groups[index % len(groups)][0], is_by_group=True)


def _arrow_intent(state: TableState, direction: int, mods: int) -> Intent:
    cards, groups, chosen, selection = state.cards, state.groups, state.chosen, state.selection
    if chosen and mods & pygame.KMOD_SHIFT:
        return Regroup(_moved_one_step(state, direction), selection)
    if chosen and mods & (pygame.KMOD_CTRL | pygame.KMOD_ALT):
        index = group_of(groups, chosen[0])
        target = HandTarget(index + 2 if direction > 0 else max(index - 1, 0))
        return commands.move_cards(state, groups[index], target)
    if not chosen:
        return Selection(cursor=cards[0 if direction > 0 else -1])
    neighbour = cards[(cards.index(selection.cursor or chosen[-1]) + direction) % len(cards)]
    was_one_click = selection.cursor is None and len(chosen) == 1
    return Selection(frozenset() if was_one_click else selection.pinned, neighbour)


def _moved_one_step(state: TableState, direction: int) -> Grouping:
    """Return the groups with the selection moved one step, or more if tidying would undo that."""
    groups, chosen, view = state.groups, state.chosen, state.view
    while target := target_one_step_away(groups, chosen, direction):
        groups = moved(groups, chosen, target)
        if not (state.is_tidy and tidied(groups, view.wild, view.rules) == state.groups):
            break
    return groups
