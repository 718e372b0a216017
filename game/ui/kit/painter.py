"""Puts a frame's surfaces on the screen, repainting only where it differs from the last frame."""

from collections import Counter
from collections.abc import Collection
from itertools import compress, count, filterfalse
from operator import itemgetter, ne

from pygame import Rect, Surface

Item = tuple[Surface, tuple[int, int]]
SMALL_PATCH = 20_000
"""Up to this area in pixels, painting all of a patch's layers is faster than splitting it."""


class Painter:
    def __init__(self) -> None:
        self._shown: list[Item] = []
        self._rects: list[Rect] = []
        """Where each of the shown items lies."""

    def paint(self, screen: Surface, items: list[Item]) -> list[Rect]:
        """Repaint the areas that differ from the last frame, and return them."""
        first, old_end, new_end = _changed_span(self._shown, items)
        old, new = self._shown[first:old_end], items[first:new_end]
        self._shown, self._rects[first:old_end] = items, _rects_of(new)
        changed = map(screen.get_rect().clip, _rects_of(_changed_items(old, new)))
        patches = _without_overlaps(_merge_touching_rects([*filter(None, changed)]))
        _repaint(screen, items, self._rects, patches)
        return patches


def _changed_span(old: list[Item], new: list[Item]) -> tuple[int, int, int]:
    """The index from which the lists differ, and the index in each from which they agree again."""
    shortest = min(len(old), len(new))
    first = next(compress(count(), map(ne, old, new)), shortest)
    alike_at_end = next(compress(count(), map(ne, reversed(old), reversed(new))), shortest)
    alike_at_end = min(alike_at_end, shortest - first)
    return first, len(old) - alike_at_end, len(new) - alike_at_end


def _changed_items(old: list[Item], new: list[Item]) -> set[Item]:
    changed = {*old} ^ {*new}
    before, after = ([*filterfalse(changed.__contains__, each)] for each in (old, new))
    if before == after:
        return changed
    # Duplicates count: a card back that leaves the deck starts as a copy of the one below.
    changed |= {item for item, _ in Counter(before).items() ^ Counter(after).items()}
    before, after = ([*filterfalse(changed.__contains__, each)] for each in (before, after))
    return changed | {*compress(before, map(ne, before, after))}


def _rects_of(items: Collection[Item]) -> list[Rect]:
    """This runs over many items in every frame, so it keeps out of Python's own loops."""
    sizes = map(Surface.get_size, map(itemgetter(0), items))
    return list(map(Rect, map(itemgetter(1), items), sizes))


def _repaint(screen: Surface, items: list[Item], rects: list[Rect], patches: list[Rect]) -> None:
    """Paint each patch from its topmost opaque item upward, since that hides the rest."""
    waiting = patches.copy()
    while waiting:
        patch = seen = waiting.pop()
        layers = patch.collidelistall(rects)
        if _area(patch) > SMALL_PATCH:
            solids = (index for index in reversed(layers) if not items[index][0].get_masks()[3])
            if lowest := next(solids, 0):
                seen, layers = patch.clip(rects[lowest]), layers[layers.index(lowest) :]
                waiting += _uncovered_parts(seen, patch)
        screen.set_clip(seen)
        screen.fblits([items[index] for index in layers])
    screen.set_clip(None)


def _merge_touching_rects(rects: list[Rect]) -> list[Rect]:
    """Join rects that touch, unless their union is larger than the two areas added together."""
    patches: list[Rect] = []
    for rect in sorted(rects, key=_area, reverse=True):
        if (hit := rect.collidelist(patches)) >= 0 and patches[hit].contains(rect):
            continue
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
