"""Playing on from a decision in a finished deal. Nothing here is saved."""

from game.coach.practice.staging import Stage
from game.engine.match import Match
from game.play.live import LiveMatch
from game.play.recorder import MatchRecorder
from game.play.rivals import Bots
from game.storage.help_levels import help_in
from game.storage.saved_match import SavedMatch
from game.ui.dialog import Answer, Menu
from game.ui.scene import Host
from game.ui.table.controller import Table
from game.ui.table.mode import Options, TableMode
from game.words.catalogue import say


class RetryMode(TableMode):
    def __init__(self, app: Host, stage: Stage, match: Match) -> None:
        recorder = MatchRecorder(SavedMatch(record=stage.record, groups=stage.groups), match)
        live = LiveMatch(recorder, Bots(app.worker), stage.seat, lambda: app.settings.tidy_hand)
        self.app, self.table = app, Table(app, live, self)

    def options(self) -> Options:
        all_hands = Answer("all-hands", say("All hands"), self.table.show_last_deal)
        return Options(
            heading=say("Trying deal {number} again", number=self.table.live.view.deal_number),
            subheading=say("Your match stays as it was"),
            help=help_in(self.app.settings),
            next_steps=(self._leave(), all_hands) if self.table.live.deal_over else (),
        )

    def open_menu(self) -> None:
        items = Answer("resume", say("Resume")), self._leave()
        self.app.open(Menu(self.app, say("Paused"), items))

    def _leave(self) -> Answer:
        return Answer("leave", say("Back to the review"), self.table.close)
