"""A whole-window screen with a title and a Back button."""

from pygame import FRect

from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, box
from game.ui.kit.scenery import draw_backdrop
from game.ui.kit.widgets import BUTTON_HEIGHT, button
from game.ui.scene import Scene
from game.words.catalogue import say

PAGE_WIDTH, PAGE_HEIGHT = 1232, 728
TITLE_LEFT = 132


def page_frame(ui: Canvas) -> FRect:
    return box(ui.area.center, PAGE_WIDTH, PAGE_HEIGHT)


class Page(Scene):
    def frame(self, ui: Canvas, title: str, focus_back: bool = True) -> FRect:
        """Draw the backdrop, the Back button and the title, and return the room below them."""
        draw_backdrop(ui)
        page = page_frame(ui)
        back = FRect(page.topleft, (110, BUTTON_HEIGHT))
        button(ui, back, "back", say("Back"), self.back, preferred=focus_back)
        at = page.x + TITLE_LEFT, page.y + 22
        ui.text(title, at, theme.DISPLAY, anchor="midleft", room=640)
        return FRect(page.x, page.y + 62, page.w, page.h - 62)
