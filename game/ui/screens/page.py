"""A whole-window screen with a title and a Back button."""

import pygame
from pygame import FRect

from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, box
from game.ui.kit.room import draw_backdrop
from game.ui.kit.widgets import BUTTON_HEIGHT, button, pager
from game.ui.scene import Scene
from game.words.catalogue import say

PAGE_WIDTH, PAGE_HEIGHT = 1232, 728


def page_frame(ui: Canvas) -> FRect:
    return box(ui.area.center, PAGE_WIDTH, PAGE_HEIGHT)


class Page(Scene):
    def frame(self, ui: Canvas, title: str, focus_back: bool = True) -> FRect:
        """Draw the wall and the heading, and return the room below them."""
        draw_backdrop(ui)
        page = page_frame(ui)
        button(
            ui,
            FRect(page.topleft, (110, BUTTON_HEIGHT)),
            "back",
            say("Back"),
            self.back,
            preferred=focus_back,
        )
        ui.text(title, (page.x + 132, page.y + 22), theme.DISPLAY, anchor="midleft", room=640)
        return FRect(page.x, page.y + 62, page.w, page.h - 62)


class Paged(Scene):
    """A scene whose pages turn by button, wheel, and Page Up and Down."""

    page = 0
    pages = 1

    def draw_pager(self, ui: Canvas, centre: tuple[float, float]) -> None:
        pager(ui, centre, "page", self.page, self.pages, self.turn_to)

    def turn_to(self, page: int) -> None:
        self.page = min(max(page, 0), self.pages - 1)

    def wheel(self, turn: int) -> None:
        self.turn_to(self.page + turn)

    def key(self, key: int, mods: int) -> bool:
        turn = {pygame.K_PAGEUP: -1, pygame.K_PAGEDOWN: 1}.get(key, 0)
        self.wheel(turn)
        return bool(turn)
