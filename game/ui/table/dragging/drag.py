"""One drag: what is held, and where it would land. The zones stay where they are throughout."""

from dataclasses import dataclass, replace
from enum import Enum
from itertools import pairwise

from pygame import Vector2

from game.engine.actions import Pile
from game.engine.cards import JOKER, Card, Cards, Grouping
from game.engine.groups import Kind, kind_of
from game.engine.view import View
from game.hand.grouping import HandTarget, group_of
from game.ui.kit.canvas import box
from game.ui.table.layout import PILE_PITCH, HandLayout, TableLayout, hand_layout

FACE_DOWN = Card(JOKER + 7)
"""Stands for the top of the closed deck until it is drawn. No pack has an eighth joker."""
GAP_REACH, PAUSE_SECONDS = 11, 0.6
"""A pointer that rests so near the middle of a gap, for so long, starts a group there."""
PILE_SLACK = 70


class AreaTarget(Enum):
    OPEN_PILE = "open pile"
    DECLARE_SLOT = "declare slot"
    HAND = "hand"
    """From a pile, to wherever a drawn card arrives by itself."""


@dataclass(frozen=True)
class Drag:
    cards: Cards
    pointer: Vector2
    grip: Vector2
    """From the middle of the first card to the pointer."""
    pile: Pile | None = None
    by_label: bool = False
    target: HandTarget | AreaTarget | None = None
    over_gap: tuple[int, float] | None = None
    """The group that the gap under the pointer precedes, and since when the pointer is there."""

    @property
    def centre(self) -> Vector2:
        return self.pointer - self.grip

    def aimed(
        self, pointer: Vector2, table: TableLayout, groups: Grouping, view: View, now: float
    ) -> "Drag":
        drag = replace(self, pointer=pointer, over_gap=None)
        hand = hand_layout(table, list(map(len, groups)))
        top = hand.zones[0].rect.top
        card = box(drag.centre, *hand.zones[0].cards[0].size)
        lies_on_a_pile = card.bottom < top and card.collidelist([table.open, table.slot]) >= 0
        if pointer.y < top - card.h / 2 or lies_on_a_pile:
            is_brought_down = pointer.y > table.closed.bottom + PILE_SLACK / 4
            drawn = AreaTarget.HAND if is_brought_down else None
            return replace(drag, target=drawn if self.pile else drag._pile_under(table))
        if self.by_label:
            return replace(drag, target=drag._place_for_group(hand, groups))
        if table.main_button.collidepoint(pointer):
            return replace(drag, target=AreaTarget.HAND if self.pile else AreaTarget.OPEN_PILE)
        if drag._is_over_new_group(hand):
            return replace(drag, target=HandTarget(len(groups)))
        if pointer.y >= top and (gap := _gap_at(hand, pointer.x)):
            since = self.over_gap[1] if self.over_gap and self.over_gap[0] == gap else now
            drag = replace(drag, over_gap=(gap, since))
            if now - since >= PAUSE_SECONDS:
                return replace(drag, target=HandTarget(gap))
        place = drag._place_in_nearest(hand, groups)
        if self.pile and pointer.y < top and self._would_spoil(groups[place.group], view):
            return replace(drag, target=AreaTarget.HAND)
        return replace(drag, target=place)

    def _would_spoil(self, group: Cards, view: View) -> bool:
        def is_finished(cards: Cards) -> bool:
            return kind_of(cards, view.wild, view.rules) is not Kind.LOOSE

        stays_whole = self.pile is Pile.OPEN and is_finished(group + self.cards)
        return is_finished(group) and not stays_whole

    def _is_over_new_group(self, hand: HandLayout) -> bool:
        """Or the card is, once the pointer is more than half a card from the last group."""
        if hand.new_group is None:
            return False
        is_clear = self.pointer.x > hand.zones[-1].rect.right + hand.card_width / 2
        reach = self.centre.x + hand.card_width / 2 if is_clear else self.pointer.x
        return max(reach, self.pointer.x) >= hand.new_group.left

    def _pile_under(self, table: TableLayout) -> AreaTarget | None:
        """A declaration has to be meant, so the open pile gets all the doubtful ground."""
        slot = table.slot.inflate(PILE_SLACK, 2 * PILE_SLACK).move(PILE_SLACK / 2, 0)
        if slot.collidepoint(self.pointer) and self.centre.x > slot.left:
            return AreaTarget.DECLARE_SLOT
        near = table.open.inflate(PILE_PITCH - table.open.w + PILE_SLACK, 2 * PILE_SLACK)
        hit = near.collidepoint(self.pointer) or near.collidepoint(self.centre)
        return AreaTarget.OPEN_PILE if hit else None

    def _place_in_nearest(self, hand: HandLayout, groups: Grouping) -> HandTarget:
        def away(index: int) -> float:
            rect = hand.zones[index].rect
            return max(rect.left - self.pointer.x, self.pointer.x - rect.right)

        index = min(range(len(groups)), key=away)
        rects, group = hand.zones[index].cards, groups[index]
        staying = sum(card not in self.cards for card in group)
        steps = (self.centre.x - rects[0].centerx) / hand.step
        position = round(steps) if staying < len(group) else int(steps + 1)
        return HandTarget(index, min(max(position, 0), staying))

    def _place_for_group(self, hand: HandLayout, groups: Grouping) -> HandTarget:
        own = group_of(groups, self.cards[0])
        if hand.zones[own].rect.left <= self.pointer.x <= hand.zones[own].rect.right:
            return HandTarget(own)
        return HandTarget(sum(zone.rect.centerx < self.pointer.x for zone in hand.zones))


def _gap_at(hand: HandLayout, x: float) -> int | None:
    for index, (left, right) in enumerate(pairwise(hand.zones), start=1):
        if abs((left.rect.right + right.rect.left) / 2 - x) <= GAP_REACH:
            return index
    return None
