"""Playing on from a decision in a finished deal. Nothing here is saved."""

from game.coach.staging import Stage
from game.engine.match import Match
from game.play.live import LiveMatch
from game.storage.match_file import SavedMatch
from game.ui.dialog import Answer, Menu
from game.ui.scene import Host
from game.ui.screens.result import DealResult
from game.ui.table.scene import Table

LEAVE = "Back to the review"


class RetryTable(Table):
    def __init__(self, app: Host, stage: Stage, match: Match) -> None:
        saved = SavedMatch(record=stage.record, groups=stage.groups)
        super().__init__(app, LiveMatch(saved, app.worker, match=match, seat=stage.seat))

    @property
    def heading(self) -> str:
        return f"Trying deal {self.live.view.deal_number} again  ·  Your match stays as it was"

    def open_menu(self) -> None:
        self.app.open(
            Menu(
                self.app, "Paused", [Answer("resume", "Resume"), Answer("leave", LEAVE, self.close)]
            )
        )

    def deal_ended(self) -> None:
        live = self.live
        result = DealResult(self.app, live.record, live.match.results[-1], live.seat, LEAVE)
        self.close()
        self.app.open(result)
        result.celebrate()
