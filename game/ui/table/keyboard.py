"""The keys that work on the cards. Buttons carry their own."""

from typing import TYPE_CHECKING

import pygame

from game.engine.actions import Pile
from game.play.hand import Place, group_of, one_step
from game.storage.match_file import MAX_GROUPS
from game.ui.kit.controls import ENTER_KEYS

if TYPE_CHECKING:
    from game.ui.table.scene import Table

_PILES = {pygame.K_c: Pile.CLOSED, pygame.K_o: Pile.OPEN}
_DIRECTIONS = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1}


def handle_key(table: "Table", key: int, mods: int) -> bool:
    """Returns whether the key was used."""
    cards, groups = table.live.hand.cards, table.live.hand.groups
    if key in _PILES:
        table.draw_from(_PILES[key])
        table.grouper.point_at(table.live.view.drawn or table.grouper.cursor)
    elif not cards:
        return False
    elif key in _DIRECTIONS:
        _arrow(table, _DIRECTIONS[key], mods)
    elif (
        key in (pygame.K_SPACE, *ENTER_KEYS) and table.grouper.cursor and not table.attention.focus
    ):
        table.grouper.selected ^= {table.grouper.cursor}
    elif pygame.K_1 <= key < pygame.K_1 + MAX_GROUPS:
        index = key - pygame.K_1
        place = Place(index, len(groups[index])) if index < len(groups) else Place(len(groups))
        table.grouper.move_cards(table.grouper.chosen, place)
    else:
        return False
    return True


def _arrow(table: "Table", direction: int, mods: int) -> None:
    cards, groups, chosen = table.live.hand.cards, table.live.hand.groups, table.grouper.chosen
    if chosen and mods & pygame.KMOD_SHIFT:
        selected = set(table.grouper.selected)
        if place := one_step(groups, chosen, direction):
            table.grouper.move_cards(chosen, place)
        table.grouper.selected = selected
    elif chosen and mods & (pygame.KMOD_CTRL | pygame.KMOD_ALT):
        index = group_of(groups, chosen[0])
        table.grouper.move_cards(
            groups[index], Place(index + 2 if direction > 0 else max(index - 1, 0))
        )
    elif table.grouper.cursor:
        table.grouper.point_at(cards[(cards.index(table.grouper.cursor) + direction) % len(cards)])
    else:
        table.grouper.point_at(cards[0 if direction > 0 else -1])
