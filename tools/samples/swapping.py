"""Exchanges cards throughout a value, to show that hidden cards make no difference."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict, replace

from game.engine.cards import Card


def with_cards_swapped(value: Any, swap: Mapping[Card, Card]) -> Any:
    """However deep they lie, so that no new field escapes."""
    if isinstance(value, Card):
        return swap.get(value, value)
    if isinstance(value, tuple):
        return tuple(with_cards_swapped(item, swap) for item in value)
    if isinstance(value, Struct):
        parts = asdict(value).items()
        return replace(value, **{name: with_cards_swapped(part, swap) for name, part in parts})
    return value
