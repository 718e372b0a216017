"""The one selection, which the mouse, the keyboard and the hint share. Its cards are raised."""

from msgspec import Struct

from game.engine.cards import Card


class Selection(Struct, frozen=True):
    pinned: frozenset[Card] = frozenset()
    """Chosen by a click or by Space, and raised until they are let go."""
    cursor: Card | None = None
    """Chosen by an arrow key, a draw or the hint, and raised until another is."""

    def __contains__(self, card: Card) -> bool:
        return card == self.cursor or card in self.pinned

    def __bool__(self) -> bool:
        return bool(self.pinned) or self.cursor is not None

    def clicked(self, card: Card) -> "Selection":
        return Selection(self.pinned ^ {card})


NOTHING = Selection()
