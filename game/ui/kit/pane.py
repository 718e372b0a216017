"""A window on something taller than itself: how far it is scrolled, and where its bar lies."""

from dataclasses import dataclass, field

from pygame import FRect, Surface, Vector2

BAR_ROOM = 22
LEAST_THUMB = 44
NOTCH = 64
"""How far one click of the wheel, or an arrow key, scrolls."""
MARGIN = 8
"""Kept clear round what is brought into view, for its focus ring."""


@dataclass
class Pane:
    """It outlasts a frame."""

    rect: FRect = field(default_factory=FRect)
    content_height: float = 0
    offset: float = 0
    shown: object = None
    """The stretch of the content that was last asked into view."""
    cuts: dict[tuple[Surface, tuple[int, ...]], Surface] = field(default_factory=dict)
    """The last frame's clipped surfaces. The painter knows a surface by its identity."""
    _grip: float = 0

    @property
    def reach(self) -> float:
        return max(self.content_height - self.rect.h, 0)

    @property
    def bar(self) -> FRect:
        return FRect(self.rect.right - BAR_ROOM, self.rect.y, BAR_ROOM, self.rect.h)

    @property
    def thumb(self) -> FRect:
        thumb = self.bar
        thumb.h = max(self.rect.h**2 / self.content_height, LEAST_THUMB)
        thumb.y += (self.rect.h - thumb.h) * self.offset / self.reach
        return thumb

    def scroll_by(self, distance: float) -> None:
        self.offset = min(max(self.offset + distance, 0), self.reach)

    def turn_page(self, direction: int) -> None:
        self.scroll_by(direction * max(self.rect.h - NOTCH, NOTCH))

    def reveal(self, top: float, bottom: float) -> None:
        """Scroll as little as brings this stretch of the content into view."""
        self.offset = min(max(self.offset, bottom + MARGIN - self.rect.h), top - MARGIN)
        self.scroll_by(0)

    def grab(self, point: Vector2) -> None:
        """Take the thumb where it is pressed. A press beside it fetches its middle."""
        thumb = self.thumb
        self._grip = point.y - thumb.y if thumb.collidepoint(point) else thumb.h / 2
        self.drag(point)

    def drag(self, point: Vector2) -> None:
        thumb = self.thumb
        self.scroll_by((point.y - self._grip - thumb.y) * self.reach / (self.rect.h - thumb.h))
