"""The screen that shows a finished deal: every hand, the reason for each score, and the totals."""

from collections.abc import Sequence

from pygame import FRect
from pygame.math import clamp
from pygame.typing import Point

from game.engine.groups import Group
from game.engine.rules import Rules
from game.engine.scoreboard import Player, Result
from game.engine.scoring import Ending, Outcome
from game.hand.shown_hands import ENDINGS_WITHOUT_SHOW, shown_hand
from game.ui.kit import theme
from game.ui.kit.canvas import CHIP, Canvas, Mood, box
from game.ui.kit.scenery import draw_backdrop
from game.ui.kit.scrolling import scrolling
from game.ui.kit.widgets import BUTTON_HEIGHT, Press, button
from game.ui.parts.laid_hand import draw_shown_hand, tell_hand
from game.ui.parts.list_row import draw_list_row
from game.ui.parts.page import page_frame
from game.ui.scene import Host, Scene
from game.ui.table.drawing.seat_display import HEAVY_LOSS
from game.ui.table.drawing.shapes import draw_tag
from game.words.cards import wild_text
from game.words.catalogue import say
from game.words.results.outcomes import deal_headline, score_reason
from game.words.results.scores import (
    change_text,
    change_unit,
    result_sentence,
    score_text,
    score_unit,
)
from game.words.table.status import reader_at, seat_names

HEADER_HEIGHT, FOOTER_HEIGHT = 56, 54
MIN_ROW_HEIGHT, MAX_ROW_HEIGHT = 96, 168
WORDS_WIDTH, NAME_HEIGHT = 300, 30
FIGURES_WIDTH, FIGURE_ROOM = 208, 88
CHANGE_INSET, TOTAL_INSET = 146, 54
"""How far the deal's score and the total are centred from a row's right edge."""


class DealResult(Scene):
    def __init__(
        self,
        app: Host,
        players: Sequence[Player],
        result: Result,
        seat: int | None,
        back_label: str = "",
        review: Press | None = None,
        own_groups: Sequence[Group] = (),
    ) -> None:
        """`own_groups` is the player's hand as it lies on the table, if it still does."""
        super().__init__(app)
        self.review, self._own_groups = review, own_groups
        self.back_label = back_label or say("Back")
        self.players, self.result, self.seat = players, result, seat
        self.names = seat_names(players, seat)

    def draw(self, ui: Canvas) -> None:
        draw_backdrop(ui)
        page, deal = page_frame(ui), self.result.deal
        outcomes = [(seat, outcome) for seat, outcome in enumerate(deal.outcomes) if outcome]
        outcomes.sort(key=lambda item: self._row_order(*item))
        body_height = page.h - HEADER_HEIGHT - FOOTER_HEIGHT
        share = clamp(body_height // len(outcomes), MIN_ROW_HEIGHT, MAX_ROW_HEIGHT)
        pitches = [
            max(share, _words_height(ui, outcome, self.result.deal.rules) + 14)
            for _, outcome in outcomes
        ]
        page.inflate_ip(0, min(sum(pitches) + HEADER_HEIGHT + FOOTER_HEIGHT - page.h, 0))

        body = FRect(page.x, page.y + HEADER_HEIGHT, page.w, page.h - HEADER_HEIGHT - FOOTER_HEIGHT)
        ui.tell(self._headline, is_heading=True)
        ui.tell(wild_text(deal.wild))
        with scrolling(ui, body, "hands", sum(pitches)) as rows:
            top = rows.y
            for (seat, outcome), pitch in zip(outcomes, pitches, strict=True):
                if ui.controls.takes_lines:
                    self._tell_row(ui, seat, outcome)
                with ui.told_as():
                    self._draw_row(ui, FRect(rows.x, top, rows.w, pitch - 6), seat, outcome)
                top += pitch
        with ui.told_as():
            self._draw_header(ui, FRect(page.topleft, (rows.w, HEADER_HEIGHT)))
        rect = FRect(page.right - 200, page.bottom - BUTTON_HEIGHT, 200, BUTTON_HEIGHT)
        button(ui, rect, "back", self.back_label, self.close, primary=True, preferred=True)
        if not deal.rules.judged_as_grouped:
            note = say("Unless dropped, a hand is scored in its cheapest groups")
            at = page.x + 8, rect.centery
            ui.text(note, at, theme.SMALL, theme.MUTED, "midleft", page.w - 440)
        if self.review:
            button(ui, rect.move(-214, 0), "review", say("Review"), self.review)

    @property
    def _headline(self) -> str:
        return deal_headline(self.result.deal, self.names, reader_at(self.players, self.seat))

    def _groups_of(self, seat: int, outcome: Outcome) -> Sequence[Group]:
        own = self._own_groups if seat == self.seat else ()
        return own or shown_hand(outcome, self.result.deal.rules).hand.groups

    def _rejoined_on(self, seat: int) -> int | None:
        return dict(self.result.rejoins).get(seat)

    def _tell_row(self, ui: Canvas, seat: int, outcome: Outcome) -> None:
        rules = self.result.deal.rules
        ui.tell(result_sentence(self.result, seat, self.names[seat]), is_heading=True)
        if (score := self._rejoined_on(seat)) is not None:
            ui.tell(say("Back in on {score}", score=score))
        ui.tell(score_reason(outcome, rules))
        tell_hand(ui, self._groups_of(seat, outcome), outcome.hand.wild)

    def _row_order(self, seat: int, outcome: Outcome) -> tuple[bool, bool, bool, int]:
        """Sort the winner and the player first, so that they are seen without scrolling."""
        dropped = outcome.ending in (Ending.FIRST_DROP, Ending.LATER_DROP)
        return seat != self.result.deal.winner, seat != self.seat, dropped, outcome.points

    def _draw_header(self, ui: Canvas, header: FRect) -> None:
        deal, y = self.result.deal, header.y + 24
        left = header.x + 8
        end = left + ui.text(self._headline, (left, y), theme.DISPLAY, anchor="midleft", room=740)
        ui.chip(deal.turned, box((end + 46, y), *CHIP), deal.wild)
        ui.text(wild_text(deal.wild), (end + 78, y), theme.BODY, theme.MUTED, "midleft")
        for label, x in ((say("This deal"), CHANGE_INSET), (say("Total"), TOTAL_INSET)):
            ui.text(label, (header.right - x, y + 14), theme.SMALL, theme.MUTED, room=FIGURE_ROOM)

    def _draw_row(self, ui: Canvas, row: FRect, seat: int, outcome: Outcome) -> None:
        deal = self.result.deal
        draw_list_row(ui, row, lit=seat == deal.winner)
        ui.player(self.players[seat], (row.x + 48, row.centery), 72, self._portrait_mood(seat))
        left, top = row.x + 96, row.centery - _words_height(ui, outcome, self.result.deal.rules) / 2
        at = left, top + NAME_HEIGHT / 2
        tag = "" if self._rejoined_on(seat) is None else say("Back in")
        tag_room = ui.width_of(tag, theme.SMALL_LABEL) + 28 if tag else 0
        name = ui.text(
            self.names[seat], at, theme.HEADING, anchor="midleft", room=WORDS_WIDTH - tag_room
        )
        if tag:
            draw_tag(ui, (left + name + tag_room / 2 + 2, at[1]), tag, theme.GREEN)
        at = left, top + NAME_HEIGHT
        ui.paragraph(score_reason(outcome, deal.rules), at, WORDS_WIDTH, theme.SMALL, theme.MUTED)
        left += WORDS_WIDTH + 12
        cards = FRect(left, row.y + 4, row.right - FIGURES_WIDTH - left, row.h - 8)
        # A hand that was never counted, such as a dropped one, gets no trays with points.
        groups = self._groups_of(seat, outcome)
        marked = 0 if outcome.ending in ENDINGS_WITHOUT_SHOW else len(groups)
        draw_shown_hand(ui, cards, groups, outcome.hand.wild, marked)
        self._draw_figures(ui, row, seat)

    def _draw_figures(self, ui: Canvas, row: FRect, seat: int) -> None:
        deal, is_out = self.result.deal, self.result.is_out(seat)
        change, format = deal.score_changes[seat], deal.format
        ink = theme.GREEN if seat == deal.winner else theme.CORAL if change else theme.CREAM
        at = row.right - CHANGE_INSET, row.centery
        _draw_figure(ui, at, change_text(change, format), change_unit(change, format), ink)
        at, ink = (row.right - TOTAL_INSET, row.centery), theme.CORAL if is_out else theme.CREAM
        total, unit = self.result.scores[seat], say("Out") if is_out else score_unit(format)
        if (score := self._rejoined_on(seat)) is not None:
            total, unit, ink = score, say("was {score}", score=total), theme.CREAM
        _draw_figure(ui, at, score_text(total, format), unit, ink)

    def _portrait_mood(self, seat: int) -> Mood | None:
        if seat == self.result.deal.winner:
            return "pleased"
        if self.result.is_out(seat) and self._rejoined_on(seat) is None:
            return "out"
        return "dismayed" if self.result.deal.points[seat] >= HEAVY_LOSS else None


def _words_height(ui: Canvas, outcome: Outcome, rules: Rules) -> float:
    reason = score_reason(outcome, rules)
    return NAME_HEIGHT + round(ui.height_of(reason, WORDS_WIDTH, theme.SMALL))


def _draw_figure(ui: Canvas, at: Point, figure: str, unit: str, ink: theme.Colour) -> None:
    ui.text(figure, (at[0], at[1] - 11), theme.TITLE, ink, room=FIGURE_ROOM)
    ui.text(unit, (at[0], at[1] + 20), theme.SMALL, theme.MUTED, room=FIGURE_ROOM)
