"""The dialog that asks for someone's name and portrait."""

from collections.abc import Callable

from pygame import FRect

from game.storage.settings import MAX_NAME
from game.ui.dialog import Overlay
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, columns
from game.ui.kit.controls import ENTER_KEYS
from game.ui.kit.text.scripts import truncated
from game.ui.kit.widgets import BUTTON_HEIGHT, Press, button, text_field
from game.ui.parts.picture_options import draw_portrait_choice
from game.ui.scene import Host
from game.words.catalogue import say


class PersonForm(Overlay):
    def __init__(
        self, app: Host, title: str, portrait: int, done: Callable[[str, int], object]
    ) -> None:
        super().__init__(app)
        self.title, self.name, self.portrait, self._done = title, "", portrait, done
        self._is_name_missed = False

    def draw(self, ui: Canvas) -> None:
        room = self.sheet(ui, self.title, 680, 214)
        label, field = say("Name"), room.move_to(h=48)
        text_field(ui, field, "name", label, self.name, say("Type a name"), self._type, True)
        row = FRect(room.x, room.y + 72, room.w, 52)
        draw_portrait_choice(ui, row, self.portrait, self._choose)
        buttons = FRect(room.right - 340, room.bottom - BUTTON_HEIGHT, 340, BUTTON_HEIGHT)
        done, cancel = columns(buttons, 2, 14)
        button(ui, done, "done", say("Done"), self._finish, primary=True)
        button(ui, cancel, "go-back", say("Go back"), self.close)
        if self._is_name_missed:
            at, width = (room.x, buttons.centery), buttons.x - room.x - 12
            ui.text(say("Type a name first."), at, theme.SMALL, theme.CORAL, "midleft", width)

    def key(self, key: int, mods: int) -> bool:
        is_finished = key in ENTER_KEYS and self.input_state.focus == "name"
        if is_finished:
            self._finish()
        return is_finished

    def _type(self, name: str) -> None:
        self.name, self._is_name_missed = truncated(name, MAX_NAME), False

    def _choose(self, portrait: int) -> None:
        self.portrait = portrait
        if not self.name:
            self.input_state.focus = "name"

    def _finish(self) -> None:
        if self.name.strip():
            self.close()
            self._done(self.name.strip(), self.portrait)
        else:
            self._is_name_missed, self.input_state.focus = True, "name"


def once_named(app: Host, then: Press) -> None:
    """Call `then`, but first ask a player who has no name for one, since others are to read it."""

    def name_and_go_on(name: str, portrait: int) -> None:
        app.change_settings(name=name, portrait=portrait)
        then()

    if app.settings.name.strip():
        then()
    else:
        app.open(
            PersonForm(app, say("First, your own name"), app.settings.portrait, name_and_go_on)
        )
