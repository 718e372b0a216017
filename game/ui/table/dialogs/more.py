"""The large view's menu of the buttons that its table has no room for."""

from collections.abc import Sequence

from game.ui.dialog import Answer, Menu
from game.ui.scene import Host
from game.words.catalogue import say


def open_more(app: Host, buttons: Sequence[Answer]) -> None:
    label = say("Leave full screen") if app.window.full_screen else say("Full screen")
    full_screen = Answer("full-screen", label, app.window.toggle_full_screen)
    app.open(Menu(app, say("More"), [Answer("close", say("Close")), *buttons, full_screen]))
