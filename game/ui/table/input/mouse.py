"""Turns the mouse into intents. A press that ends near its start is a click, even if it shook."""

from dataclasses import dataclass

from pygame import FRect, Vector2

from game.engine.actions import Draw, Pile
from game.engine.cards import Card, Cards
from game.engine.view import Phase
from game.hand.grouping import HandTarget
from game.hand.twins import breaks_a_group
from game.ui.table.dragging.aiming import drag_moved_to
from game.ui.table.dragging.drag import FACE_DOWN, AreaTarget, Drag
from game.ui.table.input import commands
from game.ui.table.input.intents import Intent, MoveAttempt, Refuse
from game.ui.table.layout import SELECTED_LIFT, TableLayout
from game.ui.table.selection import NOTHING, Selection
from game.ui.table.state import TableState
from game.words.catalogue import say

DRAG_THRESHOLD = 4
CARD_TOLERANCE, PILE_TOLERANCE, MAX_STRAY = 16, 40, 48
"""How far from its start a click may end, on a card and on a pile, and may stray on the way."""
PILE_HIT_MARGIN = 28


@dataclass
class _Press:
    at: Vector2
    click: Intent | None
    drag: Drag | None = None
    card: Card | None = None
    """The card of the hand that was pressed, if any."""
    tolerance: float = CARD_TOLERANCE
    strayed: float = 0


class Mouse:
    """Tracks the press or drag in progress."""

    def __init__(self) -> None:
        self.drag: Drag | None = None
        self._press: _Press | None = None

    def cancel(self) -> None:
        self.drag = self._press = None

    def press(self, state: TableState, layout: TableLayout, point: Vector2) -> None:
        self._press = (
            _press_in_hand(state, layout, point)
            or _press_on_piles(state, layout, point)
            or _Press(point, NOTHING)
        )

    def press_again(
        self, state: TableState, layout: TableLayout, point: Vector2, discards: bool
    ) -> None:
        """The second press of a double click. It may start a drag, but is no second click."""
        self.press(state, layout, point)
        if press := self._press:
            is_discard = discards and state.awaits(Phase.DISCARD) and press.card in state.chosen
            press.click = (
                _discard_by_double_click(state, press.card) if is_discard and press.card else None
            )

    def move(
        self, state: TableState, layout: TableLayout, point: Vector2, now: float
    ) -> Intent | None:
        """Update the drag. It is also called at rest, since a pause in a gap starts a group."""
        press = self._press
        if press is None:
            return None
        press.strayed = max(press.strayed, point.distance_to(press.at))
        if press.drag and press.strayed > DRAG_THRESHOLD:
            if press.drag.pile and (objection := state.objection(Draw(press.drag.pile))):
                self.cancel()
                return Refuse(objection)
            drag, hand = self.drag or press.drag, state.hand_layout(layout)
            self.drag = drag_moved_to(drag, point, layout, hand, state.groups, state.view, now)
        return None

    def release(
        self, state: TableState, layout: TableLayout, point: Vector2, now: float
    ) -> Intent | None:
        refused = self.move(state, layout, point, now)
        press, drag = self._press, self.drag
        self.cancel()
        if press is None or not layout.area.collidepoint(point):
            return refused
        if point.distance_to(press.at) <= press.tolerance and press.strayed <= MAX_STRAY:
            return press.click
        return _intent_of_drop(state, layout, drag) if drag else None


def _discard_by_double_click(state: TableState, card: Card) -> Intent:
    if breaks_a_group(card, state.groups, state.view.wild, state.view.rules):
        why = say("That would break a group. Press Discard if you mean it")
        return Refuse(why, Selection(frozenset([card])))
    return commands.discard(state, (card,))


def _intent_of_drop(state: TableState, layout: TableLayout, drag: Drag) -> Intent | None:
    match drag.target:
        case HandTarget() as target if drag.pile:
            return MoveAttempt(Draw(drag.pile), target, (drag.centre.x, drag.centre.y))
        case AreaTarget.HAND if drag.pile:
            return MoveAttempt(Draw(drag.pile), released_at=(drag.centre.x, drag.centre.y))
        case HandTarget() as target:
            return commands.move_cards(state, drag.cards, target)
        case AreaTarget.OPEN_PILE:
            return commands.discard(state, drag.cards)
        case AreaTarget.DECLARE_SLOT:
            return commands.declare_with(state, drag.cards)
        case AreaTarget.BETWEEN_PILE_AND_SLOT if state.awaits(Phase.DISCARD):
            return Refuse(say("Let go on the open pile to discard, or on Declare to declare"))
    if drag.pile:
        source = layout.open if drag.pile is Pile.OPEN else layout.closed
        is_put_back = source.collidepoint(drag.pointer)
        return None if is_put_back else Refuse(say("Bring the card down to your hand"))
    if state.awaits(Phase.DISCARD) and len(drag.cards) == 1:
        return Refuse(say("To discard, let go on the open pile"))
    return None


def _press_in_hand(state: TableState, table: TableLayout, point: Vector2) -> _Press | None:
    groups, selection = state.shown_groups, state.selection
    layout, lit = state.hand_layout(table), state.groups_for_new_card
    for index, (group, zone) in enumerate(zip(groups, layout.zones, strict=True)):
        adding = commands.add_new_card(state, group) if group in lit else None
        for card, rect in reversed(list(zip(group, zone.cards, strict=True))):
            shown = rect.move(0, -SELECTED_LIFT) if card in selection else rect
            if shown.union(rect).collidepoint(point):
                cards = state.chosen if card in selection else (card,)
                grip = point - shown.center + (cards.index(card) * layout.step, 0)
                return _Press(
                    point, adding or selection.clicked(card), Drag(cards, point, grip), card
                )
        if zone.rect.collidepoint(point):
            drag = Drag(group, point, point - zone.cards[0].center, by_label=True)
            return _Press(point, adding or _label_click(state, index, group), drag)
    if layout.new_group and layout.new_group.collidepoint(point):
        return _Press(point, commands.group_chosen(state), tolerance=PILE_TOLERANCE)
    return None


def _label_click(state: TableState, index: int, group: Cards) -> Intent:
    if set(state.chosen) == set(group):
        return NOTHING
    # A card that the hint or an arrow key raised is not one that the player picked to move.
    if set(state.chosen) <= set(group) or not state.selection.pinned:
        return Selection(frozenset(group))
    return commands.move_cards(state, state.chosen, HandTarget(index, len(group)))


def _press_on_piles(state: TableState, layout: TableLayout, point: Vector2) -> _Press | None:
    def is_on(rect: FRect) -> bool:
        return rect.inflate(PILE_HIT_MARGIN, PILE_HIT_MARGIN).collidepoint(point)

    def press_to_draw(card: Card, pile: Pile, rect: FRect) -> _Press:
        drag = Drag((card,), point, point - rect.center, pile)
        return _Press(point, MoveAttempt(Draw(pile)), drag, tolerance=PILE_TOLERANCE)

    if is_on(layout.closed):
        return press_to_draw(FACE_DOWN, Pile.CLOSED, layout.closed)
    if is_on(layout.open) and state.awaits(Phase.DISCARD):
        return _Press(point, commands.discard(state), tolerance=PILE_TOLERANCE)
    if is_on(layout.open) and state.view.open_pile:
        return press_to_draw(state.view.open_pile[-1], Pile.OPEN, layout.open)
    if is_on(layout.slot):
        return _Press(point, commands.declare(state), tolerance=PILE_TOLERANCE)
    if is_on(layout.turned) and state.view.turned is None:
        why = say("End a turn with a pure sequence, and that card turns over")
        return _Press(point, Refuse(why))
    if is_on(layout.turned):
        return _Press(point, Refuse(say("That card shows the wild rank, and cannot be taken")))
    return None
