"""A page of the player's record, under the row of tabs that leads to the others."""

from collections.abc import Callable
from typing import ClassVar

from pygame import FRect

from game.message import later
from game.ui.kit.canvas import Canvas
from game.ui.kit.widgets import choice
from game.ui.parts.page import Page
from game.ui.scene import Host
from game.words.catalogue import say, say_as

TAB_NAMES = {
    "statistics": later("Statistics"),
    "mistakes": later("Mistakes"),
    "history": later("History"),
    "trophies": later("Trophies"),
}
TABS_LEFT, TABS_WIDTH = 132, 680


class RecordTab(Page):
    name: ClassVar[str]

    def __init__(self, app: Host, show_tab: Callable[[str], object]) -> None:
        super().__init__(app)
        self._show_tab = show_tab
        self.input_state.focus = f"show-{self.name}"

    def tabs(self, ui: Canvas) -> FRect:
        """Draw the frame and the tabs, and return the room below them."""
        room = self.frame(ui, "", focus_back=False)
        ui.tell(say("Your record"), is_heading=True)
        rect = FRect(room.x + TABS_LEFT, room.y - 62, TABS_WIDTH, 44)
        labels = {name: say(label) for name, label in TAB_NAMES.items()}
        choice(ui, rect, "show", say_as("a row of tabs", "Show"), labels, self.name, self._switch)
        return room

    def _switch(self, name: str) -> None:
        if name != self.name:
            self.close()
            self._show_tab(name)
