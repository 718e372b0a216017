"""The mouse at the table. A press becomes a click, or a drag once it has moved a little."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect, Vector2

from game.engine.actions import Draw, Pile
from game.engine.cards import Card, Cards
from game.engine.legality import refusal
from game.engine.view import Phase
from game.play.hand import Place
from game.ui.table.drag import FACE_DOWN, Drag, Target
from game.words.refusals import refusal_text

if TYPE_CHECKING:
    from game.ui.table.scene import Table

DRAG_THRESHOLD = 4
LIFT = 18


@dataclass
class _Press:
    at: Vector2
    click: Callable[[], object]
    drag: Drag | None = None


class Gestures:
    def __init__(self, table: "Table") -> None:
        self.table = table
        self.drag: Drag | None = None
        self._press: _Press | None = None

    def cancel(self) -> None:
        self.drag = self._press = None

    def press(self, point: Vector2) -> None:
        self._press = (
            self._press_in_hand(point)
            or self._press_on_piles(point)
            or _Press(point, self.table.grouper.selected.clear)
        )

    def move(self, point: Vector2) -> None:
        press, live = self._press, self.table.live
        if press and press.drag and point.distance_to(press.at) > DRAG_THRESHOLD:
            self._press = None
            if press.drag.pile and (reason := refusal(live.view, Draw(press.drag.pile))):
                self.table.say(refusal_text(reason))
                return
            self.drag = press.drag
            self.table.app.sound("pick_up")
        if self.drag and point != self.drag.pointer:
            self.drag.pointer = point
            self.drag.aim(self.table.layout, live.hand.groups)

    def release(self, point: Vector2) -> None:
        self.move(point)
        press, drag = self._press, self.drag
        self.cancel()
        if not self.table.layout.area.collidepoint(point):
            return
        if drag:
            self._drop(drag)
        elif press:
            press.click()

    def _drop(self, drag: Drag) -> None:
        table = self.table
        match drag.target:
            case Place() as place if drag.pile:
                table.draw_from(drag.pile, place, drag.pointer - drag.grip)
            case Place() as place:
                table.grouper.move_cards(drag.cards, place)
            case Target.OPEN_PILE:
                table.discard(drag.cards)
            case Target.DECLARE_SLOT:
                table.declare(drag.cards)

    def _press_in_hand(self, point: Vector2) -> _Press | None:
        table = self.table
        groups, layout = table.live.hand.groups, table.hand_layout
        for index, (group, zone) in enumerate(zip(groups, layout.zones, strict=True)):
            for card, rect in reversed(list(zip(group, zone.cards, strict=True))):
                shown = rect.move(0, -LIFT) if card in table.grouper.selected else rect
                if shown.union(rect).collidepoint(point):
                    cards = table.grouper.selection if card in table.grouper.selected else (card,)
                    grip = point - shown.center + (cards.index(card) * layout.step, 0)
                    return _Press(
                        point, partial(table.grouper.toggle, card), Drag(cards, point, grip)
                    )
            if zone.rect.collidepoint(point):
                drag = Drag(group, point, point - zone.cards[0].center, by_label=True)
                return _Press(point, partial(self._click_label, index, group), drag)
        if layout.new_group and layout.new_group.collidepoint(point):
            return _Press(point, table.grouper.group_chosen)
        return None

    def _click_label(self, index: int, group: Cards) -> None:
        table = self.table
        if not table.grouper.selected or table.grouper.selected == set(group):
            table.grouper.selected ^= set(group)
        else:
            table.grouper.move_cards(table.grouper.selection, Place(index, len(group)))

    def _press_on_piles(self, point: Vector2) -> _Press | None:
        table = self.table
        layout, view = table.layout, table.live.view

        def lifting(card: Card, pile: Pile, rect: FRect) -> Drag:
            return Drag((card,), point, point - rect.center, pile)

        if layout.closed.collidepoint(point):
            drag = lifting(FACE_DOWN, Pile.CLOSED, layout.closed)
            return _Press(point, partial(table.draw_from, Pile.CLOSED), drag)
        if layout.open.collidepoint(point):
            if table.grouper.selected and table.live.my_turn and view.phase is Phase.DISCARD:
                return _Press(point, table.discard)
            top = lifting(view.open_pile[-1], Pile.OPEN, layout.open) if view.open_pile else None
            return _Press(point, partial(table.draw_from, Pile.OPEN), top)
        if layout.slot.collidepoint(point):
            return _Press(point, table.declare)
        return None
