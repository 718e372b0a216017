"""The panel that lists every card discarded or taken in this deal, without hiding the hand."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from math import ceil
from typing import NamedTuple

import pygame
from pygame import FRect, Vector2

from game.engine.cards import Card
from game.engine.deal import clockwise
from game.engine.notation import SUIT_SYMBOLS
from game.engine.view import Did, Event, Status
from game.ui.dialog import Overlay
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Control, Line
from game.ui.kit.pane import BAR_ROOM
from game.ui.kit.scrolling import scrolling
from game.ui.kit.widgets import button, choice, sheet
from game.ui.scene import Host
from game.ui.table.layout import TableLayout
from game.ui.table.state import TableState
from game.words.cards import card_text, cards_text
from game.words.catalogue import say, say_as
from game.words.table.status import SEAT_STATUS

SMALL_CHIP, CHIP_PITCH, ROW_PITCH, PADDING = (34, 26), 36, 29, 8
TABS_WIDTH, CLOSE_WIDTH = 244, 92


class DiscardRow(NamedTuple):
    title: str
    verb: str
    cards: list[Card]
    sentence: str
    """The row in words, for speech and the large view."""
    reshuffled: Collection[int] = ()
    """The places in `cards` of those that have gone back into the closed deck."""


class Discards(Overlay):
    """Two lists, on the free felt at either side of the piles, with their buttons in between."""

    shade = None

    def __init__(self, app: Host, state: TableState, layout: Callable[[], TableLayout]) -> None:
        super().__init__(app)
        self.state, self.by_suit = state, False
        self._layout = layout

    @property
    def _panels(self) -> tuple[FRect, FRect, FRect]:
        layout = self._layout()
        return layout.left_panel, layout.between_panels, layout.right_panel

    def press(self, point: Vector2) -> None:
        ui = self.app.canvas
        if not any(
            each.collidepoint(point) for each in ([ui.dialog_area] if ui.is_large else self._panels)
        ):
            self.close()

    def passes_press_on(self, point: Vector2, control: Control | None) -> bool:
        """The hand and the buttons stay usable. A press on a pile would draw by mistake."""
        # Closing the lists is enough to bring Cards I need back.
        spent = ("discards", "outs") if self.state.shows_outs else ("discards",)
        is_usable = (
            control.name not in spent if control else self._layout().hand.collidepoint(point)
        )
        return is_usable and not self.app.canvas.is_large

    def draw(self, ui: Canvas) -> None:
        left, middle, right = self._panels
        ui.dialog_area = left.union(right)
        lists = self._by_suit() if self.by_suit else self._by_player()
        self._draw_buttons(ui, middle, any(row.reshuffled for rows in lists for row in rows))
        half = min(range(1, len(lists)), key=partial(_imbalance, lists))
        for name, rect, part in (("left", left, lists[:half]), ("right", right, lists[half:])):
            rows = [row for rows in part for row in rows]
            for row in filter(lambda row: row.cards, rows):
                wild, cards = self.state.view.wild, tuple(row.cards)
                ui.controls.add_line(Line(row.sentence, None, wild=wild, cards=cards))
            with ui.told_as():
                self._draw_rows(ui, rect, f"discards-{name}", rows)

    def _draw_buttons(self, ui: Canvas, rect: FRect, has_grey_cards: bool) -> None:
        close = rect.move_to(w=CLOSE_WIDTH, right=rect.right)
        tabs = rect.move_to(w=TABS_WIDTH, right=close.left - PADDING)
        room = rect.move_to(w=tabs.left - PADDING - rect.left)
        if has_grey_cards and not ui.is_outline_only:
            style = theme.Style(theme.LEAST_TEXT / ui.text_scale, "Medium")
            ui.centred_lines(say("Grey cards went back into the deck"), room.center, room.w, style)
        else:
            title = say("In the open pile") if self.by_suit else say("Discards")
            ui.text(title, room.center, theme.SUBHEAD, room=room.w)
        button(ui, close, "close", say("Close"), self.close, key=pygame.K_v)
        labels = {False: say("By player"), True: say("By suit")}
        choose = partial(setattr, self, "by_suit")
        choice(ui, tabs, "by-suit", say_as("a row of tabs", "Show"), labels, self.by_suit, choose)

    def _draw_rows(self, ui: Canvas, rect: FRect, name: str, rows: list[DiscardRow]) -> None:
        sheet(ui, rect, ornate=False)
        body, style = rect.inflate(-2 * PADDING - 4, -2 * PADDING), theme.TINY
        titles = min(max(ui.width_of(row.title, style) for row in rows), 84) + 6
        indent = titles + max(ui.width_of(row.verb, style) * bool(row.cards) for row in rows) + 6
        per_row = int((body.w - BAR_ROOM / 2 - indent) // CHIP_PITCH)
        heights = [max(ceil(len(row.cards) / per_row), 1) * ROW_PITCH for row in rows]
        with scrolling(ui, body, name, sum(heights)) as content:
            top = content.y
            for (title, verb, cards, _, reshuffled), height in zip(rows, heights, strict=True):
                y = top + ROW_PITCH / 2
                ui.text(title, (content.x, y), style, anchor="midleft", room=titles - 4)
                ui.text(verb, (content.x + titles, y), style, theme.MUTED, "midleft")
                for index, card in enumerate(cards):
                    line, column = divmod(index, per_row)
                    at = content.x + indent + column * CHIP_PITCH, top + 2 + line * ROW_PITCH
                    if index in reshuffled:
                        _draw_grey_chip(ui, card, FRect(at, SMALL_CHIP))
                    else:
                        ui.chip(card, FRect(at, SMALL_CHIP), self.state.view.wild)
                top += height

    def _by_player(self) -> list[list[DiscardRow]]:
        view, lists = self.state.view, []
        gone_back = reshuffled_discards(view.events)
        for seat in clockwise(view.seat, [each is not Status.ABSENT for each in view.statuses]):
            moves = [(at, e.did, e.card) for at, e in enumerate(view.events) if e.seat == seat]
            throws = {at: card for at, did, card in moves if card and did is not Did.TOOK}
            thrown = [*throws.values()]
            taken = [card for _, did, card in moves if card and did is Did.TOOK]
            grey = [index for index, at in enumerate(throws) if at in gone_back]
            name, threw, took = self.state.names[seat], cards_text(thrown), cards_text(taken)
            if seat == self.state.reader:
                told = say("You threw {card}", card=threw), say("You took {card}", card=took)
            else:
                told = (
                    say("{name} threw {card}", name=name, card=threw),
                    say("{name} took {card}", name=name, card=took),
                )
            has_dropped = view.statuses[seat] is Status.DROPPED
            verb = say("threw") if thrown else say(SEAT_STATUS[Status.DROPPED]) * has_dropped
            rows = [DiscardRow(name, verb, thrown, told[0], grey)]
            lists.append([*rows, DiscardRow("", say("took"), taken, told[1])] if taken else rows)
        return lists

    def _by_suit(self) -> list[list[DiscardRow]]:
        """List the open pile by suit, to show which cards can no longer be drawn."""
        pile, titles = sorted(self.state.view.open_pile), (*SUIT_SYMBOLS, say("Joker"))
        suits = ([card for card in pile if card.suit == suit] for suit in range(len(titles)))
        return [
            [DiscardRow(title, "", cards, cards_text(cards))]
            for title, cards in zip(titles, suits, strict=True)
            if cards or title in SUIT_SYMBOLS
        ]


def _draw_grey_chip(ui: Canvas, card: Card, rect: FRect) -> None:
    ui.panel(rect, theme.TROUGH, 5, theme.EDGE, 1)
    if card.rank:
        ui.text(card_text(card), rect.center, theme.SMALL, theme.MUTED, room=rect.w - 2)
    else:
        ui.icon("wild", rect.center, 18)


def reshuffled_discards(events: Sequence[Event]) -> set[int]:
    """The places in `events` of the discards that a reshuffle took from the open pile."""
    pile, gone_back = list[int](), set[int]()
    for at, event in enumerate(events):
        if event.did is Did.RESHUFFLED:
            gone_back.update(pile[:-1])
            del pile[:-1]
        elif event.did is Did.TOOK:
            del pile[-1:]
        elif event.card:
            pile.append(at)
    return gone_back


def _imbalance(lists: list[list[DiscardRow]], cut: int) -> int:
    """How many more lines one panel would have than the other, at about seven cards to a line."""
    lines = [sum(ceil(len(row.cards) / 7) or 1 for row in rows) for rows in lists]
    return abs(sum(lines[:cut]) - sum(lines[cut:]))
