"""A finished deal, step by step, with the review or the closed deck beside it."""

from functools import partial

import pygame
from pygame import FRect

from game.engine.deal import Deal
from game.engine.match import current_deal
from game.engine.record import FinishedDeals, Record
from game.engine.scoreboard import Scoreboard
from game.hand.shown_hands import laid_hand
from game.ui.kit import theme
from game.ui.kit.art import CARD_ASPECT
from game.ui.kit.canvas import CHIP, Canvas, Mood
from game.ui.kit.widgets import TOGGLE_ROOM, caption, choice, pager, toggle
from game.ui.parts.laid_hand import draw_laid_hand
from game.ui.parts.list_row import RADIUS, draw_list_row
from game.ui.parts.stepper import draw_stepper
from game.ui.scene import Host
from game.ui.screens.review.review import Review
from game.ui.screens.review.stepped_page import SteppedPage
from game.words.cards import wild_text
from game.words.catalogue import say, say_as, say_count
from game.words.coach.moves import action_text
from game.words.results.outcomes import deal_headline
from game.words.table.status import seat_names

SIDE_WIDTH, NAME_ROOM = 400, 164
CHIPS_ACROSS = 9


class Replay(SteppedPage):
    def __init__(self, app: Host, record: Record, board: Scoreboard, deal: int = 0) -> None:
        super().__init__(app)
        self.record = record
        self.seat = record.person or 0
        self.names = seat_names(record.players, record.person)
        self.deals = FinishedDeals(record, board)
        self.shows_all_hands = record.person is None
        self.side = "review"
        self.open_deal(deal)

    def open_deal(self, deal: int) -> None:
        self.deal, self.steps = deal, self.deals.steps(deal)
        self.at, self.last = 0, len(self.steps) - 1
        self.review = Review(self, self.record, self.steps)

    def key(self, key: int, mods: int) -> bool:
        ends = {pygame.K_HOME: 0, pygame.K_END: self.last}
        if key in ends:
            self.go_to(ends[key])
        return key in ends

    def draw(self, ui: Canvas) -> None:
        room = self.frame(ui, say("Replay"), focus_back=False)
        deal = current_deal(self.steps[self.at].match)
        about = say("Deal {number}", number=deal.number)
        ui.text(about, (room.x + 252, room.y - 37), theme.SMALL, theme.MUTED, "midleft", 316)
        main = FRect(room.x, room.y, room.w - SIDE_WIDTH - 14, room.h)
        centre = main.right - 120, room.y - 40
        pager(ui, centre, "deal", self.deal, len(self.deals), self.open_deal)
        self._draw_hands(ui, FRect(main.x, main.y, main.w, main.h - 150), deal)
        self._draw_table(ui, FRect(main.x, main.bottom - 146, main.w, 90), deal)
        self._draw_controls(ui, FRect(main.x, main.bottom - 46, main.w, 44))

        side = FRect(room.right - SIDE_WIDTH, room.y, SIDE_WIDTH, room.h)
        tabs = FRect(side.x, side.y - 62, side.w, 44)
        views = {"review": say("Review"), "deck": say("Closed deck")}
        show = partial(setattr, self, "side")
        choice(ui, tabs, "show", say_as("a row of tabs", "Show"), views, self.side, show)
        draw_list_row(ui, side)
        if self.side == "deck":
            _draw_deck(ui, side, deal)
        else:
            self.review.draw(ui, side.inflate(-32, -28))
        if ui.controls.is_hovered(main) and not self.input_state.held:
            ui.controls.panes.clear()  # Over the hands, the wheel steps and must not scroll.

    def _draw_hands(self, ui: Canvas, room: FRect, deal: Deal) -> None:
        seats = [seat for seat, hand in enumerate(deal.hands) if hand]
        pitch = room.h / len(seats)
        for index, seat in enumerate(seats):
            row = FRect(room.x, room.y + index * pitch, room.w, pitch - 5)
            moving = self.steps[self.at].match.turn == seat
            draw_list_row(ui, row, lit=seat == deal.winner)
            if moving:
                ui.panel(row, None, RADIUS, theme.GOLD, 2)
            self._draw_player(ui, FRect(row.topleft, (NAME_ROOM, row.h)), deal, seat, moving)
            cards = FRect(row.x + NAME_ROOM, row.y + 4, row.w - NAME_ROOM - 10, row.h - 8)
            if seat == self.seat or self.shows_all_hands or deal.winner is not None:
                draw_laid_hand(ui, cards, *laid_hand(deal, seat), lit=self.review.named_cards)
            else:
                width = min((cards.h - 8) / CARD_ASPECT, 92) // 4 * 4
                for card in range(len(deal.hands[seat])):
                    ui.card(None, (cards.x + 6 + width / 2 + card * 36, cards.centery), width)

    def _draw_player(self, ui: Canvas, room: FRect, deal: Deal, seat: int, moving: bool) -> None:
        outcome, won = deal.outcomes[seat], seat == deal.winner
        note = say("To move") if moving else ""
        note = say("Pays {points}", points=outcome.points) if outcome else note
        note = say("Wins") if won else note
        mood: Mood | None = "pleased" if won else "thinking" if moving else None
        ui.player(self.record.players[seat], (room.x + 36, room.centery), 52, mood)
        if seat in deal.seen:
            ui.icon("seen", (room.x + 17, room.centery - 19), 24)
        caption(ui, room.move(60, 0), self.names[seat], note, room.w - 76)

    def _draw_table(self, ui: Canvas, row: FRect, deal: Deal) -> None:
        draw_list_row(ui, row)
        turned = deal.turned if self.shows_all_hands else deal.turned_for(self.seat)
        ui.card(turned, (row.x + 42, row.centery), 52)
        wild, y = wild_text(deal.wild if turned else None), row.centery
        left = row.x + 78
        left += max(ui.text(wild, (left, y), theme.SMALL, theme.VIOLET, "midleft"), 100)
        for card in deal.open_pile[-1:]:
            ui.card(card, (left + 38, y), 52)
        pile = say_as("the pile", "Open")
        left += 74 + ui.text(pile, (left + 74, y), theme.SMALL, theme.MUTED, "midleft") + 20
        move = say("The cards were dealt")
        if self.at:
            before = self.steps[self.at - 1]
            action = self.record.actions[before.played]
            move = action_text(action, before.match, self.names, self.record.person)
        step = say("Step {step} of {steps}", step=self.at, steps=self.last)
        if self.at == self.last:
            step = deal_headline(deal, self.names, self.record.person)
        caption(ui, row.move_to(x=left), move, step, row.right - left - 24)

    def _draw_controls(self, ui: Canvas, row: FRect) -> None:
        width = ui.width_of(say("All hands"), theme.LABEL) + TOGGLE_ROOM + 4
        switch = row.move_to(w=width, right=row.right)
        draw_stepper(ui, row.move_to(w=row.w - width), self.at, self.last, self.go_to)
        change = partial(setattr, self, "shows_all_hands")
        toggle(ui, switch, "all-hands", say("All hands"), self.shows_all_hands, change)


def _draw_deck(ui: Canvas, side: FRect, deal: Deal) -> None:
    title = say_count(
        "{count} card, top card first", "{count} cards, top card first", len(deal.closed)
    )
    ui.text(title, (side.x + 16, side.y + 28), theme.LABEL, anchor="midleft")
    for index, card in enumerate(deal.closed):
        at = side.x + 14 + index % CHIPS_ACROSS * 41.5, side.y + 58 + index // CHIPS_ACROSS * 38
        ui.chip(card, FRect(at, (CHIP[0] - 2, CHIP[1])), deal.wild)
