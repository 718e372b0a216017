"""The result of a deal: every hand face up, the reason for its score, and the totals."""

from pygame import FRect

from game.engine.match import Result
from game.engine.record import Record
from game.engine.scoring import Outcome
from game.ui.dialog import Answer
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.room import draw_backdrop
from game.ui.kit.widgets import BUTTON_HEIGHT, button
from game.ui.scene import Host, Scene
from game.ui.screens.confetti import draw_confetti
from game.ui.screens.laid_hand import draw_laid_hand
from game.ui.screens.page import page_frame
from game.words.cards import wild_text
from game.words.catalogue import say, say_as
from game.words.results import deal_headline, score_reason
from game.words.table import score_text, score_unit, seat_names

TALLEST_ROW = 156


class DealResult(Scene):
    def __init__(
        self, app: Host, record: Record, result: Result, seat: int | None, way_out: str = ""
    ) -> None:
        super().__init__(app)
        self.way_out = way_out or say("Back")
        self.record, self.result, self.seat = record, result, seat
        self.names = seat_names(record, seat)
        self.celebrated_at: float | None = None

    def buttons(self) -> list[Answer]:
        """From right to left; the first is the one that Enter presses."""
        return [Answer("back", self.way_out, self.close)]

    def footnote(self) -> str:
        return ""

    def celebrate(self) -> None:
        if self.result.deal.winner == self.seat:
            self.celebrated_at = self.app.now
            self.app.sound("win")
        elif self.seat is not None and self.result.deal.points[self.seat]:
            self.app.sound("lose")

    def draw(self, ui: Canvas) -> None:
        draw_backdrop(ui)
        page, deal = page_frame(ui), self.result.deal
        outcomes = [(seat, outcome) for seat, outcome in enumerate(deal.outcomes) if outcome]
        outcomes.sort(key=lambda item: (item[0] != deal.winner, item[1].points))
        pitch = min((page.h - 108) / len(outcomes), TALLEST_ROW)
        page.inflate_ip(0, pitch * len(outcomes) + 108 - page.h)

        y = page.y + 22
        used = ui.text(
            deal_headline(deal, self.names, self.seat),
            (page.x + 8, y),
            theme.TITLE,
            theme.GOLD,
            "midleft",
            760,
        )
        ui.text(
            wild_text(deal.wild), (page.x + 32 + used, y + 3), theme.BODY, theme.MUTED, "midleft"
        )
        ui.text(
            say_as("a column of scores", "Points"),
            (page.right - 152, y + 14),
            theme.SMALL,
            theme.MUTED,
        )
        ui.text(say("Total"), (page.right - 58, y + 14), theme.SMALL, theme.MUTED)
        for place, (seat, outcome) in enumerate(outcomes):
            self._draw_row(
                ui, FRect(page.x, page.y + 52 + place * pitch, page.w, pitch - 5), seat, outcome
            )

        rect = FRect(page.right - 200, page.bottom - BUTTON_HEIGHT, 200, BUTTON_HEIGHT)
        for place, answer in enumerate(self.buttons()):
            first = place == 0
            button(ui, rect, answer.name, answer.label, answer.give, primary=first, preferred=first)
            rect = rect.move(-212, 0)
        ui.text(
            self.footnote(),
            (page.x + 8, rect.centery),
            theme.LABEL,
            anchor="midleft",
            room=rect.right - page.x,
        )
        if self.celebrated_at is not None:
            draw_confetti(ui, self.celebrated_at)

    def _draw_row(self, ui: Canvas, row: FRect, seat: int, outcome: Outcome) -> None:
        deal, y = self.result.deal, row.centery
        won = seat == deal.winner
        ui.panel(row, theme.PANEL, 16, theme.GOLD if won else None, 2)
        ui.player(self.record.players[seat], (row.x + 40, y), 56)
        used = ui.text(
            self.names[seat], (row.x + 78, y - 13), theme.HEADING, anchor="midleft", room=200
        )
        if won:
            ui.icon("trophy", (row.x + 98 + used, y - 14), 20, theme.GOLD)
        ui.paragraph(score_reason(outcome), (row.x + 78, y + 4), 266, theme.SMALL, theme.MUTED)
        draw_laid_hand(
            ui,
            FRect(row.x + 352, row.y + 4, row.w - 552, row.h - 8),
            outcome.hand.groups,
            deal.wild,
        )

        score, format = self.result.scores[seat], deal.format
        ui.text(
            str(outcome.points),
            (row.right - 152, y),
            theme.TITLE,
            theme.GREEN if won else theme.CREAM,
        )
        ui.text(score_text(score, format), (row.right - 58, y - 9), theme.HEADING, theme.GOLD)
        if self.result.is_out(seat):
            ui.text(say("Out"), (row.right - 58, y + 16), theme.SMALL_LABEL, theme.CORAL)
        else:
            ui.text(score_unit(format), (row.right - 58, y + 16), theme.SMALL, theme.MUTED)
