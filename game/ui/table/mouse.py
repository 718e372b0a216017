"""The mouse at the table. A press becomes a click, or a drag once it has moved a little."""

from typing import NamedTuple

from pygame import FRect, Vector2

from game.engine.actions import Draw, Pile
from game.engine.cards import Card, Cards
from game.engine.view import Phase
from game.play.hand import Place
from game.ui.table import commands
from game.ui.table.drag import FACE_DOWN, Drag, Target
from game.ui.table.intents import Attempt, Intent, Refuse, Select
from game.ui.table.layout import LIFT, TableLayout, hand_layout
from game.ui.table.state import TableState

DRAG_THRESHOLD = 4


class _Press(NamedTuple):
    at: Vector2
    click: Intent
    drag: Drag | None = None


class Mouse:
    """Remembers only the gesture under way."""

    def __init__(self) -> None:
        self.drag: Drag | None = None
        self._press: _Press | None = None

    def cancel(self) -> None:
        self.drag = self._press = None

    def press(self, state: TableState, layout: TableLayout, point: Vector2) -> None:
        self._press = (
            _press_in_hand(state, layout, point)
            or _press_on_piles(state, layout, point)
            or _Press(point, Select(frozenset()))
        )

    def move(self, state: TableState, layout: TableLayout, point: Vector2) -> Intent | None:
        press = self._press
        if press and press.drag and point.distance_to(press.at) > DRAG_THRESHOLD:
            self._press = None
            if press.drag.pile and (objection := state.objection(Draw(press.drag.pile))):
                return Refuse(objection)
            self.drag = press.drag
        if self.drag and point != self.drag.pointer:
            self.drag = self.drag.moved_to(point, layout, state.groups)
        return None

    def release(self, state: TableState, layout: TableLayout, point: Vector2) -> Intent | None:
        refused = self.move(state, layout, point)
        press, drag = self._press, self.drag
        self.cancel()
        if refused or not layout.area.collidepoint(point):
            return refused
        if drag:
            return _dropped(state, drag)
        return press.click if press else None


def _dropped(state: TableState, drag: Drag) -> Intent | None:
    match drag.target:
        case Place() as place if drag.pile:
            x, y = drag.pointer - drag.grip
            return Attempt(Draw(drag.pile), place, (x, y))
        case Place() as place:
            return commands.move_cards(state, drag.cards, place)
        case Target.OPEN_PILE:
            return commands.discard(state, drag.cards)
        case Target.DECLARE_SLOT:
            return commands.declare(state, drag.cards)
    return None


def _press_in_hand(state: TableState, table: TableLayout, point: Vector2) -> _Press | None:
    layout = hand_layout(table, list(map(len, state.groups)))
    for index, (group, zone) in enumerate(zip(state.groups, layout.zones, strict=True)):
        for card, rect in reversed(list(zip(group, zone.cards, strict=True))):
            shown = rect.move(0, -LIFT) if card in state.selected else rect
            if shown.union(rect).collidepoint(point):
                cards = state.selection if card in state.selected else (card,)
                grip = point - shown.center + (cards.index(card) * layout.step, 0)
                return _Press(point, Select(state.selected ^ {card}), Drag(cards, point, grip))
        if zone.rect.collidepoint(point):
            drag = Drag(group, point, point - zone.cards[0].center, by_label=True)
            return _Press(point, _label_click(state, index, group), drag)
    if layout.new_group and layout.new_group.collidepoint(point):
        return _Press(point, commands.group_chosen(state))
    return None


def _label_click(state: TableState, index: int, group: Cards) -> Intent:
    if not state.selected or state.selected == set(group):
        return Select(state.selected ^ set(group))
    return commands.move_cards(state, state.selection, Place(index, len(group)))


def _press_on_piles(state: TableState, layout: TableLayout, point: Vector2) -> _Press | None:
    view = state.view

    def lifting(card: Card, pile: Pile, rect: FRect) -> Drag:
        return Drag((card,), point, point - rect.center, pile)

    if layout.closed.collidepoint(point):
        drag = lifting(FACE_DOWN, Pile.CLOSED, layout.closed)
        return _Press(point, Attempt(Draw(Pile.CLOSED)), drag)
    if layout.open.collidepoint(point):
        if state.selected and state.my_turn and view.phase is Phase.DISCARD:
            return _Press(point, commands.discard(state))
        top = lifting(view.open_pile[-1], Pile.OPEN, layout.open) if view.open_pile else None
        return _Press(point, Attempt(Draw(Pile.OPEN)), top)
    if layout.slot.collidepoint(point):
        return _Press(point, commands.declare(state))
    return None
