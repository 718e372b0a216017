"""The mouse at the table. A press that ends near where it began is a click, however it shook."""

from dataclasses import dataclass

from pygame import FRect, Vector2

from game.engine.actions import Draw, Pile
from game.engine.cards import Card, Cards
from game.engine.view import Phase
from game.hand.grouping import HandTarget
from game.hand.twins import breaks_a_group
from game.ui.table.dragging.drag import FACE_DOWN, AreaTarget, Drag
from game.ui.table.input import commands
from game.ui.table.input.intents import Attempt, Intent, Refuse
from game.ui.table.layout import LIFT, TableLayout, hand_layout
from game.ui.table.selection import NOTHING, Selection
from game.ui.table.state import TableState
from game.words.catalogue import say

DRAG_THRESHOLD = 4
SLIP, PILE_SLIP, WANDER = 16, 40, 48
"""How far from its start a click may end, on a card and on a pile, and how far it may stray."""
DOUBLE_CLICK_SECONDS = 0.4
PILE_REACH = 28


@dataclass
class _Press:
    at: Vector2
    click: Intent
    drag: Drag | None = None
    on: Card | Pile | None = None
    slip: float = SLIP
    strayed: float = 0


class Mouse:
    """Remembers only the gesture under way, and the last click."""

    def __init__(self) -> None:
        self.drag: Drag | None = None
        self._press: _Press | None = None
        self._last_click: tuple[Card | Pile | None, float] = None, 0

    def cancel(self) -> None:
        self.drag = self._press = None

    def press(self, state: TableState, layout: TableLayout, point: Vector2) -> None:
        self._press = (
            _press_in_hand(state, layout, point)
            or _press_on_piles(state, layout, point)
            or _Press(point, NOTHING)
        )

    def move(
        self, state: TableState, layout: TableLayout, point: Vector2, now: float
    ) -> Intent | None:
        """Also called with the pointer at rest, since a pause means something."""
        press = self._press
        if press is None:
            return None
        press.strayed = max(press.strayed, point.distance_to(press.at))
        if press.drag and press.strayed > DRAG_THRESHOLD:
            if press.drag.pile and (objection := state.objection(Draw(press.drag.pile))):
                self.cancel()
                return Refuse(objection)
            self.drag = (self.drag or press.drag).aimed(
                point, layout, state.groups, state.view, now
            )
        return None

    def release(
        self, state: TableState, layout: TableLayout, point: Vector2, now: float
    ) -> Intent | None:
        refused = self.move(state, layout, point, now)
        press, drag = self._press, self.drag
        self.cancel()
        if press is None or not layout.area.collidepoint(point):
            return refused
        if point.distance_to(press.at) <= press.slip and press.strayed <= WANDER:
            return self._clicked(state, press, now)
        return _dropped(state, layout, drag) if drag else None

    def _clicked(self, state: TableState, press: _Press, now: float) -> Intent | None:
        (last, then), self._last_click = self._last_click, (press.on, now)
        if press.on is None or press.on != last or now - then >= DOUBLE_CLICK_SECONDS:
            return press.click
        if isinstance(press.on, Pile):
            return None  # the first click has drawn, or discarded
        if not state.awaits(Phase.DISCARD):
            return press.click
        self._last_click = None, 0
        if breaks_a_group(press.on, state.groups, state.view.wild, state.view.rules):
            why = say("That would break a group. Press Discard if you mean it")
            return Refuse(why, Selection(frozenset([press.on])))
        return commands.discard(state, (press.on,))


def _dropped(state: TableState, layout: TableLayout, drag: Drag) -> Intent | None:
    match drag.target:
        case HandTarget() as place if drag.pile:
            return Attempt(Draw(drag.pile), place, (drag.centre.x, drag.centre.y))
        case AreaTarget.HAND if drag.pile:
            return Attempt(Draw(drag.pile), let_go=(drag.centre.x, drag.centre.y))
        case HandTarget() as place:
            return commands.move_cards(state, drag.cards, place)
        case AreaTarget.OPEN_PILE:
            return commands.discard(state, drag.cards)
        case AreaTarget.DECLARE_SLOT:
            return commands.declare_with(state, drag.cards)
    if drag.pile:
        put_back = (layout.open if drag.pile is Pile.OPEN else layout.closed).collidepoint
        return None if put_back(drag.pointer) else Refuse(say("Bring the card down to your hand"))
    if state.awaits(Phase.DISCARD) and len(drag.cards) == 1:
        return Refuse(say("To discard, let go on the open pile"))
    return None


def _press_in_hand(state: TableState, table: TableLayout, point: Vector2) -> _Press | None:
    groups, selection = state.shown_groups, state.selection
    layout = hand_layout(table, list(map(len, groups)))
    for index, (group, zone) in enumerate(zip(groups, layout.zones, strict=True)):
        for card, rect in reversed(list(zip(group, zone.cards, strict=True))):
            shown = rect.move(0, -LIFT) if card in selection else rect
            if shown.union(rect).collidepoint(point):
                cards = state.chosen if card in selection else (card,)
                grip = point - shown.center + (cards.index(card) * layout.step, 0)
                return _Press(point, selection.clicked(card), Drag(cards, point, grip), card)
        if zone.rect.collidepoint(point):
            drag = Drag(group, point, point - zone.cards[0].center, by_label=True)
            return _Press(point, _label_click(state, index, group), drag)
    if layout.new_group and layout.new_group.collidepoint(point):
        return _Press(point, commands.group_chosen(state), slip=PILE_SLIP)
    return None


def _label_click(state: TableState, index: int, group: Cards) -> Intent:
    if set(state.chosen) == set(group):
        return NOTHING
    if set(state.chosen) <= set(group):
        return Selection(frozenset(group))
    return commands.move_cards(state, state.chosen, HandTarget(index, len(group)))


def _press_on_piles(state: TableState, layout: TableLayout, point: Vector2) -> _Press | None:
    def is_on(rect: FRect) -> bool:
        return rect.inflate(PILE_REACH, PILE_REACH).collidepoint(point)

    def drawing(card: Card, pile: Pile, rect: FRect) -> _Press:
        drag = Drag((card,), point, point - rect.center, pile)
        return _Press(point, Attempt(Draw(pile)), drag, pile, PILE_SLIP)

    if is_on(layout.closed):
        return drawing(FACE_DOWN, Pile.CLOSED, layout.closed)
    if is_on(layout.open) and state.awaits(Phase.DISCARD):
        return _Press(point, commands.discard(state), on=Pile.OPEN, slip=PILE_SLIP)
    if is_on(layout.open) and state.view.open_pile:
        return drawing(state.view.open_pile[-1], Pile.OPEN, layout.open)
    if is_on(layout.slot):
        return _Press(point, commands.declare(state), slip=PILE_SLIP)
    if is_on(layout.turned) and state.view.turned is None:
        return _Press(
            point, Refuse(say("End a turn with a pure sequence, and that card turns over"))
        )
    if is_on(layout.turned):
        return _Press(point, Refuse(say("That card shows the wild rank, and cannot be taken")))
    return None
