"""What `outs` answers. The window reads it, so nothing here loads NumPy."""

from msgspec import Struct

from game.engine.cards import Card


class LiveOuts(Struct, frozen=True):
    distance: int
    outs: tuple[tuple[Card, int], ...]
    """Each face that would lower the distance, with how many of it are unseen."""
    thrown: Card | None
    """For fourteen cards, the discard that this assumes."""
