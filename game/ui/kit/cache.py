"""One store for every drawn surface, bounded in bytes."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import lru_cache, wraps
from typing import ParamSpec, TypeVar

from pygame import Surface

P = ParamSpec("P")
Made = TypeVar("Made")
LEAST_BUDGET = 24_000_000
WINDOWS_WORTH = 6


class _Cache:
    def __init__(self) -> None:
        self.surfaces: OrderedDict[Hashable, Surface] = OrderedDict()
        self.used = 0
        self.budget = LEAST_BUDGET

    def add(self, key: Hashable, surface: Surface) -> None:
        self.surfaces[key] = surface
        self.used += _bytes(surface)
        while self.used > self.budget and len(self.surfaces) > 1:
            self.used -= _bytes(self.surfaces.popitem(last=False)[1])


_cache = _Cache()
_forgetters: list[Callable[[], None]] = []


def cached(draw: Callable[P, Surface]) -> Callable[P, Surface]:
    @wraps(draw)
    def remembered(*args: P.args, **kwargs: P.kwargs) -> Surface:
        key = (draw, args, *kwargs.items())
        surface = _cache.surfaces.get(key)
        if surface is None:
            surface = draw(*args, **kwargs)
            _cache.add(key, surface)
        else:
            _cache.surfaces.move_to_end(key)
        return surface

    return remembered


def cached_separately(most: int) -> Callable[[Callable[..., Made]], Callable[..., Made]]:
    """For what is cut or scaled from a cached surface, so that it never crowds one out."""

    def keep(make: Callable[..., Made]) -> Callable[..., Made]:
        remembered = lru_cache(maxsize=most)(make)
        _forgetters.append(remembered.cache_clear)
        return remembered

    return keep


def reset_cache(window: Surface) -> None:
    """Forget everything, and make room for what a window of this size shows."""
    for forget in _forgetters:
        forget()
    _cache.surfaces.clear()
    _cache.used = 0
    _cache.budget = max(LEAST_BUDGET, WINDOWS_WORTH * _bytes(window))


def _bytes(surface: Surface) -> int:
    return surface.get_pitch() * surface.height + 500  # the rest is bookkeeping
