"""Playing on from a decision in a finished deal. Nothing here is saved."""

from game.coach.staging import Stage
from game.engine.match import Match
from game.play.ledger import Ledger
from game.play.live import LiveMatch
from game.play.rivals import Bots
from game.storage.match_file import SavedMatch
from game.ui.dialog import Answer, Menu
from game.ui.scene import Host
from game.ui.screens.result import DealResult
from game.ui.screens.seated import Seated
from game.ui.table.state import Mode
from game.words.catalogue import say


class RetryTable(Seated):
    def __init__(self, app: Host, stage: Stage, match: Match) -> None:
        ledger = Ledger(SavedMatch(record=stage.record, groups=stage.groups), match)
        live = LiveMatch(ledger, Bots(app.worker), stage.seat, lambda: app.settings.tidy_hand)
        super().__init__(app, live)

    @property
    def mode(self) -> Mode:
        again = say("Trying deal {number} again", number=self.live.view.deal_number)
        return self.usual_mode("  ·  ".join((again, say("Your match stays as it was"))))

    def open_menu(self) -> None:
        leave = Answer("leave", say("Back to the review"), self.close)
        self.app.open(Menu(self.app, say("Paused"), [Answer("resume", say("Resume")), leave]))

    def deal_ended(self) -> None:
        live, way_out = self.live, say("Back to the review")
        result = DealResult(self.app, live.record, live.match.results[-1], live.seat, way_out)
        self.close()
        self.app.open(result)
        result.celebrate()
