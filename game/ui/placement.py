"""Where on the desktop a window goes."""

from pygame import Rect

from game.storage.settings import SMALLEST_WINDOW

TITLE_BAR = 32
"""A window's place and size leave out its title bar, which needs this much room above."""
THICKEST_PANEL = 100


def placed(size: tuple[int, int], place: tuple[int, int] | None, areas: list[Rect]) -> Rect:
    """Wholly on the monitor that holds most of it, or else in the middle of the main one."""
    home = max(areas, key=lambda area: _overlap(size, place, area))
    room = _below_title_bar(home)
    rect = Rect(0, 0, min(size[0], room.w), min(size[1], room.h))
    if place and _overlap(size, place, home):
        return rect.move_to(topleft=place).clamp(room)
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
    return Rect(
        monitor.x + left, monitor.y + top, monitor.w - left - right, monitor.h - top - bottom
    )


def least_size(areas: list[Rect]) -> tuple[int, int]:
    """A small laptop at 200% has less room than the smallest window, but pixels enough."""
    sizes = [SMALLEST_WINDOW, *(_below_title_bar(area).size for area in areas)]
    return min(width for width, _ in sizes), min(height for _, height in sizes)


def _below_title_bar(area: Rect) -> Rect:
    return Rect(area.x, area.y + TITLE_BAR, area.w, area.h - TITLE_BAR)


def _overlap(size: tuple[int, int], place: tuple[int, int] | None, area: Rect) -> int:
    if place is None:
        return 0
    # Not Rect.clip: a stored place may be too large for a Rect.
    width = min(place[0] + size[0], area.right) - max(place[0], area.left)
    height = min(place[1] + size[1], area.bottom) - max(place[1], area.top)
    return max(width, 0) * max(height, 0)
