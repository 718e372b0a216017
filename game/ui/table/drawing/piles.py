"""Draws the middle of the table: the wild card, both piles and the Declare slot."""

from msgspec.structs import replace
from pygame import FRect, Vector2
from pygame.typing import Point

from game.engine.actions import Draw, Pile
from game.engine.cards import Card, Wild
from game.engine.view import Did, Phase
from game.ui.kit import theme
from game.ui.kit.art import CARD_WIDTH
from game.ui.kit.canvas import Canvas
from game.ui.kit.confetti import draw_burst
from game.ui.kit.easing import eased, progress_in
from game.ui.kit.reuse import redrawn_in_turn, reused
from game.ui.kit.widgets import key_mark
from game.ui.outline.left_out import left_out_of_the_outline
from game.ui.table.dragging.drag import AreaTarget
from game.ui.table.drawing.own_hand.selection_button import has_selection_button
from game.ui.table.drawing.shapes import draw_tag, draw_turning_card
from game.ui.table.input.keyboard import DRAW_KEYS
from game.ui.table.large_layout import LARGE_PILE_PITCH
from game.ui.table.layout import PILE_PITCH, TableLayout
from game.ui.table.sprites import CardPose, Sprites
from game.ui.table.state import TableState
from game.words.cards import wild_text
from game.words.catalogue import say

BURIED_ANGLES = (5, -4)
BURIED_CARD = Card.of(2, 0)
"""The face of every buried open card. Only edges show, and rotating each is slow at 4K."""
WILD_FRAME_FILL = (110, 60, 190)
CORNER_RADIUS, REVEAL_LIFT = 8, 34


@left_out_of_the_outline
def draw_piles(ui: Canvas, state: TableState, layout: TableLayout, sprites: Sprites) -> None:
    view, drag, reveal = state.view, state.drag, state.effects.reveal
    moment = state.moment and state.moment.for_the_seats()
    aiming = replace(state, drag=drag and drag.without_pointer(), moment=moment)
    _draw_lights(ui, layout, _piles_to_light(state))
    _draw_places(ui, aiming, layout, sprites)
    if state.opening:
        _draw_cut(ui, layout, view.turned, view.open_pile[-1], state.opening.wild_card_progress)
        return
    if reveal and view.turned:
        _draw_reveal(ui, layout.turned, view.turned, reveal.progress)
    _draw_open_cards(ui, state, layout, sprites)
    if state.advice or ui.shows_keys:
        _draw_marks(ui, state, layout)


def _piles_to_light(state: TableState) -> list[Pile]:
    hinted = state.advice.move if state.advice else None
    return [pile for pile in Pile if state.can_draw(pile) and hinted in (None, Draw(pile))]


@redrawn_in_turn
def _draw_lights(ui: Canvas, layout: TableLayout, piles: list[Pile]) -> None:
    for pile in piles:
        _draw_highlight(ui, _rect_of(pile, layout), aimed=False)


@reused
def _draw_places(ui: Canvas, state: TableState, layout: TableLayout, sprites: Sprites) -> None:
    view, aim = state.view, state.drag.target if state.drag else None
    in_hand = state.drag.cards if state.drag else state.chosen
    throwing = len(in_hand) == 1 and not state.win
    if state.awaits(Phase.DISCARD) and (throwing or aim is AreaTarget.OPEN_PILE):
        _draw_highlight(ui, layout.open, aim is AreaTarget.OPEN_PILE)

    _draw_deck(ui, layout, layers=min((view.closed_count + 7) // 8, 3))
    _draw_declare_slot(ui, state, layout.slot, sprites, aim is AreaTarget.DECLARE_SLOT)
    if state.opening:
        return
    _draw_wild_card(ui, layout, view.turned, is_lifted=state.effects.reveal is not None)
    if ui.is_large:
        _draw_large_captions(ui, layout, view.wild, view.closed_count)
    elif not (state.advice and has_selection_button(state) and not state.effects.toast):
        _draw_captions(ui, layout.closed.bottom + 19, layout, view.wild, view.closed_count)
    elif (y := layout.closed.top - 19) > max(
        s.row_y for s in layout.seats.values() if not s.at_side
    ) + 20:
        _draw_captions(ui, y, layout, view.wild, view.closed_count)  # The hint lies below.


def _draw_marks(ui: Canvas, state: TableState, layout: TableLayout) -> None:
    for key, pile in DRAW_KEYS.items():
        rect = _rect_of(pile, layout)
        if state.advice and state.advice.move == Draw(pile):
            draw_tag(ui, (rect.centerx, rect.top - 8), say("Hint"))
        if state.can_draw(pile):
            key_mark(ui, rect.topright, key)


def _rect_of(pile: Pile, layout: TableLayout) -> FRect:
    return layout.closed if pile is Pile.CLOSED else layout.open


def preload_piles(ui: Canvas, layout: TableLayout) -> None:
    _draw_wild_card(ui, layout, None, is_lifted=False)
    for aimed, angle in zip((False, True), BURIED_ANGLES, strict=True):
        _draw_highlight(ui, layout.open, aimed)
        ui.card(BURIED_CARD, layout.open.center, CARD_WIDTH, angle)


def _draw_highlight(ui: Canvas, rect: FRect, aimed: bool) -> None:
    lit = rect.inflate(20, 20) if aimed else rect.inflate(12, 12)
    ui.glow(lit, theme.GOLD_GLOW, 14)
    ui.panel(lit, theme.GOLD_WASH, 14, theme.GOLD, 4 if aimed else 2)


@reused
def _draw_deck(ui: Canvas, layout: TableLayout, layers: int) -> None:
    for rect in (layout.turned, layout.closed, layout.open):
        ui.panel(rect, theme.WELL, CORNER_RADIUS, theme.EDGE, 1)
    for depth in range(layers, 0, -1):
        ui.card(None, layout.closed.move(2 * depth - 2, 2 * depth - 2).center, CARD_WIDTH)


@reused
def _draw_wild_card(ui: Canvas, layout: TableLayout, card: Card | None, is_lifted: bool) -> None:
    ui.panel(layout.turned.inflate(10, 10), WILD_FRAME_FILL, 12, theme.VIOLET, 1)
    if not is_lifted:
        ui.card(card, layout.turned.center, CARD_WIDTH)
        ui.icon("wild", (layout.turned.right - 2, layout.turned.top + 8), 32)


@redrawn_in_turn
def _draw_captions(
    ui: Canvas, y: float, layout: TableLayout, wild: Wild, closed_count: int
) -> None:
    captions = (
        (layout.turned, wild_text(wild), theme.SMALL_LABEL, theme.VIOLET),
        (layout.closed, say("Closed deck · {cards}", cards=closed_count), theme.SMALL, theme.MUTED),
        (layout.open, say("Open pile"), theme.SMALL, theme.MUTED),
    )
    for rect, text, style, ink in captions:
        ui.text(text, (rect.centerx, y), style, ink, room=PILE_PITCH - 10)


@reused
def _draw_large_captions(ui: Canvas, layout: TableLayout, wild: Wild, closed_count: int) -> None:
    draw_tag(ui, (layout.closed.centerx, layout.closed.bottom - 24), str(closed_count), theme.CREAM)
    captions = wild_text(wild), say("Closed deck"), say("Open pile"), say("Declare")
    piles = layout.turned, layout.closed, layout.open, layout.slot
    for rect, text in zip(piles, captions, strict=True):
        room = LARGE_PILE_PITCH - 6
        y = rect.bottom + 6 + ui.height_of(text, room, theme.TINY) / 2
        ui.centred_lines(text, (rect.centerx, y), room, theme.TINY)


def _draw_reveal(ui: Canvas, rect: FRect, card: Card, progress: float) -> None:
    """Draw the closed joker as it rises, turns face up, and settles again."""
    height = eased(progress_in(progress, 0, 0.25)) - eased(progress_in(progress, 0.75, 1))
    lifted = rect.move(0, -REVEAL_LIFT * height)
    ui.glow(lifted, theme.VIOLET, CORNER_RADIUS)
    draw_burst(ui, lifted.inflate(150, 110), progress_in(progress, 0.3, 1), 20)
    draw_turning_card(ui, card, lifted.center, CARD_WIDTH, progress_in(progress, 0.15, 0.4))


def _draw_cut(
    ui: Canvas, layout: TableLayout, turned: Card | None, open_card: Card, cut: float
) -> None:
    if cut > 0:
        travelled = eased(progress_in(cut, 0, 0.6))
        for card, rect in ((turned, layout.turned), (open_card, layout.open)):
            centre = Vector2(layout.closed.center).lerp(rect.center, travelled)
            draw_turning_card(ui, card, centre, CARD_WIDTH, progress_in(cut, 0.3, 0.75))


def _draw_declare_slot(
    ui: Canvas, state: TableState, slot: FRect, sprites: Sprites, aimed: bool
) -> None:
    wins, events = state.win is not None, state.view.events
    if wins:
        _draw_highlight(ui, slot, aimed)
    edge = theme.CREAM if aimed and state.awaits(Phase.DISCARD) else theme.EDGE
    is_filled = bool(events) and events[-1].did is Did.DECLARED
    _draw_empty_slot(ui, slot, None if wins else edge, not (is_filled or ui.is_large))
    if is_filled:
        sprites.draw(ui, None, slot.center, CARD_WIDTH)


@reused
def _draw_empty_slot(ui: Canvas, slot: FRect, edge: theme.Colour | None, is_named: bool) -> None:
    """A slot with no edge is lit, and has its name in gold."""
    ui.panel(slot, theme.WELL, CORNER_RADIUS, edge, 1)
    if is_named:
        ink, style = theme.MUTED if edge else theme.GOLD, theme.Style(21, theme.SERIF)
        ui.text(say("Declare"), slot.center, style, ink, room=slot.w - 10)


def _draw_open_cards(ui: Canvas, state: TableState, layout: TableLayout, sprites: Sprites) -> None:
    view, drag, centre = state.view, state.drag, layout.open.center
    cards = view.open_pile[:-1] if drag and drag.pile is Pile.OPEN else view.open_pile
    on_top = [(card, sprites.move(ui, card, centre, CARD_WIDTH)) for card in cards[-2:]]
    _draw_heap(ui, centre, len(cards) - len(on_top), on_top, view.wild)


@reused
def _draw_heap(
    ui: Canvas, centre: Point, beneath: int, on_top: list[tuple[Card, CardPose]], wild: Wild
) -> None:
    for angle in BURIED_ANGLES[:beneath]:
        ui.card(BURIED_CARD, centre, CARD_WIDTH, angle)
    for card, pose in on_top:
        ui.card(card, pose.centre, CARD_WIDTH, zoom=pose.width / CARD_WIDTH)
        ui.wild_badge(card, wild, pose.centre, CARD_WIDTH)
