"""Playing on from a decision in a finished deal. Nothing here is saved."""

from game.coach.staging import Stage
from game.engine.match import Match
from game.play.ledger import Ledger
from game.play.live import LiveMatch
from game.play.rivals import Bots
from game.storage.match_file import SavedMatch
from game.ui.dialog import Answer, Menu
from game.ui.scene import Host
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
        ways_on = (
            Answer("leave", say("Back to the review"), self.close),
            Answer("all-hands", say("All hands"), self.show_all_hands),
        )
        return Mode(
            heading=say("Trying deal {number} again", number=self.live.view.deal_number),
            subheading=say("Your match stays as it was"),
            ways_on=ways_on if self.live.deal_over else (),
        )

    def open_menu(self) -> None:
        leave = Answer("leave", say("Back to the review"), self.close)
        self.app.open(Menu(self.app, say("Paused"), [Answer("resume", say("Resume")), leave]))
