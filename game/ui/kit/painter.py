"""Puts a frame's surfaces on the screen, repainting only where it differs from the last frame."""

from collections import Counter
from itertools import compress, count
from operator import ne

from pygame import Rect, Surface

Item = tuple[Surface, tuple[int, int]]
BAND_PIXELS = 150_000
"""Few enough to stay in the processor's cache while one layer is laid on another."""


class Painter:
    def __init__(self) -> None:
        self._shown: list[Item] = []

    def forget(self) -> None:
        """The screen no longer holds the last frame."""
        self._shown = []

    def paint(self, screen: Surface, items: list[Item]) -> bool:
        """Returns whether anything changed."""
        changed = [Rect(at, surface.size) for surface, at in self._changed(items)]
        patches = _disjoint(_merged(changed))
        self._shown = items
        rects = [Rect(at, surface.size) for surface, at in items] if patches else []
        for patch in (band for whole in patches for band in _bands(whole)):
            screen.set_clip(patch)
            screen.fblits([items[place] for place in patch.collidelistall(rects)])
        screen.set_clip(None)
        return bool(patches)

    def _changed(self, items: list[Item]) -> set[Item]:
        old, new = _less_common_ends(self._shown, items)
        # Counted, since a card back that leaves the deck starts out as a copy of the one below.
        changed = {item for item, _ in Counter(old).items() ^ Counter(new).items()}
        before = [item for item in old if item not in changed]
        after = [item for item in new if item not in changed]
        return changed | {was for was, now in zip(before, after, strict=True) if was != now}


def _less_common_ends(old: list[Item], new: list[Item]) -> tuple[list[Item], list[Item]]:
    for _ in range(2):
        alike = next(compress(count(), map(ne, old, new)), min(len(old), len(new)))
        old, new = old[alike:][::-1], new[alike:][::-1]
    return old, new


def _merged(rects: list[Rect]) -> list[Rect]:
    """Those that touch become one, unless that would take in much that has not changed."""
    patches: list[Rect] = []
    for rect in sorted(rects, key=_area, reverse=True):
        for place in reversed(rect.inflate(2, 2).collidelistall(patches)):
            union = rect.union(patches[place])
            if _area(union) <= _area(rect) + _area(patches[place]):
                rect = union
                del patches[place]
        patches.append(rect)
    return patches


def _disjoint(rects: list[Rect]) -> list[Rect]:
    """The same area in pieces that do not overlap, so that no pixel is painted twice."""
    done: list[Rect] = []
    waiting = sorted(rects, key=_area)
    while waiting:
        rect = waiting.pop()
        if (hit := rect.collidelist(done)) < 0:
            done.append(rect)
            continue
        cut = rect.clip(done[hit])
        rest = (
            Rect(rect.x, rect.y, rect.w, cut.y - rect.y),
            Rect(rect.x, cut.bottom, rect.w, rect.bottom - cut.bottom),
            Rect(rect.x, cut.y, cut.x - rect.x, cut.h),
            Rect(cut.right, cut.y, rect.right - cut.right, cut.h),
        )
        waiting += filter(None, rest)
    return done


def _bands(patch: Rect) -> list[Rect]:
    height = max(BAND_PIXELS // patch.w, 1)
    tops = range(patch.top, patch.bottom, height)
    return [Rect(patch.x, top, patch.w, min(height, patch.bottom - top)) for top in tops]


def _area(rect: Rect) -> int:
    return rect.w * rect.h
