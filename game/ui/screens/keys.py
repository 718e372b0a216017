"""The dialog that lists the keyboard shortcuts. The ? key opens it."""

import sys
from typing import NamedTuple

from pygame import FRect

from game.message import Message, later
from game.ui.dialog import PADDING, Sheet
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.pane import BAR_ROOM
from game.ui.kit.scrolling import scrolling
from game.ui.kit.widgets import key_cap
from game.words.catalogue import say

WIDTH, MAX_HEIGHT = 1232, 600
GAP, HEADING_HEIGHT = 24, 52


class Key(NamedTuple):
    cap: Message | str
    """The key's name. A plain `str` is a single character, which is not translated."""
    action: Message
    on_a_mac: Message | None = None
    """The key to list on macOS, which reserves Ctrl+arrow and F11 and may lack Home or PgUp."""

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
        Key("N", later("Pass on to the next person")),
        Key("K", later("Skip to the result, once out")),
        Key("W", later("Watch the hands, once out")),
        Key("H", later("Hint")),
        Key("P", later("Cards I need")),
        Key("V", later("View the discards")),
        Key("B", later("Scoreboard")),
    ),
    later("Your cards"): (
        Key(later("Left, Right"), later("Choose a card")),
        Key(later("Space"), later("Keep it chosen, to choose several")),
        Key(later("Shift+arrow"), later("Move them along")),
        Key(later("Ctrl/Alt+arrow"), later("Move their group"), later("Option+arrow")),
        Key(later("1 to 8"), later("Send them to that group")),
        Key("G", later("Make a new group")),
        Key("S", later("Sort by suit, then rank")),
        Key("A", later("Arrange for me")),
        Key("Y", later("Group them as suggested")),
        Key("Z", later("Undo")),
    ),
    later("Anywhere"): (
        Key(later("Tab, arrows"), later("Move the focus")),
        Key(later("Enter"), later("Press the button")),
        Key(later("Esc"), later("Back, or the menu")),
        Key("M", later("Mute")),
        Key(later("PgUp, PgDn"), later("Scroll a list"), later("Fn+Up, Down")),
        Key(later("Home, End"), later("Replay: start, end"), later("Fn+Left, Right")),
        Key(later("F11, Alt+Enter"), later("Full screen"), later("Option+Return")),
        Key("F2", later("Spoken table")),
        Key("F3", later("Large view")),
        Key("?", later("This list")),
    ),
}
BY_EAR = {
    later("By ear"): (
        Key(later("Up, Down"), later("Go by group at the table, and read on elsewhere")),
        Key("E", later("Read my hand")),
        Key("J", later("Read the joker and the open card")),
        Key("T", later("Read what the rivals took")),
        Key("Q", later("Read the scores")),
        Key("L", later("Read the last moves again")),
        Key("R", later("Read the notes, or the whole screen")),
    )
}


class Keys(Sheet):
    def draw(self, ui: Canvas) -> None:
        lists = BY_EAR | KEYS if ui.settings.is_by_ear else KEYS
        width = (WIDTH - 2 * PADDING - BAR_ROOM - 2 * GAP) / len(KEYS)
        heights = [HEADING_HEIGHT + sum(_row_heights(ui, keys, width)) for keys in lists.values()]
        first_row = max(heights[: len(KEYS)])
        height = first_row + sum(heights[len(KEYS) :])
        room = self.sheet(ui, say("Keys"), WIDTH, min(height, MAX_HEIGHT))
        self.close_button(ui, room)
        with scrolling(ui, room, "key-list", height) as content:
            for index, (title, keys) in enumerate(lists.items()):
                row, across = divmod(index, len(KEYS))
                at = content.x + across * (width + GAP), content.y + row * first_row
                _draw_column(ui, FRect(at, (width, height)), say(title), keys)


def _cap_width(ui: Canvas, keys: tuple[Key, ...]) -> float:
    return max(ui.width_of(key.name, theme.TINY) for key in keys) + 18


def _row_heights(ui: Canvas, keys: tuple[Key, ...], width: float) -> list[float]:
    room = width - _cap_width(ui, keys) - 12
    return [ui.height_of(say(key.action), room) + 14 for key in keys]


def _draw_column(ui: Canvas, column: FRect, title: str, keys: tuple[Key, ...]) -> None:
    ui.text(title, (column.x, column.y + 22), theme.SUBHEAD, theme.BRASS_LIGHT, "midleft", column.w)
    cap = FRect(column.x, column.y + HEADING_HEIGHT, _cap_width(ui, keys), ui.pitch_of(theme.BODY))
    for key, height in zip(keys, _row_heights(ui, keys, column.w), strict=True):
        with ui.told_as(f"{key.name}: {say(key.action)}"):
            key_cap(ui, cap.inflate(0, 3), key.name)
            ui.paragraph(say(key.action), (cap.right + 12, cap.y), column.w - cap.w - 12)
        cap.y += height
