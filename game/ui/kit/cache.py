"""Least-recently-used caches of drawn surfaces, limited by their size in bytes."""

import ctypes
import sys
from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import lru_cache, wraps
from typing import ParamSpec, TypeVar

from pygame import Surface

P = ParamSpec("P")
T = TypeVar("T")
LEAST_WINDOW_BYTES = 4_200_000


class _Cache:
    def __init__(self, budget_in_windows: float) -> None:
        self.surfaces: OrderedDict[Hashable, Surface] = OrderedDict()
        self._share = budget_in_windows
        self.reset(LEAST_WINDOW_BYTES)

    def reset(self, window_bytes: int) -> None:
        self.surfaces.clear()
        self.used, self.budget = 0, self._share * max(window_bytes, LEAST_WINDOW_BYTES)

    def __call__(self, draw: Callable[P, Surface]) -> Callable[P, Surface]:
        surfaces = self.surfaces

        @wraps(draw)
        def wrapper(*args: P.args, **kwargs: P.kwargs) -> Surface:
            key = (wrapper, args, *kwargs.items())
            surface = surfaces.get(key)
            if surface is None:
                surface = draw(*args, **kwargs)
                self._add(key, surface)
            else:
                surfaces.move_to_end(key)
            return surface

        return wrapper

    def holds(self, draw: Callable[..., Surface], *args: Hashable) -> bool:
        return (draw, args) in self.surfaces

    def _add(self, key: Hashable, surface: Surface) -> None:
        self.surfaces[key] = surface
        self.used += _bytes(surface)
        while self.used > self.budget and len(self.surfaces) > 1:
            self.used -= _bytes(self.surfaces.popitem(last=False)[1])


# Pictures are slow to draw again, so an endless stream of new texts must not push them out.
cached_picture = _Cache(budget_in_windows=2.3)
cached_text = _Cache(budget_in_windows=0.5)
cached = _Cache(budget_in_windows=1.2)
_cache_clearers: list[Callable[[], None]] = []


def cached_separately(max_entries: int) -> Callable[[Callable[..., T]], Callable[..., T]]:
    """Give a function its own cache, so that its cut or scaled copies never evict originals."""

    def decorate(make: Callable[..., T]) -> Callable[..., T]:
        wrapper = lru_cache(maxsize=max_entries)(make)
        _cache_clearers.append(wrapper.cache_clear)
        return wrapper

    return decorate


def reset_cache(window: Surface) -> None:
    """Empty every cache, and set the byte budgets to suit a window of this size."""
    for clear in _cache_clearers:
        clear()
    for cache in (cached, cached_picture, cached_text):
        cache.reset(_bytes(window))


def return_freed_memory() -> None:
    """glibc keeps the pages of dropped surfaces, some 30 MB after many resizes, until asked."""
    if sys.platform == "linux" and hasattr(libc := ctypes.CDLL(None), "malloc_trim"):
        libc.malloc_trim(0)


def _bytes(surface: Surface) -> int:
    return surface.get_pitch() * surface.height + 500  # 500 is for the objects' overhead
