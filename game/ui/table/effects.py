"""Turns what has just happened into travelling cards, sounds, messages and remarks."""

from random import Random

from pygame import Vector2

from game.engine.cards import HAND_SIZE, Card
from game.engine.match import Match
from game.engine.view import Did, Event, Phase, Status, View
from game.ui.kit.canvas import Canvas
from game.ui.scene import Host
from game.ui.table.layout import CARD_WIDTH, SEAT_CARD_WIDTH, TableLayout, seat_centre
from game.ui.table.sprites import Glide, Sprites
from game.ui.table.state import TableState, Toast
from game.words.remarks import remark
from game.words.table import event_notice, first_player_text

DEAL_PITCH = 0.075
REMARK_SECONDS, TOAST_SECONDS = 2.8, 2.4


class Effects:
    def __init__(self, app: Host) -> None:
        self.sprites = Sprites()
        self.toast: Toast | None = None
        self.remark: tuple[int, str] | None = None
        self._app = app
        self._toast_ends = self._remark_ends = 0.0
        self._flicks: list[float] = []
        self._rng = Random()
        self._prepared_for: object = None

    def refuse(self, why: str) -> None:
        self.toast, self._toast_ends = Toast(why, True), self._app.now + TOAST_SECONDS

    def announce(self, news: str) -> None:
        self.toast, self._toast_ends = Toast(news, False), self._app.now + TOAST_SECONDS

    def update(self) -> bool:
        """Returns whether a message or a remark has just ended."""
        now, before = self._app.now, (self.toast, self.remark)
        if self._flicks and self._flicks[0] <= now:
            del self._flicks[0]
            self._app.sound("deal")
        self.toast = self.toast if now <= self._toast_ends else None
        self.remark = self.remark if now <= self._remark_ends else None
        return before != (self.toast, self.remark)

    def prepare_faces(self, ui: Canvas, layout: TableLayout) -> None:
        look = ui.scale, ui.settings.four_colour, ui.settings.large_cards
        if look != self._prepared_for:
            self._prepared_for = look
            ui.prepare_faces({CARD_WIDTH, layout.card_width})

    def deal(self, state: TableState, layout: TableLayout, match: Match) -> None:
        now, deck, view = self._app.now, Vector2(layout.closed.center), state.view
        self.sprites.clear()
        self._app.sound("shuffle")
        for place, card in enumerate((*state.cards, *view.open_pile)):
            self.sprites.enter(card, deck, CARD_WIDTH, now, place * DEAL_PITCH)
        for seat in layout.seats:
            if view.statuses[seat] is Status.PLAYING:
                for place in range(seat % 3, HAND_SIZE, 3):
                    self._fly_to_seat(None, deck, seat_centre(layout, seat), place * DEAL_PITCH)
        self._flicks = [now + 0.3 + place * DEAL_PITCH * 2 for place in range(5)]
        self.announce(first_player_text(match, state.names, view.seat))

    def follow(self, before: View, state: TableState, layout: TableLayout) -> None:
        view = state.view
        for event in view.events[len(before.events) :]:
            self._animate(event, view, layout)
            self._maybe_remark(event, state)
            if notice := event_notice(event, state.names, view.seat):
                self.announce(notice)
        if view.turn == view.seat and view.phase in (Phase.DRAW, Phase.DECLARE):
            self._app.sound("your_turn")

    def _animate(self, event: Event, view: View, layout: TableLayout) -> None:
        now, mine, seat = self._app.now, event.seat == view.seat, seat_centre(layout, event.seat)
        if event.did is Did.RESHUFFLED:
            self._app.sound("shuffle")
            ends = Vector2(layout.open.center), Vector2(layout.closed.center)
            for place in range(6):
                glide = Glide(*ends, CARD_WIDTH, CARD_WIDTH, now, place * DEAL_PITCH)
                self.sprites.fly(None, glide)
        elif event.did in (Did.DREW, Did.TOOK):
            self._app.sound("pick_up")
            pile = layout.closed if event.did is Did.DREW else layout.open
            if not mine:
                self._fly_to_seat(event.card, Vector2(pile.center), seat)
            elif view.drawn and event.did is Did.DREW:
                self.sprites.enter(view.drawn, pile.center, CARD_WIDTH, now)
        else:
            self._app.sound("put_down")
            if event.card and not mine:
                self.sprites.enter(event.card, seat, SEAT_CARD_WIDTH, now)

    def _fly_to_seat(
        self, card: Card | None, start: Vector2, end: Vector2, delay: float = 0
    ) -> None:
        self.sprites.fly(card, Glide(start, end, CARD_WIDTH, SEAT_CARD_WIDTH, self._app.now, delay))

    def _maybe_remark(self, event: Event, state: TableState) -> None:
        view = state.view
        if self.remark or not self._app.settings.remarks:
            return
        for seat, player in enumerate(state.players):
            present = player.bot and seat != view.seat and view.statuses[seat] != Status.ABSENT
            if present and (words := remark(str(player.bot), event, seat, self._rng)):
                self.remark, self._remark_ends = (seat, words), self._app.now + REMARK_SECONDS
                return
