"""The list of keys, on ?."""

import sys

from pygame import FRect

from game.ui.dialog import Overlay
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, columns
from game.ui.kit.widgets import key_cap

KEYS = {
    "Your turn": {
        "C": "Draw from the closed deck",
        "O": "Take the open card",
        "D": "Discard the chosen card",
        "F": "Finish: declare, or show",
        "X": "Drop out of the deal",
        "K": "Skip to the result, once out",
        "H": "Hint",
        "P": "Outs panel",
        "V": "View the discards",
        "B": "Scoreboard",
    },
    "Your cards": {
        "Left, Right": "Choose a card",
        "Space": "Select several",
        "Shift+arrow": "Move them along",
        "Ctrl/Alt+arrow": "Move their group",
        "1 to 8": "Send them to that group",
        "G": "Make a new group",
        "S": "Sort by suit, then rank",
        "A": "Arrange for me",
        "Z": "Undo",
    },
    "Anywhere": {
        "Tab, arrows": "Move the focus",
        "Enter": "Press the button",
        "Esc": "Back, or the menu",
        "M": "Mute",
        "PgUp, PgDn": "Turn the page",
        "Home, End": "Replay: start, end",
        "F11, Alt+Enter": "Full screen",
        "?": "This list",
    },
}
ON_A_MAC = {
    "Ctrl/Alt+arrow": "Option+arrow",
    "PgUp, PgDn": "Fn+Up, Down",
    "Home, End": "Fn+Left, Right",
    "F11, Alt+Enter": "Option+Return",
}
"""macOS keeps Ctrl+arrow and F11 for itself, and its laptops lack the others."""


class Keys(Overlay):
    def draw(self, ui: Canvas) -> None:
        room = self.sheet(ui, "Keys", 1200, 436)
        self.close_button(ui, room)
        for column, (heading, keys) in zip(columns(room, 3, 24), KEYS.items(), strict=True):
            ui.text(heading, (column.x, column.y + 20), theme.HEADING, anchor="midleft")
            names = [ON_A_MAC.get(key, key) if sys.platform == "darwin" else key for key in keys]
            width = max(ui.width_of(name, theme.TINY) for name in names) + 18
            for place, (name, action) in enumerate(zip(names, keys.values(), strict=True)):
                cap = FRect(column.x, column.y + 52 + place * 39, width, 28)
                key_cap(ui, cap, name)
                ui.panel(cap, None, 5, theme.EDGE, 1)
                ui.text(action, (cap.right + 12, cap.centery), anchor="midleft")
