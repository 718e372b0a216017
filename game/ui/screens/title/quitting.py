"""The dialog for quitting while some moves are not yet saved."""

from game.ui.dialog import Confirm
from game.ui.kit.canvas import Canvas
from game.ui.scene import Host
from game.words.table.questions import before_quitting_unsaved

GRACE_SECONDS = 1.0
"""How long to wait for the save to finish before showing the dialog."""


class SaveThenQuit(Confirm):
    """Quits as soon as everything is saved. If saving is slow or fails, it asks whether to quit."""

    def __init__(self, app: Host) -> None:
        super().__init__(app, before_quitting_unsaved(app.store.folder, ""), app.stop)
        self._asks_at, self._is_asking = app.now + GRACE_SECONDS, False
        for store in app.household.with_unsaved_play:
            store.save_before_leaving()

    def update(self, seconds: float) -> bool:
        store = next(iter(self.app.household.with_unsaved_play), None)
        if store is None:
            self.app.stop()
            return False
        self.text = before_quitting_unsaved(store.folder, store.trouble).text
        has_failed = bool(store.trouble and not store.writing)
        self._is_asking |= has_failed or self.app.now >= self._asks_at
        return True

    def draw(self, ui: Canvas) -> None:
        if self._is_asking:
            super().draw(ui)
