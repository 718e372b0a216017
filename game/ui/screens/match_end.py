"""The end of a match: the winner and the standings."""

from collections.abc import Sequence

from pygame import FRect

from game.engine.match import standings
from game.play.live import LiveMatch
from game.ui.dialog import Answer
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, box, columns
from game.ui.kit.room import draw_backdrop
from game.ui.kit.widgets import BUTTON_HEIGHT, button
from game.ui.scene import Host, Scene
from game.ui.screens.confetti import draw_confetti
from game.words.catalogue import say, say_count
from game.words.results import match_headline
from game.words.rules import FORMAT_NAMES
from game.words.table import score_text, score_unit, seat_names

ROW_HEIGHT = 60


class MatchEnd(Scene):
    def __init__(self, app: Host, live: LiveMatch, buttons: Sequence[Answer]) -> None:
        super().__init__(app)
        self.record, self.buttons = live.record, buttons
        self.match, self.seat = live.match, live.seat
        self.names = seat_names(live.record, live.seat)
        self.won = live.match.winner == live.seat
        self.began = app.now
        app.sound("win" if self.won else "lose")

    def draw(self, ui: Canvas) -> None:
        draw_backdrop(ui)
        match, order = self.match, standings(self.match)
        page = box(ui.area.center, 640, 330 + len(order) * ROW_HEIGHT)
        x, champion = page.centerx, order[0]
        ui.panel(box((x, page.y + 66), 136, 136), theme.GOLD, 68)
        ui.player(self.record.players[champion], (x, page.y + 66), 126)
        for side in (-1, 1):
            ui.icon("trophy", (x + side * 124, page.y + 70), 52, theme.GOLD)
        headline = match_headline(champion, self.names, self.seat)
        ui.text(headline, (x, page.y + 176), theme.Style(40, "Bold"), theme.GOLD, room=page.w)
        about = (
            say(FORMAT_NAMES[match.format]),
            say_count("{count} deal", "{count} deals", match.deals_scored),
            say("Match number {number}", number=self.record.number),
        )
        ui.text(" · ".join(about), (x, page.y + 220), theme.BODY, theme.MUTED)
        for place, seat in enumerate(order):
            row = FRect(page.x, page.y + 254 + place * ROW_HEIGHT, page.w, ROW_HEIGHT - 6)
            ui.panel(row, theme.PANEL, row.h / 2, theme.GOLD if place == 0 else None, 2)
            ui.text(str(place + 1), (row.x + 32, row.centery), theme.HEADING, theme.MUTED)
            ui.player(self.record.players[seat], (row.x + 82, row.centery), 42)
            ui.text(
                self.names[seat],
                (row.x + 116, row.centery),
                theme.HEADING,
                anchor="midleft",
                room=320,
            )
            ui.text(
                score_text(match.scores[seat], match.format),
                (row.right - 84, row.centery),
                theme.HEADING,
                theme.GOLD,
                "midright",
            )
            ui.text(
                score_unit(match.format),
                (row.right - 76, row.centery + 2),
                theme.SMALL,
                theme.MUTED,
                "midleft",
            )
        cells = columns(
            FRect(page.x, page.bottom - BUTTON_HEIGHT, page.w, BUTTON_HEIGHT), len(self.buttons), 14
        )
        for cell, answer in zip(cells, self.buttons, strict=True):
            first = cell is cells[0]
            button(ui, cell, answer.name, answer.label, answer.give, primary=first, preferred=first)
        if self.won:
            draw_confetti(ui, self.began)

    def back(self) -> None:
        self.app.go_home()
