"""One drag: what is held, and where it would land."""

from dataclasses import dataclass, replace
from enum import Enum

from pygame import Vector2

from game.engine.actions import Pile
from game.engine.cards import JOKER, Card, Cards, Grouping
from game.play.hand import Place, closed_up, group_of, inserted
from game.ui.table.layout import ZONE_PADDING, HandLayout, TableLayout, hand_layout

FACE_DOWN = Card(JOKER + 7)
"""Stands for the top of the closed deck until it is drawn. No pack has an eighth joker."""
TARGET_SLACK = 36


class Target(Enum):
    OPEN_PILE = "open pile"
    DECLARE_SLOT = "declare slot"


@dataclass(frozen=True)
class Drag:
    cards: Cards
    pointer: Vector2
    grip: Vector2
    """From the middle of the first card to the pointer."""
    pile: Pile | None = None
    by_label: bool = False
    parted: Place | None = None
    """Where the hand holds a gap open."""
    target: Place | Target | None = None

    def shown(self, groups: Grouping) -> Grouping:
        """The hand as it is laid out during the drag, with the held cards in their gap."""
        if self.parted is None:
            return groups
        preview = inserted(groups, self.cards, self.parted)
        return closed_up(preview) if self.by_label else preview

    def lands_in(self, shown_group: Cards) -> bool:
        return (
            self.target is not None and self.target == self.parted and self.cards[0] in shown_group
        )

    def moved_to(self, pointer: Vector2, table: TableLayout, groups: Grouping) -> "Drag":
        drag = replace(self, pointer=pointer)
        if pointer.y <= table.status.bottom:
            return replace(drag, target=None if self.pile else drag._pile_under(table))
        if self.by_label:
            place = drag._place_for_group(table, groups)
            return replace(drag, parted=place, target=place)
        place = drag._place_in(hand_layout(table, list(map(len, self.shown(groups)))), groups)
        return replace(drag, parted=self.parted if place.position is None else place, target=place)

    def _pile_under(self, table: TableLayout) -> Target | None:
        targets = {Target.OPEN_PILE: table.open, Target.DECLARE_SLOT: table.slot}
        for point in (self.pointer, self.pointer - self.grip):
            for target, rect in targets.items():
                if rect.inflate(TARGET_SLACK, 2 * TARGET_SLACK).collidepoint(point):
                    return target
        return None

    def _place_in(self, layout: HandLayout, groups: Grouping) -> Place:
        # Aiming at the zones as they are shown, gap and all, keeps the target from flickering.
        for index, zone in enumerate(layout.zones):
            if self.pointer.x < zone.rect.left:
                return Place(index)
            if self.pointer.x <= zone.rect.right:
                first = zone.rect.left + ZONE_PADDING + layout.card_width / 2
                slot = round((self.pointer.x - self.grip.x - first) / layout.step)
                staying = sum(card not in self.cards for card in groups[index])
                return Place(index, min(max(slot, 0), staying))
        return Place(len(layout.zones))

    def _place_for_group(self, table: TableLayout, groups: Grouping) -> Place:
        zones = hand_layout(table, list(map(len, groups))).zones
        own = group_of(groups, self.cards[0])
        passed = sum(zone.rect.centerx < self.pointer.x for zone in zones)
        return Place(
            own if zones[own].rect.left <= self.pointer.x <= zones[own].rect.right else passed
        )
