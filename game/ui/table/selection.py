"""The selected cards, which are drawn raised. The mouse, the keyboard and the hint share them."""

from msgspec import Struct

from game.engine.cards import Card


class Selection(Struct, frozen=True):
    pinned: frozenset[Card] = frozenset()
    """The cards selected by a click or by Space, which stay selected as the cursor moves."""
    cursor: Card | None = None
    """The one card selected by an arrow key, a draw or the hint, until another replaces it."""
    is_by_group: bool = False
    """Whether the cursor came by a step of a whole group, so that speech reads all of it."""

    def __contains__(self, card: Card) -> bool:
        return card == self.cursor or card in self.pinned

    def __bool__(self) -> bool:
        return bool(self.pinned) or self.cursor is not None

    def clicked(self, card: Card) -> "Selection":
        return Selection(self.pinned ^ {card})


NOTHING = Selection()
