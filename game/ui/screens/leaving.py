"""Quitting while some play is not yet on the disk."""

from game.ui.dialog import Confirm
from game.ui.kit.canvas import Canvas
from game.ui.scene import Host
from game.words.questions import before_quitting_unsaved

QUIET_SECONDS = 1.0
"""How long a slow disk is given before anything is said."""


class Leaving(Confirm):
    """Ends the program as soon as all is saved, and until then says what is at stake."""

    def __init__(self, app: Host) -> None:
        super().__init__(app, before_quitting_unsaved(app.store.folder, ""), app.stop)
        self._asks_at = app.now + QUIET_SECONDS
        app.store.save_before_leaving()

    def update(self, seconds: float) -> bool:
        store = self.app.store
        if not store.has_unsaved_play:
            self.app.stop()
        self.text = before_quitting_unsaved(store.folder, store.trouble).text
        return True

    def draw(self, ui: Canvas) -> None:
        store = self.app.store
        if ui.now >= self._asks_at or (store.trouble and not store.writing):
            self._asks_at = 0
            super().draw(ui)
