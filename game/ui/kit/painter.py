"""Puts a frame's surfaces on the screen, repainting only where it differs from the last frame."""

from collections import Counter
from itertools import compress, count
from operator import ne

from pygame import Rect, Surface

Item = tuple[Surface, tuple[int, int]]
SMALL_PATCH = 20_000
"""In pixels: quicker to paint whole than to cut up."""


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
        if patches:
            _repaint(screen, items, patches)
        return bool(patches)

    def _changed(self, items: list[Item]) -> set[Item]:
        old, new = _less_common_ends(self._shown, items)
        # Counted, since a card back that leaves the deck starts out as a copy of the one below.
        changed = {item for item, _ in Counter(old).items() ^ Counter(new).items()}
        before = [item for item in old if item not in changed]
        after = [item for item in new if item not in changed]
        return changed | {was for was, now in zip(before, after, strict=True) if was != now}


def _repaint(screen: Surface, items: list[Item], patches: list[Rect]) -> None:
    """Each patch from its topmost solid item up, since whatever lies under that is never seen."""
    rects = [Rect(at, surface.size) for surface, at in items]
    waiting = [(patch, patch.collidelistall(rects)) for patch in patches]
    while waiting:
        patch, layers = waiting.pop()
        solids = (place for place in reversed(layers) if not items[place][0].get_masks()[3])
        floor = next(solids, 0) if _area(patch) > SMALL_PATCH else 0
        seen = patch.clip(rects[floor]) if floor else patch
        screen.set_clip(seen)
        screen.fblits([items[place] for place in layers if place >= floor])
        waiting += [(rest, rest.collidelistall(rects)) for rest in _around(seen, patch)]
    screen.set_clip(None)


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
        waiting += _around(rect.clip(done[hit]), rect)
    return done


def _around(cut: Rect, whole: Rect) -> list[Rect]:
    sides = (
        Rect(whole.x, whole.y, whole.w, cut.y - whole.y),
        Rect(whole.x, cut.bottom, whole.w, whole.bottom - cut.bottom),
        Rect(whole.x, cut.y, cut.x - whole.x, cut.h),
        Rect(cut.right, cut.y, whole.right - cut.right, cut.h),
    )
    return [side for side in sides if side]


def _area(rect: Rect) -> int:
    return rect.w * rect.h
