"""The panel that lists every card discarded or taken in this deal, without hiding the hand."""

from collections.abc import Callable, Collection, Iterator, Sequence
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

SMALL_CHIP, CHIP_PITCH, ROW_PITCH, PADDING = (35, 26), 37, 29, 8
TABS_WIDTH, CLOSE_WIDTH, WIDEST_TITLE = 244, 92, 84
RED_SUITS = SUIT_SYMBOLS.index("♥"), SUIT_SYMBOLS.index("♦")
SUIT_STYLE = theme.Style(24, "SemiBold")


class CardList(NamedTuple):
    verb: str
    cards: list[Card]
    sentence: str
    """The list in words, for speech and the large view."""
    faded: Collection[int] = ()
    """The places in `cards` of the discards that have left the open pile."""


class Row(NamedTuple):
    """A player or a suit, whose lists follow one another along as many lines as they need."""

    title: str
    lists: list[CardList]

    @property
    def style(self) -> theme.Style:
        return SUIT_STYLE if self.title in SUIT_SYMBOLS else theme.TINY


class Discards(Overlay):
    """Two panels, on the free felt at either side of the piles, with their buttons in between."""

    shade = None

    def __init__(
        self, app: Host, state: TableState, layout: Callable[[], TableLayout], by_suit: bool
    ) -> None:
        super().__init__(app)
        self.state, self.by_suit = state, by_suit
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
        """The hand, the piles and the buttons stay usable."""
        layout, state = self._layout(), self.state
        # Closing the panels is enough to bring Cards I need back.
        spent = ("discards", "outs") if state.wants_outs and not state.advice else ("discards",)
        is_on_cards = any(
            each.collidepoint(point) for each in (layout.hand, layout.closed, layout.open)
        )
        return not self.app.canvas.is_large and (
            control.name not in spent if control else is_on_cards
        )

    def draw(self, ui: Canvas) -> None:
        left, middle, right = self._panels
        ui.dialog_area = left.union(right)
        rows = self._by_suit() if self.by_suit else self._by_player()
        lists = [each for row in rows for each in row.lists if each.cards]
        self._draw_buttons(ui, middle, any(each.faded for each in lists))
        for each in lists:
            wild, cards = self.state.view.wild, tuple(each.cards)
            ui.controls.add_line(Line(each.sentence, None, wild=wild, cards=cards))
        half = 2 if self.by_suit else ceil(len(rows) / 2)
        with ui.told_as():
            self._draw_rows(ui, left, "discards-left", rows[:half])
            self._draw_rows(ui, right, "discards-right", rows[half:])

    def _draw_buttons(self, ui: Canvas, rect: FRect, has_faded_cards: bool) -> None:
        close = rect.move_to(w=CLOSE_WIDTH, right=rect.right)
        tabs = rect.move_to(w=TABS_WIDTH, right=close.left - PADDING)
        room = rect.move_to(w=tabs.left - PADDING - rect.left)
        if has_faded_cards and not ui.is_outline_only:
            style = ui.unscaled(theme.Style(theme.LEAST_TEXT, "Medium"))
            ui.centred_lines(say("Faded cards have left the open pile"), room.center, room.w, style)
        else:
            title = say("In the open pile") if self.by_suit else say("Discards")
            ui.text(title, room.center, theme.SUBHEAD, room=room.w)
        button(ui, close, "close", say("Close"), self.close, key=pygame.K_v)
        labels = {False: say("By player"), True: say("By suit")}
        choose = partial(setattr, self, "by_suit")
        choice(ui, tabs, "by-suit", say_as("a row of tabs", "Show"), labels, self.by_suit, choose)

    def _draw_rows(self, ui: Canvas, rect: FRect, name: str, rows: list[Row]) -> None:
        sheet(ui, rect, ornate=False)
        body = rect.inflate(-2 * PADDING - 4, -2 * PADDING)
        indent = min(max(ui.width_of(row.title, row.style) for row in rows), WIDEST_TITLE) + 8
        places = [_places(ui, row, body.w - BAR_ROOM / 2 - indent) for row in rows]
        heights = [(each[-1].y if each else 0) + ROW_PITCH for each in places]
        with scrolling(ui, body, name, sum(heights)) as content:
            start = Vector2(content.x + indent, content.y + ROW_PITCH / 2)
            for row, offsets, height in zip(rows, places, heights, strict=True):
                at = content.x, start.y
                ui.text(row.title, at, row.style, anchor="midleft", room=indent - 6)
                self._draw_lists(ui, row.lists, (start + offset for offset in offsets))
                start.y += height

    def _draw_lists(self, ui: Canvas, lists: list[CardList], places: Iterator[Vector2]) -> None:
        for verb, cards, _, faded in lists:
            if verb:
                ui.text(verb, next(places), theme.TINY, theme.MUTED, "midleft")
            for index, card in enumerate(cards):
                chip = FRect((0, 0), SMALL_CHIP).move_to(midleft=next(places))
                if index in faded:
                    _draw_faded_chip(ui, card, chip)
                else:
                    ui.chip(card, chip, self.state.view.wild)

    def _by_player(self) -> list[Row]:
        view, rows = self.state.view, []
        in_pile = discards_in_the_pile(view.events)
        for seat in clockwise(view.seat, [each is not Status.ABSENT for each in view.statuses]):
            moves = [(at, e.did, e.card) for at, e in enumerate(view.events) if e.seat == seat]
            throws = {at: card for at, did, card in moves if card and did is not Did.TOOK}
            thrown = [*throws.values()]
            taken = [card for _, did, card in moves if card and did is Did.TOOK]
            faded = [index for index, at in enumerate(throws) if at not in in_pile]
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
            lists = CardList(verb, thrown, told[0], faded), CardList(say("took"), taken, told[1])
            rows.append(Row(name, [*lists[: 1 + bool(taken)]]))
        return rows

    def _by_suit(self) -> list[Row]:
        """List the open pile by suit, to show which cards can no longer be drawn."""
        pile, titles = sorted(self.state.view.open_pile), (*SUIT_SYMBOLS, say("Joker"))
        suits = ([card for card in pile if card.suit == suit] for suit in range(len(titles)))
        return [
            Row(title, [CardList("", cards, cards_text(cards))])
            for title, cards in zip(titles, suits, strict=True)
            if cards or title in SUIT_SYMBOLS
        ]


def _places(ui: Canvas, row: Row, room: float) -> list[Vector2]:
    """Where each of the row's verbs and cards starts, from the start of its first line."""
    places, at = [], Vector2()

    def add(width: float, kept_with: float = 0) -> None:
        if at.x and at.x + width + kept_with > room:
            at.update(0, at.y + ROW_PITCH)
        places.append(at.copy())
        at.x += width

    for verb, cards, *_ in row.lists:
        if verb:
            at.x += 6 * bool(at.x)
            # A taken card that wrapped would lie under the word for the thrown ones.
            add(ui.width_of(verb, theme.TINY) + 6, CHIP_PITCH * len(cards))
        for _ in cards:
            add(CHIP_PITCH)
    return places


def _draw_faded_chip(ui: Canvas, card: Card, rect: FRect) -> None:
    ui.panel(rect, theme.TROUGH, 5, theme.EDGE, 1)
    if card.rank:
        ink = theme.CORAL if card.suit in RED_SUITS else theme.MUTED
        ui.text(card_text(card), rect.center, theme.SMALL, ink, room=rect.w - 2)
    else:
        ui.icon("wild", rect.center, 18)


def discards_in_the_pile(events: Sequence[Event]) -> list[int]:
    """The places in `events` of the discards that were neither taken nor reshuffled."""
    pile: list[int] = []
    for at, event in enumerate(events):
        if event.did is Did.RESHUFFLED:
            del pile[:-1]
        elif event.did is Did.TOOK:
            del pile[-1:]
        elif event.card:
            pile.append(at)
    return pile
