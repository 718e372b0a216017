"""Turns what has just happened into travelling cards, sounds and remarks."""

from random import Random
from typing import TYPE_CHECKING

from pygame import Vector2

from game.engine.cards import HAND_SIZE, Card
from game.engine.view import Did, Event, Phase, Status, View
from game.ui.table.layout import CARD_WIDTH, seat_centre
from game.ui.table.sprites import Glide
from game.words.remarks import remark
from game.words.table import event_notice, first_player_text

if TYPE_CHECKING:
    from game.ui.table.scene import Table

SEAT_CARD_WIDTH = 34
DEAL_PITCH = 0.075
REMARK_SECONDS = 2.8


class Effects:
    def __init__(self, table: "Table") -> None:
        self.table = table
        self.remark: tuple[int, str] | None = None
        self._remark_ends = 0.0
        self._flicks: list[float] = []
        self._rng = Random()

    def update(self) -> bool:
        """Returns whether a remark has just ended."""
        now = self.table.app.now
        if self._flicks and self._flicks[0] <= now:
            del self._flicks[0]
            self.table.app.sound("deal")
        if self.remark and now > self._remark_ends:
            self.remark = None
            return True
        return False

    def deal(self, view: View) -> None:
        table = self.table
        now, deck = table.app.now, table.layout.closed.center
        table.sprites.clear()
        table.app.sound("shuffle")
        for place, card in enumerate((*table.live.hand.cards, *view.open_pile)):
            table.sprites.enter(card, deck, CARD_WIDTH, now, place * DEAL_PITCH)
        for seat in table.layout.seats:
            if view.statuses[seat] is Status.PLAYING:
                for place in range(seat % 3, HAND_SIZE, 3):
                    self._fly_to_seat(None, Vector2(deck), seat, place * DEAL_PITCH)
        self._flicks = [now + 0.3 + place * DEAL_PITCH * 2 for place in range(5)]
        table.announce(first_player_text(table.live.match, table.names, view.seat))

    def follow(self, before: View, view: View) -> None:
        if self.table.live.skipping:
            return
        for event in view.events[len(before.events) :]:
            self._animate(event, view)
            self._maybe_remark(event)
            if notice := event_notice(event, self.table.names, view.seat):
                self.table.announce(notice)
        if view.turn == view.seat and view.phase in (Phase.DRAW, Phase.DECLARE):
            self.table.app.sound("your_turn")

    def _animate(self, event: Event, view: View) -> None:
        table, layout = self.table, self.table.layout
        now, mine, seat = table.app.now, event.seat == view.seat, seat_centre(layout, event.seat)
        if event.did is Did.RESHUFFLED:
            table.app.sound("shuffle")
            for place in range(6):
                ends = Vector2(layout.open.center), Vector2(layout.closed.center)
                table.sprites.fly(
                    None, Glide(*ends, CARD_WIDTH, CARD_WIDTH, now, place * DEAL_PITCH)
                )
        elif event.did in (Did.DREW, Did.TOOK):
            table.app.sound("pick_up")
            pile = layout.closed if event.did is Did.DREW else layout.open
            if not mine:
                self._fly_to_seat(event.card, Vector2(pile.center), event.seat)
            elif view.drawn and event.did is Did.DREW:
                table.sprites.enter(view.drawn, pile.center, CARD_WIDTH, now)
        else:
            table.app.sound("put_down")
            if event.card and not mine:
                table.sprites.enter(event.card, seat, SEAT_CARD_WIDTH, now)

    def _fly_to_seat(self, card: Card | None, start: Vector2, seat: int, delay: float = 0) -> None:
        end, now = seat_centre(self.table.layout, seat), self.table.app.now
        self.table.sprites.fly(card, Glide(start, end, CARD_WIDTH, SEAT_CARD_WIDTH, now, delay))

    def _maybe_remark(self, event: Event) -> None:
        live, app = self.table.live, self.table.app
        if self.remark or not app.settings.remarks:
            return
        for seat, player in enumerate(live.record.players):
            present = player.bot and seat != live.seat and live.view.statuses[seat] != Status.ABSENT
            if present and (words := remark(str(player.bot), event, seat, self._rng)):
                self.remark, self._remark_ends = (seat, words), app.now + REMARK_SECONDS
                return
