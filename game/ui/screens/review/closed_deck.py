"""The dialog that lists a finished deal's closed deck, as it was at one step."""

from math import ceil

from pygame import FRect

from game.engine.deal import Deal
from game.ui.dialog import Sheet
from game.ui.kit.canvas import CHIP, Canvas
from game.ui.scene import Host
from game.words.catalogue import say_count

CHIPS_ACROSS, PITCH = 20, (CHIP[0] + 4, CHIP[1] + 8)


class ClosedDeck(Sheet):
    def __init__(self, app: Host, deal: Deal) -> None:
        super().__init__(app)
        self.deal = deal

    def draw(self, ui: Canvas) -> None:
        cards = self.deal.closed
        title = say_count("{count} card is left", "{count} cards, top card first", len(cards))
        height = ceil(len(cards) / CHIPS_ACROSS) * PITCH[1]
        room = self.sheet(ui, title, CHIPS_ACROSS * PITCH[0] + 64, height)
        self.close_button(ui, room)
        for index, card in enumerate(cards):
            row, column = divmod(index, CHIPS_ACROSS)
            at = room.x + column * PITCH[0], room.y + row * PITCH[1]
            ui.chip(card, FRect(at, CHIP), self.deal.wild)
