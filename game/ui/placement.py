"""Chooses the window's position and size, so that it fits on a monitor."""

from pygame import Rect

from game.storage.settings import SMALLEST_WINDOW

TITLE_BAR_HEIGHT = 32
"""A window's position and size leave out its title bar, which needs this much room above it."""
THICKEST_PANEL = 100


def fitted_on_screen(
    size: tuple[int, int], corner: tuple[int, int] | None, areas: list[Rect]
) -> Rect:
    """Return a window's rect, moved and shrunk to fit the work area that holds most of it.

    A window with no position, or on no monitor, is centred on the main one.
    """
    monitor = max(areas, key=lambda area: _overlap(size, corner, area))
    room = _below_title_bar(monitor)
    rect = Rect(0, 0, min(size[0], room.w), min(size[1], room.h))
    if corner and _overlap(size, corner, monitor):
        return rect.move_to(topleft=corner).clamp(room)
    return rect.move_to(center=room.center)


def without_panels(monitor: Rect, usable: Rect) -> Rect:
    """A monitor's work area, given what X11 says is usable of it.

    X11 has one work area for the whole desktop, so a panel on another monitor can cut this one
    short or leave nothing of it. Only a cut that is as thin as a panel is believed.
    """
    if not usable:
        return monitor
    cuts = (
        usable.left - monitor.left,
        usable.top - monitor.top,
        monitor.right - usable.right,
        monitor.bottom - usable.bottom,
    )
    left, top, right, bottom = (cut if 0 < cut <= THICKEST_PANEL else 0 for cut in cuts)
    size = monitor.w - left - right, monitor.h - top - bottom
    return Rect((monitor.x + left, monitor.y + top), size)


def least_size(areas: list[Rect]) -> tuple[int, int]:
    """Return the window's minimum size, lowered to fit a monitor such as a small laptop at 200%."""
    sizes = [SMALLEST_WINDOW, *(_below_title_bar(area).size for area in areas)]
    return min(width for width, _ in sizes), min(height for _, height in sizes)


def _below_title_bar(area: Rect) -> Rect:
    return Rect(area.x, area.y + TITLE_BAR_HEIGHT, area.w, area.h - TITLE_BAR_HEIGHT)


def _overlap(size: tuple[int, int], corner: tuple[int, int] | None, area: Rect) -> int:
    if corner is None:
        return 0
    # Rect.clip will not do, since a stored position may be too large for a Rect.
    width = min(corner[0] + size[0], area.right) - max(corner[0], area.left)
    height = min(corner[1] + size[1], area.bottom) - max(corner[1], area.top)
    return max(width, 0) * max(height, 0)
