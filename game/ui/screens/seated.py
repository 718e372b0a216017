"""A table with the dialogs that every kind of play has."""

from game.ui.screens.discards import Discards
from game.ui.screens.result import DealResult
from game.ui.screens.scores import Scores
from game.ui.table.controller import Table
from game.ui.table.intents import Ask


class Seated(Table):
    shows_number = False
    """Whether to show the match number, with which free play would deal the same cards."""

    def open_menu(self) -> None:
        raise NotImplementedError

    def show_all_hands(self) -> None:
        live = self.live
        self.app.open(DealResult(self.app, live.record, live.match.results[-1], live.seat))

    def open_dialog(self, which: Ask) -> None:
        app, live = self.app, self.live
        if which is Ask.DISCARDS:
            app.open(Discards(app, self.state, lambda: self.layout))
        elif which is Ask.SCORES:
            app.open(
                Scores(app, live.record, live.match, live.seat, shows_number=self.shows_number)
            )
        else:
            self.open_menu()
