"""Puts a frame's surfaces on the screen, repainting only where it differs from the last frame."""

from collections import Counter
from itertools import compress, count, filterfalse
from operator import ne

from pygame import Rect, Surface

Item = tuple[Surface, tuple[int, int]]
LARGE_AREA = 90_000
"""Below this many pixels, painting what an opaque item hides is faster than cutting round it."""


class Painter:
    def __init__(self) -> None:
        self._shown: list[Item] = []
        self._rects: list[Rect] = []
        """Where each of the shown items lies."""

    def paint(self, screen: Surface, items: list[Item]) -> list[Rect]:
        """Repaint the areas that differ from the last frame, and return them."""
        first, old_end, new_end = _changed_span(self._shown, items)
        old, new = self._shown[first:old_end], items[first:new_end]
        rect_of = dict(zip(old, self._rects[first:old_end], strict=True))
        changed = _changed_items(old, new)
        rect_of |= {item: Rect(item[1], item[0].size) for item in changed}
        self._shown, self._rects[first:old_end] = items, map(rect_of.__getitem__, new)
        on_screen = map(screen.get_rect().clip, map(rect_of.__getitem__, changed))
        patches = _without_overlaps(_merge_touching_rects([*filter(None, on_screen)]))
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


def _repaint(screen: Surface, items: list[Item], rects: list[Rect], patches: list[Rect]) -> None:
    """Paint each patch from its topmost large opaque item upward, since that hides the rest."""
    waiting = patches.copy()
    while waiting:
        patch = seen = waiting.pop()
        layers = patch.collidelistall(rects)
        if _area(patch) > LARGE_AREA / 4:
            large = (at for at in reversed(layers) if rects[at].w * rects[at].h > LARGE_AREA)
            if lowest := next((at for at in large if not items[at][0].get_masks()[3]), 0):
                seen, layers = patch.clip(rects[lowest]), layers[layers.index(lowest) :]
                waiting += _uncovered_parts(seen, patch)
        screen.set_clip(seen)
        screen.fblits(map(items.__getitem__, layers))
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
