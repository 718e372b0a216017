"""A drag in progress, as a value: the cards that are held, the pointer and the target."""

from enum import Enum

from msgspec import Struct
from msgspec.structs import replace
from pygame import Vector2

from game.engine.actions import Pile
from game.engine.cards import JOKER, Card, Cards
from game.hand.grouping import HandTarget

FACE_DOWN = Card(JOKER + 7)
"""Stands for the top card of the closed deck until it is drawn. No pack has an eighth joker."""


class AreaTarget(Enum):
    OPEN_PILE = "open pile"
    DECLARE_SLOT = "declare slot"
    BETWEEN_PILE_AND_SLOT = "between the pile and the slot"
    HAND = "hand"
    """The card is drawn from its pile, and goes wherever a drawn card goes by default."""


class Drag(Struct, frozen=True):
    cards: Cards
    pointer: Vector2
    grip: Vector2
    """The offset from the centre of the first held card to the pointer."""
    pile: Pile | None = None
    by_label: bool = False
    target: HandTarget | AreaTarget | None = None
    over_gap: tuple[int, float] | None = None
    """The index of the group after the gap under the pointer, and when the pointer got there."""

    @property
    def centre(self) -> Vector2:
        return self.pointer - self.grip

    def without_pointer(self) -> "Drag":
        """The same for as long as the cards are aimed at one target."""
        return replace(self, pointer=self.grip, over_gap=None)
