"""The end of a match: the winner, the standings and the change in rating."""

from collections.abc import Sequence

from pygame import FRect

from game.engine.scoreboard import people_among
from game.play.live_seat import LiveSeat
from game.ui.dialog import Answer, draw_answers
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, box, columns
from game.ui.kit.confetti import draw_confetti, draw_rays
from game.ui.kit.scenery import draw_backdrop
from game.ui.parts.endings.ending import Ending
from game.ui.parts.endings.new_trophies import NewTrophies
from game.ui.parts.endings.standings import SHEET_WIDTH, STANDINGS_SECONDS, Standings
from game.ui.parts.page import page_frame
from game.ui.scene import Host
from game.words.results.outcomes import match_headline, placing_text
from game.words.table.status import reader_at, seat_names

PORTRAIT, TROPHIES_HEIGHT = 220, 130
HEADLINE = theme.Style(54, theme.SERIF)


class MatchEnd(Ending):
    def __init__(
        self,
        app: Host,
        live: LiveSeat,
        match_id: str,
        number: int | None,
        buttons: Sequence[Answer],
    ) -> None:
        super().__init__(app)
        self.players, self.board = live.players, live.scoreboard
        self.seat = reader_at(live.players, live.seat)
        self.buttons, self.names = buttons, seat_names(live.players, live.seat)
        self.leader = self.board.sole_leader
        self.won = self.leader in people_among(live.players)
        self.standings = Standings(self, live, match_id, number)
        self.trophies = NewTrophies(self, match_id, STANDINGS_SECONDS + 0.4)
        app.sound("match_won" if self.won else "lose")

    def arrival_times(self) -> list[float]:
        return self.trophies.arrival_times()

    @property
    def length(self) -> float:
        return max(STANDINGS_SECONDS, self.trophies.length)

    def draw(self, ui: Canvas) -> None:
        draw_backdrop(ui)
        page = page_frame(ui).inflate(-40, -40)
        stage = FRect(page.topleft, (page.w - SHEET_WIDTH - 30, page.h - 70))
        self._draw_winner(ui, stage)
        self.standings.draw(ui, page.right, stage.centery)
        row = box((page.centerx, page.bottom - 16), 230 * len(self.buttons), 50)
        draw_answers(ui, columns(row, len(self.buttons), 16), self.buttons)
        self.trophies.draw(ui, stage.move_to(h=TROPHIES_HEIGHT, bottom=stage.bottom + 20))
        if self.won:
            draw_confetti(ui, self.began)

    def _draw_winner(self, ui: Canvas, stage: FRect) -> None:
        champion, x, y = self.board.standings[0], stage.centerx, stage.y + 160
        ring = box((x, y), PORTRAIT + 18, PORTRAIT + 18)
        if self.won:
            draw_rays(ui, box((x, y), 620, 620))
        else:
            ui.glow(ring, theme.FAINT_GOLD_GLOW, ring.w / 2, 60)
        ui.panel(ring, theme.BRASS_LIGHT, ring.w / 2, theme.DARK, 1, theme.BRASS)
        ui.player(self.players[champion], (x, y), PORTRAIT, "pleased")
        if self.leader is not None:
            medal = box((x, ring.bottom - 6), 64, 64)
            ui.panel(medal, theme.WOOD[0], 32, theme.BRASS_LIGHT, 3, theme.WOOD[1])
            ui.icon("trophy", medal.center, 34, theme.BRASS_LIGHT)
        headline = match_headline(self.leader, self.names, self.seat, self.board.format)
        lines = ui.lines(headline, stage.w, HEADLINE)
        ui.tell(headline, is_heading=True)
        with ui.told_as():
            for row, line in enumerate(lines):
                ui.text(line, (x, y + 186 + row * 62), HEADLINE)
        if self.seat is None:
            return
        place = self.board.place_of(self.seat)
        placing = placing_text(place) if self.won or place > 1 else ""
        at = x, y + 178 + len(lines) * 62
        ui.text(placing, at, theme.Style(19), theme.MUTED, room=stage.w)
