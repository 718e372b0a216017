"""The version of the game, and the licence of each part that comes with it."""

from functools import partial

from pygame import FRect

from game import __version__
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, columns
from game.ui.kit.pane import BAR_ROOM
from game.ui.kit.scrolling import scrolling
from game.ui.kit.widgets import BUTTON_HEIGHT, button, pager, sheet
from game.ui.parts.page import Page
from game.ui.scene import Host
from game.words.catalogue import say, say_as
from game.words.licences import licence_texts

PER_ROW, PITCH, LINES_A_PAGE = 5, BUTTON_HEIGHT + 10, 24


class About(Page):
    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self._licences: dict[str, str] = {}
        self.when_done(app.worker.run(licence_texts), self._licences.update)

    def draw(self, ui: Canvas) -> None:
        room = self.frame(ui, say_as("the game itself", "About"))
        sheet(ui, room)
        room.inflate_ip(-64, -56)
        version = say("Indian Rummy, version {version}", version=__version__)
        top = ui.paragraph(version, room.topleft, room.w, theme.HEADING)
        note = say("The game comes with works by others, under these licences.")
        top = ui.paragraph(note, (room.x, top + 6), room.w) + 14
        height = -(-len(self._licences) // PER_ROW) * PITCH + 12
        with scrolling(ui, room.move_to(top=top, h=room.bottom - top), "parts", height) as content:
            for index, name in enumerate(self._licences):
                row = FRect(content.x, content.y + index // PER_ROW * PITCH, content.w, PITCH - 10)
                cell = columns(row.inflate(-12, 0).move(0, 6), PER_ROW, 10)[index % PER_ROW]
                button(ui, cell, f"licence-{index + 1}", name, partial(self._open, name))

    def _open(self, name: str) -> None:
        self.app.open(Licence(self.app, name, self._licences[name]))


class Licence(Page):
    """A licence can run to thousands of lines, so it is laid out a page at a time."""

    def __init__(self, app: Host, name: str, text: str) -> None:
        super().__init__(app)
        lines = text.strip().splitlines()
        starts = range(0, len(lines), LINES_A_PAGE)
        self._name, self.page = name, 0
        self._pages = ["\n".join(lines[start : start + LINES_A_PAGE]) for start in starts]

    def wheel(self, turn: int) -> None:
        self.page = max(min(self.page + turn, len(self._pages) - 1), 0)

    def draw(self, ui: Canvas) -> None:
        room = self.frame(ui, self._name)
        at, turn = (room.right - 130, room.y - 40), partial(setattr, self, "page")
        pager(ui, at, "page", self.page, len(self._pages), turn)
        sheet(ui, room)
        room.inflate_ip(-64, -56)
        text, width = self._pages[self.page], room.w - BAR_ROOM
        height = ui.height_of(text, width, theme.SMALL)
        with scrolling(ui, room, "licence", height, show=(0, 0), subject=self.page) as content:
            ui.paragraph(text, content.topleft, width, theme.SMALL)
