"""Draws the middle of the table: the wild card, both piles and the Declare slot."""

from pygame import FRect

from game.engine.actions import Declare, Draw, Move, Pile
from game.engine.legality import refusal
from game.engine.view import Did, Phase
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, box
from game.ui.kit.widgets import key_cap
from game.ui.table.drag import Target
from game.ui.table.hand_view import tag
from game.ui.table.layout import CARD_WIDTH, TableLayout
from game.ui.table.sprites import Sprites
from game.ui.table.state import TableState
from game.words.cards import wild_text
from game.words.catalogue import say

UNDER_ANGLES = (4, -3)


def draw_piles(ui: Canvas, state: TableState, layout: TableLayout, sprites: Sprites) -> None:
    view, drag = state.view, state.drag
    putting_down = state.awaits_move and view.phase is Phase.DISCARD
    aim = drag.target if drag else None
    can_draw = {pile: state.awaits_move and not refusal(view, Draw(pile)) for pile in Pile}

    turned_at = (layout.closed.left - 6, layout.closed.centery)
    _light(ui, layout.closed, can_draw[Pile.CLOSED], False)
    ui.card(view.turned, turned_at, CARD_WIDTH, 90)
    for depth in range(min((view.closed_count + 7) // 8, 3), 0, -1):
        ui.card(None, layout.closed.move(2 * depth - 2, 2 * depth - 2).center, CARD_WIDTH)

    _light(ui, layout.open, can_draw[Pile.OPEN] or putting_down, aim is Target.OPEN_PILE)
    ui.panel(layout.open, theme.WELL, 8)
    _draw_slot(ui, state, layout.slot, putting_down, aim is Target.DECLARE_SLOT)
    _draw_open_cards(ui, state, layout, sprites)

    y = layout.closed.bottom + 22
    ui.text(
        wild_text(view.wild),
        (layout.closed.left - 12, y),
        theme.SMALL_LABEL,
        theme.GOLD,
        "midright",
    )
    ui.text(
        say("Closed · {cards}", cards=view.closed_count),
        (layout.closed.centerx, y),
        theme.SMALL,
        theme.MUTED,
    )
    ui.text(
        say("Discard") if putting_down else say("Open"),
        (layout.open.centerx, y),
        theme.SMALL,
        theme.MUTED,
    )
    for pile, rect, key in ((Pile.CLOSED, layout.closed, "C"), (Pile.OPEN, layout.open, "O")):
        if can_draw[pile] and not state.toast:
            key_cap(ui, box((rect.right - 2, rect.bottom - 2), 23, 23), key)
    if state.advice and (hinted := _hinted_place(layout, state.advice.move)):
        tag(ui, box(hinted.midtop, 56, 22).move(0, -8), say("Hint"))


def _hinted_place(layout: TableLayout, move: Move) -> FRect | None:
    match move:
        case Draw(Pile.CLOSED):
            return layout.closed
        case Draw():
            return layout.open
    return layout.slot if isinstance(move, Declare) else None


def _light(ui: Canvas, rect: FRect, legal: bool, aimed: bool) -> None:
    if legal:
        grown = 26 if aimed else 16
        ui.panel(rect.inflate(grown, grown), theme.GOLD_WASH, 15, theme.GOLD, 4 if aimed else 2)


def _draw_slot(ui: Canvas, state: TableState, slot: FRect, legal: bool, aimed: bool) -> None:
    view = state.view
    _light(ui, slot, legal, aimed)
    ui.panel(slot, theme.WELL, 8, None if legal else theme.EDGE)
    if view.events and view.events[-1].did is Did.DECLARED:
        ui.card(None, slot.center, CARD_WIDTH)
        return
    ui.text(
        say("Declare"),
        (slot.centerx, slot.centery - 18),
        theme.LABEL,
        theme.GOLD if legal else theme.MUTED,
    )
    for row, line in enumerate(ui.lines(say("last card goes here"), slot.w - 20, theme.TINY)):
        ui.text(line, (slot.centerx, slot.centery + 6 + 18 * row), theme.TINY, theme.MUTED)


def _draw_open_cards(ui: Canvas, state: TableState, layout: TableLayout, sprites: Sprites) -> None:
    view, drag, centre = state.view, state.drag, layout.open.center
    cards = view.open_pile[:-1] if drag and drag.pile is Pile.OPEN else view.open_pile
    for depth in range(max(len(cards) - 4, 0), len(cards) - 2):
        ui.card(cards[depth], centre, CARD_WIDTH, UNDER_ANGLES[depth % 2])
    for card in cards[-2:]:
        if at := sprites.draw(ui, card, centre, CARD_WIDTH):
            ui.wild_badge(card, view.wild, at, CARD_WIDTH)
