"""The list of keys, on ?."""

import sys
from typing import NamedTuple

from pygame import FRect

from game.message import Message, later
from game.ui.dialog import Overlay
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, columns
from game.ui.kit.widgets import key_cap
from game.words.catalogue import say


class Key(NamedTuple):
    cap: Message | str
    """A `str` is the one sign that is printed on the key."""
    action: Message
    on_a_mac: Message | None = None
    """macOS keeps Ctrl+arrow and F11 for itself, and its laptops lack the others."""

    @property
    def name(self) -> str:
        cap = self.on_a_mac if self.on_a_mac and sys.platform == "darwin" else self.cap
        return say(cap) if isinstance(cap, Message) else cap


KEYS = {
    later("Your turn"): (
        Key("C", later("Draw from the closed deck")),
        Key("O", later("Take the open card")),
        Key("D", later("Discard the chosen card")),
        Key("F", later("Finish: declare, or show")),
        Key("X", later("Drop out of the deal")),
        Key("K", later("Skip to the result, once out")),
        Key("H", later("Hint")),
        Key("P", later("Outs panel")),
        Key("V", later("View the discards")),
        Key("B", later("Scoreboard")),
    ),
    later("Your cards"): (
        Key(later("Left, Right"), later("Choose a card")),
        Key(later("Space"), later("Select several")),
        Key(later("Shift+arrow"), later("Move them along")),
        Key(later("Ctrl/Alt+arrow"), later("Move their group"), later("Option+arrow")),
        Key(later("1 to 8"), later("Send them to that group")),
        Key("G", later("Make a new group")),
        Key("S", later("Sort by suit, then rank")),
        Key("A", later("Arrange for me")),
        Key("Z", later("Undo")),
    ),
    later("Anywhere"): (
        Key(later("Tab, arrows"), later("Move the focus")),
        Key(later("Enter"), later("Press the button")),
        Key(later("Esc"), later("Back, or the menu")),
        Key("M", later("Mute")),
        Key(later("PgUp, PgDn"), later("Turn the page"), later("Fn+Up, Down")),
        Key(later("Home, End"), later("Replay: start, end"), later("Fn+Left, Right")),
        Key(later("F11, Alt+Enter"), later("Full screen"), later("Option+Return")),
        Key("?", later("This list")),
    ),
}


class Keys(Overlay):
    def draw(self, ui: Canvas) -> None:
        room = self.sheet(ui, say("Keys"), 1200, 436)
        self.close_button(ui, room)
        for column, (heading, keys) in zip(columns(room, 3, 24), KEYS.items(), strict=True):
            ui.text(say(heading), (column.x, column.y + 20), theme.HEADING, anchor="midleft")
            width = max(ui.width_of(key.name, theme.TINY) for key in keys) + 18
            for place, key in enumerate(keys):
                cap = FRect(column.x, column.y + 52 + place * 39, width, 28)
                key_cap(ui, cap, key.name)
                ui.panel(cap, None, 5, theme.EDGE, 1)
                ui.text(say(key.action), (cap.right + 12, cap.centery), anchor="midleft")
