"""Puts a frame's surfaces on the screen, repainting only where it differs from the last frame."""

from collections import Counter
from itertools import compress, count
from operator import ne

from pygame import Rect, Surface

Item = tuple[Surface, tuple[int, int]]
SMALL_PATCH = 20_000
"""Up to this area in pixels, painting all of a patch's layers is faster than splitting it."""


class Painter:
    def __init__(self) -> None:
        self._shown: list[Item] = []

    def paint(self, screen: Surface, items: list[Item]) -> bool:
        """Repaint the areas that differ from the last frame, and return whether any did."""
        changed = [Rect(at, surface.size) for surface, at in self._changed_items(items)]
        patches = _without_overlaps(_merge_touching_rects(changed))
        self._shown = items
        if patches:
            _repaint(screen, items, patches)
        return bool(patches)

    def _changed_items(self, items: list[Item]) -> set[Item]:
        old, new = _trim_common_ends(self._shown, items)
        # Duplicates count: a card back that leaves the deck starts as a copy of the one below.
        changed = {item for item, _ in Counter(old).items() ^ Counter(new).items()}
        before = [item for item in old if item not in changed]
        after = [item for item in new if item not in changed]
        return changed | {was for was, now in zip(before, after, strict=True) if was != now}


def _repaint(screen: Surface, items: list[Item], patches: list[Rect]) -> None:
    """Paint each patch from its topmost opaque item upward, since that hides the rest."""
    rects = [Rect(at, surface.size) for surface, at in items]
    waiting = [(patch, patch.collidelistall(rects)) for patch in patches]
    while waiting:
        patch, layers = waiting.pop()
        solids = (index for index in reversed(layers) if not items[index][0].get_masks()[3])
        lowest = next(solids, 0) if _area(patch) > SMALL_PATCH else 0
        seen = patch.clip(rects[lowest]) if lowest else patch
        screen.set_clip(seen)
        screen.fblits([items[index] for index in layers if index >= lowest])
        waiting += [(rest, rest.collidelistall(rects)) for rest in _uncovered_parts(seen, patch)]
    screen.set_clip(None)


def _trim_common_ends(old: list[Item], new: list[Item]) -> tuple[list[Item], list[Item]]:
    for _ in range(2):
        alike = next(compress(count(), map(ne, old, new)), min(len(old), len(new)))
        old, new = old[alike:][::-1], new[alike:][::-1]
    return old, new


def _merge_touching_rects(rects: list[Rect]) -> list[Rect]:
    """Join rects that touch, unless their union is larger than the two areas added together."""
    patches: list[Rect] = []
    for rect in sorted(rects, key=_area, reverse=True):
        for index in reversed(rect.inflate(2, 2).collidelistall(patches)):
            union = rect.union(patches[index])
            if _area(union) <= _area(rect) + _area(patches[index]):
                rect = union
                del patches[index]
        patches.append(rect)
    return patches


def _without_overlaps(rects: list[Rect]) -> list[Rect]:
    """The same area in pieces that do not overlap, so that no pixel is painted twice."""
    done: list[Rect] = []
    waiting = sorted(rects, key=_area)
    while waiting:
        rect = waiting.pop()
        if (hit := rect.collidelist(done)) < 0:
            done.append(rect)
            continue
        waiting += _uncovered_parts(rect.clip(done[hit]), rect)
    return done


def _uncovered_parts(cut: Rect, whole: Rect) -> list[Rect]:
    sides = (
        Rect(whole.x, whole.y, whole.w, cut.y - whole.y),
        Rect(whole.x, cut.bottom, whole.w, whole.bottom - cut.bottom),
        Rect(whole.x, cut.y, cut.x - whole.x, cut.h),
        Rect(cut.right, cut.y, whole.right - cut.right, cut.h),
    )
    return [side for side in sides if side]


def _area(rect: Rect) -> int:
    return rect.w * rect.h
