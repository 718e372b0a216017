"""Everything thrown and taken in this deal, by player."""

from pygame import FRect

from game.engine.record import Record
from game.engine.view import Did, Status, View
from game.ui.dialog import Overlay
from game.ui.kit import theme
from game.ui.kit.canvas import CHIP, Canvas
from game.ui.scene import Host
from game.ui.screens.page import Paged
from game.words.catalogue import say
from game.words.table import seat_names

ROW_HEIGHT, ACROSS = 84, 19


class Discards(Overlay, Paged):
    def __init__(self, app: Host, view: View, record: Record) -> None:
        super().__init__(app)
        self.wild, self.record = view.wild, record
        self.names = seat_names(record, view.seat)
        self.rows = {
            seat: {
                label: [
                    event.card
                    for event in view.events
                    if event.seat == seat and event.card and (event.did is Did.TOOK) == taken
                ]
                for label, taken in ((say("threw"), False), (say("took"), True))
            }
            for seat, status in enumerate(view.statuses)
            if status is not Status.ABSENT
        }
        longest = max(len(cards) for row in self.rows.values() for cards in row.values())
        self.pages = max(-(-longest // ACROSS), 1)

    def draw(self, ui: Canvas) -> None:
        room = self.sheet(ui, say("Discards, oldest first"), 1160, ROW_HEIGHT * len(self.rows))
        self.close_button(ui, room)
        self.draw_pager(ui, (room.centerx + 100, room.y - 36))
        for place, (seat, row) in enumerate(self.rows.items()):
            rect = FRect(room.x, room.y + place * ROW_HEIGHT + 4, room.w, ROW_HEIGHT - 8)
            ui.panel(rect, theme.FAINT, 12)
            ui.player(self.record.players[seat], (rect.x + 36, rect.centery), 48)
            ui.text(
                self.names[seat],
                (rect.x + 70, rect.centery),
                theme.LABEL,
                anchor="midleft",
                room=110,
            )
            for y, (label, cards) in zip((rect.y + 21, rect.bottom - 21), row.items(), strict=True):
                ui.text(label, (rect.x + 238, y), theme.SMALL, theme.MUTED, "midright")
                if not cards:
                    ui.text(
                        say("nothing yet"), (rect.x + 250, y), theme.SMALL, theme.MUTED, "midleft"
                    )
                for column, card in enumerate(cards[self.page * ACROSS :][:ACROSS]):
                    ui.chip(card, FRect((rect.x + 250 + column * 44, y - 14), CHIP), self.wild)
