"""A table with the dialogs that every kind of play has."""

from game.engine.view import Status
from game.ui.screens.discards import Discards
from game.ui.screens.scores import Scores
from game.ui.table.controller import Table
from game.ui.table.intents import Ask
from game.ui.table.state import Mode
from game.words.table import status_line


class Seated(Table):
    def open_menu(self) -> None:
        raise NotImplementedError

    def usual_mode(self, heading: str) -> Mode:
        view = self.live.view
        can_skip = view.statuses[view.seat] is not Status.PLAYING
        return Mode(heading=heading, status=status_line(view, self.names), can_skip=can_skip)

    def open_dialog(self, which: Ask) -> None:
        app, live = self.app, self.live
        if which is Ask.DISCARDS:
            app.open(Discards(app, live.view, live.record))
        elif which is Ask.SCORES:
            app.open(Scores(app, live.record, live.match, live.seat))
        else:
            self.open_menu()
