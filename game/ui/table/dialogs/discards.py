"""The panel that lists every card discarded or taken in this deal, without hiding the hand."""

from collections.abc import Callable
from functools import partial
from math import ceil
from typing import NamedTuple

import pygame
from pygame import FRect

from game.engine.cards import SUITS, Card
from game.engine.view import Did, Status
from game.ui.dialog import Sheet
from game.ui.kit import theme
from game.ui.kit.canvas import CHIP, Canvas
from game.ui.kit.pane import BAR_ROOM
from game.ui.kit.scrolling import scrolling
from game.ui.kit.widgets import button, choice, sheet
from game.ui.scene import Host
from game.ui.table.layout import TableLayout
from game.ui.table.state import TableState
from game.words.catalogue import say

CHIP_PITCH = (CHIP[0] + 3, CHIP[1] + 4)
TITLE_HEIGHT, SECTION_GAP = 28, 8


class DiscardRow(NamedTuple):
    title: str
    cards: list[Card]


class Discards(Sheet):
    shade = None

    def __init__(self, app: Host, state: TableState, layout: Callable[[], TableLayout]) -> None:
        super().__init__(app)
        self.state, self.by_suit = state, False
        self._layout = layout

    def draw(self, ui: Canvas) -> None:
        layout = self._layout()
        left, height = layout.slot.right + 18, layout.right_panel.bottom - 58
        rect = ui.dialog_area = FRect(left, 58, min(layout.area.right - left - 8, 420), height)
        room = rect.inflate(-28, -24)
        sheet(ui, rect, ornate=False)
        ui.text(say("Discards"), (room.x + 2, room.y + 16), theme.SUBHEAD, anchor="midleft")
        close = FRect(room.right - 88, room.y - 2, 88, 36)
        button(ui, close, "close", say("Close"), self.close, key=pygame.K_v)
        tabs = FRect(room.x, room.y + 42, room.w, 36)
        labels = {False: say("By player"), True: say("By suit")}
        choose = partial(setattr, self, "by_suit")
        choice(ui, tabs, "by-suit", say("Discards"), labels, self.by_suit, choose)

        sections = self._by_suit() if self.by_suit else self._by_player()
        body = FRect(room.x, tabs.bottom + 6, room.w, room.bottom - tabs.bottom - 6)
        if not sections:
            note = say("Nothing has been thrown yet")
            ui.text(note, body.center, colour=theme.MUTED, room=body.w)
        per_row = int((body.w - BAR_ROOM) // CHIP_PITCH[0])
        rows = (ceil(len(cards) / per_row) for _, cards in sections)
        heights = [TITLE_HEIGHT + count * CHIP_PITCH[1] + SECTION_GAP for count in rows]
        with scrolling(ui, body, "discards", sum(heights)) as content:
            top = content.y
            for (title, cards), height in zip(sections, heights, strict=True):
                at = content.x, top + 14
                ui.text(title, at, theme.SMALL_LABEL, anchor="midleft", room=content.w)
                for index, card in enumerate(cards):
                    row, column = divmod(index, per_row)
                    x, y = column * CHIP_PITCH[0], row * CHIP_PITCH[1]
                    at = content.x + x, top + TITLE_HEIGHT + y
                    ui.chip(card, FRect(at, CHIP), self.state.view.wild)
                top += height

    def _by_player(self) -> list[DiscardRow]:
        view = self.state.view
        sections: list[DiscardRow] = []
        for seat, name in enumerate(self.state.names):
            if view.statuses[seat] is Status.ABSENT:
                continue
            events = [event for event in view.events if event.seat == seat]
            thrown = [event.card for event in events if event.card and event.did is not Did.TOOK]
            taken = [event.card for event in events if event.card and event.did is Did.TOOK]
            if seat == view.seat:
                sections += DiscardRow(say("You threw"), thrown), DiscardRow(say("You took"), taken)
            else:
                sections.append(DiscardRow(say("{name} threw", name=name), thrown))
                sections.append(DiscardRow(say("{name} took", name=name), taken))
        return [section for section in sections if section.cards]

    def _by_suit(self) -> list[DiscardRow]:
        """List the open pile by suit, to show which cards can no longer be drawn."""
        pile = sorted(self.state.view.open_pile)
        titles = (
            say("Spades in the open pile"),
            say("Hearts in the open pile"),
            say("Clubs in the open pile"),
            say("Diamonds in the open pile"),
            say("Printed jokers in the open pile"),
        )
        suits = ([card for card in pile if card.suit == suit] for suit in range(len(SUITS) + 1))
        return [
            DiscardRow(title, cards) for title, cards in zip(titles, suits, strict=True) if cards
        ]
