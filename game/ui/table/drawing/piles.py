"""Draws the middle of the table: the wild card, both piles and the Declare slot."""

import pygame
from pygame import FRect, Vector2
from pygame.typing import Point

from game.engine.actions import Draw, Pile
from game.engine.cards import Card, Wild, wild_rank
from game.engine.view import Did, Phase
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.confetti import draw_burst
from game.ui.kit.easing import eased, progress_in
from game.ui.kit.reuse import reused
from game.ui.kit.widgets import key_mark
from game.ui.table.dragging.drag import AreaTarget
from game.ui.table.drawing.shapes import tag, turning_card
from game.ui.table.layout import CARD_WIDTH, PILE_PITCH, TableLayout
from game.ui.table.sprites import Pose, Sprites
from game.ui.table.state import TableState
from game.words.cards import wild_text
from game.words.catalogue import say

UNDER_ANGLES = (5, -4)
EDGE_ONLY = Card.of(2, 0)
"""Any face will do for the cards below: turning each anew would cost a frame at 4K."""
WILD_FRAME = (110, 60, 190)
CORNER, LOOK_LIFT = 8, 34


def draw_piles(ui: Canvas, state: TableState, layout: TableLayout, sprites: Sprites) -> None:
    view, aim = state.view, state.drag.target if state.drag else None
    hinted = state.advice.move if state.advice else None
    drawable = {p: state.awaits(Phase.DRAW) and not state.objection(Draw(p)) for p in Pile}
    in_hand = state.drag.cards if state.drag else state.chosen
    throwing = len(in_hand) == 1 and not state.winning_cards
    for pile, rect in ((Pile.CLOSED, layout.closed), (Pile.OPEN, layout.open)):
        if drawable[pile] and not (isinstance(hinted, Draw) and hinted.pile is not pile):
            _light(ui, rect, aimed=False)
    if state.awaits(Phase.DISCARD) and (throwing or aim is AreaTarget.OPEN_PILE):
        _light(ui, layout.open, aim is AreaTarget.OPEN_PILE)

    _draw_deck(ui, layout, view.closed_count)
    _draw_slot(ui, state, layout.slot, sprites, aim is AreaTarget.DECLARE_SLOT)
    if state.opening:
        _draw_cut(ui, layout, view.turned, view.open_pile[-1], state.opening.cut)
        return
    look = state.effects.reveal
    _draw_turned(ui, layout, view.turned, view.closed_count, is_lifted=look is not None)
    if look and view.turned:
        _draw_look(ui, layout.turned, view.turned, look.progress)
    _draw_open_cards(ui, state, layout, sprites)
    for pile, rect, key in (
        (Pile.CLOSED, layout.closed, pygame.K_c),
        (Pile.OPEN, layout.open, pygame.K_o),
    ):
        if hinted == Draw(pile):
            tag(ui, (rect.centerx, rect.top - 8), say("Hint"))
        if drawable[pile]:
            key_mark(ui, rect.topright, key)


def preload_piles(ui: Canvas, layout: TableLayout) -> None:
    for aimed, angle in zip((False, True), UNDER_ANGLES, strict=True):
        _light(ui, layout.open, aimed)
        ui.card(EDGE_ONLY, layout.open.center, CARD_WIDTH, angle)


def _light(ui: Canvas, rect: FRect, aimed: bool) -> None:
    lit = rect.inflate(20, 20) if aimed else rect.inflate(12, 12)
    ui.glow(lit, theme.GOLD_GLOW, 14)
    ui.panel(lit, theme.GOLD_WASH, 14, theme.GOLD, 4 if aimed else 2)


@reused
def _draw_deck(ui: Canvas, layout: TableLayout, cards: int) -> None:
    for rect in (layout.turned, layout.closed, layout.open):
        ui.panel(rect, theme.WELL, CORNER, theme.EDGE, 1)
    for depth in range(min((cards + 7) // 8, 3), 0, -1):
        ui.card(None, layout.closed.move(2 * depth - 2, 2 * depth - 2).center, CARD_WIDTH)


@reused
def _draw_turned(
    ui: Canvas, layout: TableLayout, card: Card | None, closed_count: int, is_lifted: bool
) -> None:
    """With the captions of all three."""
    ui.panel(layout.turned.inflate(10, 10), WILD_FRAME, 12, theme.VIOLET, 1)
    if not is_lifted:
        ui.card(card, layout.turned.center, CARD_WIDTH)
        ui.icon("wild", (layout.turned.right - 2, layout.turned.top + 2), 32)
    wild = wild_text(None if card is None else wild_rank(card))
    captions = (
        (layout.turned, wild, theme.SMALL_LABEL, theme.VIOLET),
        (layout.closed, say("Closed deck · {cards}", cards=closed_count), theme.SMALL, theme.MUTED),
        (layout.open, say("Open pile"), theme.SMALL, theme.MUTED),
    )
    for rect, text, style, ink in captions:
        ui.text(text, (rect.centerx, rect.bottom + 19), style, ink, room=PILE_PITCH - 2)


def _draw_look(ui: Canvas, place: FRect, card: Card, progress: float) -> None:
    """The card rises, turns over, and settles again."""
    height = eased(progress_in(progress, 0, 0.25)) - eased(progress_in(progress, 0.75, 1))
    lifted = place.move(0, -LOOK_LIFT * height)
    ui.glow(lifted, theme.VIOLET, CORNER)
    draw_burst(ui, lifted.inflate(150, 110), progress_in(progress, 0.3, 1), 20, fall=30)
    turning_card(ui, card, lifted.center, CARD_WIDTH, progress_in(progress, 0.15, 0.4))


def _draw_cut(
    ui: Canvas, layout: TableLayout, turned: Card | None, open_card: Card, cut: float
) -> None:
    if cut > 0:
        for card, rect in ((turned, layout.turned), (open_card, layout.open)):
            centre = Vector2(layout.closed.center).lerp(
                rect.center, eased(progress_in(cut, 0, 0.6))
            )
            turning_card(ui, card, centre, CARD_WIDTH, progress_in(cut, 0.3, 0.75))


def _draw_slot(ui: Canvas, state: TableState, slot: FRect, sprites: Sprites, aimed: bool) -> None:
    wins, events = bool(state.winning_cards), state.view.events
    if wins:
        _light(ui, slot, aimed)
    edge = theme.CREAM if aimed and state.awaits(Phase.DISCARD) else theme.EDGE
    ui.panel(slot, theme.WELL, CORNER, None if wins else edge, 1)
    if events and events[-1].did is Did.DECLARED:
        sprites.draw(ui, None, slot.center, CARD_WIDTH)
    else:
        ink = theme.GOLD if wins else theme.MUTED
        style = theme.Style(21, theme.SERIF)
        ui.text(say("Declare"), slot.center, style, ink, room=slot.w - 10)


def _draw_open_cards(ui: Canvas, state: TableState, layout: TableLayout, sprites: Sprites) -> None:
    view, drag, centre = state.view, state.drag, layout.open.center
    cards = view.open_pile[:-1] if drag and drag.pile is Pile.OPEN else view.open_pile
    on_top = [(card, sprites.move(ui, card, centre, CARD_WIDTH)) for card in cards[-2:]]
    _draw_heap(ui, centre, len(cards) - len(on_top), on_top, view.wild)


@reused
def _draw_heap(
    ui: Canvas, centre: Point, beneath: int, on_top: list[tuple[Card, Pose]], wild: Wild
) -> None:
    for angle in UNDER_ANGLES[:beneath]:
        ui.card(EDGE_ONLY, centre, CARD_WIDTH, angle)
    for card, pose in on_top:
        ui.card(card, pose.centre, CARD_WIDTH, zoom=pose.width / CARD_WIDTH)
        ui.wild_badge(card, wild, pose.centre, CARD_WIDTH)
