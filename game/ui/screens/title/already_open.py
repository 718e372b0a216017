"""The notice that a second copy of the game shows before it quits."""

from game.storage.notices import ALREADY_OPEN
from game.ui.dialog import Notice
from game.ui.kit.canvas import Canvas
from game.ui.kit.scenery import draw_backdrop
from game.ui.scene import Host

SECONDS_SHOWN = 4


class AlreadyOpenNotice(Notice):
    is_overlay = False

    def __init__(self, app: Host) -> None:
        super().__init__(app, ALREADY_OPEN)

    def update(self, seconds: float) -> bool:
        if self.app.now > SECONDS_SHOWN:
            self.app.stop()
        return False

    def draw(self, ui: Canvas) -> None:
        draw_backdrop(ui)
        super().draw(ui)
