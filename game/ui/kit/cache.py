"""One least-recently-used cache for all drawn surfaces, limited by their size in bytes."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import lru_cache, wraps
from typing import ParamSpec, TypeVar

from pygame import Surface

P = ParamSpec("P")
T = TypeVar("T")
MIN_BUDGET_BYTES = 24_000_000
BUDGET_IN_WINDOWS = 6


class _Cache:
    def __init__(self) -> None:
        self.surfaces: OrderedDict[Hashable, Surface] = OrderedDict()
        self.used = 0
        self.budget = MIN_BUDGET_BYTES

    def add(self, key: Hashable, surface: Surface) -> None:
        self.surfaces[key] = surface
        self.used += _bytes(surface)
        while self.used > self.budget and len(self.surfaces) > 1:
            self.used -= _bytes(self.surfaces.popitem(last=False)[1])


_cache = _Cache()
_cache_clearers: list[Callable[[], None]] = []


def cached(draw: Callable[P, Surface]) -> Callable[P, Surface]:
    @wraps(draw)
    def wrapper(*args: P.args, **kwargs: P.kwargs) -> Surface:
        key = (draw, args, *kwargs.items())
        surface = _cache.surfaces.get(key)
        if surface is None:
            surface = draw(*args, **kwargs)
            _cache.add(key, surface)
        else:
            _cache.surfaces.move_to_end(key)
        return surface

    return wrapper


def cached_separately(max_entries: int) -> Callable[[Callable[..., T]], Callable[..., T]]:
    """Give a function its own cache, so that its cut or scaled copies never evict originals."""

    def decorate(make: Callable[..., T]) -> Callable[..., T]:
        wrapper = lru_cache(maxsize=max_entries)(make)
        _cache_clearers.append(wrapper.cache_clear)
        return wrapper

    return decorate


def reset_cache(window: Surface) -> None:
    """Empty every cache, and set the byte budget to suit a window of this size."""
    for clear in _cache_clearers:
        clear()
    _cache.surfaces.clear()
    _cache.used = 0
    _cache.budget = max(MIN_BUDGET_BYTES, BUDGET_IN_WINDOWS * _bytes(window))


def _bytes(surface: Surface) -> int:
    return surface.get_pitch() * surface.height + 500  # 500 is for the objects' overhead
