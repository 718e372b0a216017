"""The keys that work on the cards. Buttons carry their own."""

import pygame

from game.engine.actions import Draw, Pile
from game.play.hand import Place, group_of, moved, one_step
from game.storage.match_file import MAX_GROUPS
from game.ui.kit.controls import ENTER_KEYS
from game.ui.table import commands
from game.ui.table.intents import Attempt, Intent, PointAt, Regroup, Select
from game.ui.table.state import TableState

_PILES = {pygame.K_c: Pile.CLOSED, pygame.K_o: Pile.OPEN}
_DIRECTIONS = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1}


def key_intent(state: TableState, key: int, mods: int, button_has_focus: bool) -> Intent | None:
    groups = state.groups
    if key in _PILES:
        return Attempt(Draw(_PILES[key]), by_key=True)
    if not groups:
        return None
    if key in _DIRECTIONS:
        return _arrow(state, _DIRECTIONS[key], mods)
    if key in (pygame.K_SPACE, *ENTER_KEYS) and state.cursor and not button_has_focus:
        return Select(state.selected ^ {state.cursor})
    if pygame.K_1 <= key < pygame.K_1 + MAX_GROUPS:
        index = key - pygame.K_1
        place = Place(index, len(groups[index])) if index < len(groups) else Place(len(groups))
        return commands.move_cards(state, state.chosen, place)
    return None


def _arrow(state: TableState, direction: int, mods: int) -> Intent:
    cards, groups, chosen = state.cards, state.groups, state.chosen
    if chosen and mods & pygame.KMOD_SHIFT:
        place = one_step(groups, chosen, direction)
        return Regroup(moved(groups, chosen, place) if place else groups, keeps_selection=True)
    if chosen and mods & (pygame.KMOD_CTRL | pygame.KMOD_ALT):
        index = group_of(groups, chosen[0])
        place = Place(index + 2 if direction > 0 else max(index - 1, 0))
        return commands.move_cards(state, groups[index], place)
    if state.cursor:
        return PointAt(cards[(cards.index(state.cursor) + direction) % len(cards)])
    return PointAt(cards[0 if direction > 0 else -1])
