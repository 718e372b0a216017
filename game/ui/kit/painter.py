"""Puts a frame's surfaces on the screen, repainting only where it differs from the last frame."""

from collections import Counter

from pygame import Rect, Surface

Item = tuple[Surface, tuple[int, int]]


class Painter:
    def __init__(self) -> None:
        self._shown: list[Item] = []

    def forget(self) -> None:
        """The screen no longer holds the last frame."""
        self._shown = []

    def paint(self, screen: Surface, items: list[Item]) -> bool:
        """Returns whether anything changed."""
        patches = _merged([Rect(at, surface.size) for surface, at in self._changed(items)])
        self._shown = items
        rects = [Rect(at, surface.size) for surface, at in items] if patches else []
        for patch in patches:
            screen.set_clip(patch)
            screen.fblits([items[place] for place in patch.collidelistall(rects)])
        screen.set_clip(None)
        return bool(patches)

    def _changed(self, items: list[Item]) -> set[Item]:
        # Counted, since a card back that leaves the deck starts out as a copy of the one below.
        changed = {item for item, _ in Counter(self._shown).items() ^ Counter(items).items()}
        before = [item for item in self._shown if item not in changed]
        after = [item for item in items if item not in changed]
        return changed | {old for old, new in zip(before, after, strict=True) if old != new}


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


def _area(rect: Rect) -> int:
    return rect.w * rect.h
