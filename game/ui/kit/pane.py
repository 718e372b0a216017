"""The state of a scrolling area: how far it is scrolled, and where its scroll bar is."""

from dataclasses import dataclass, field

from pygame import FRect, Surface, Vector2

BAR_ROOM, LARGE_BAR_ROOM = 22, 50
MIN_THUMB_HEIGHT = 48
NOTCH = 64
"""How far one click of the wheel, or an arrow key, scrolls."""
MARGIN = 8
"""The space kept above and below a control that is scrolled into view, for its focus ring."""


@dataclass
class Pane:
    """A viewport on content that is taller than itself. It is kept from frame to frame."""

    rect: FRect = field(default_factory=FRect)
    content_height: float = 0
    offset: float = 0
    bar_room: float = BAR_ROOM
    revealed: object = None
    """What was last scrolled into view, so that it happens only once for each subject."""
    clipped: dict[tuple[Surface, tuple[int, ...]], Surface] = field(default_factory=dict)
    """The last frame's clipped surfaces, reused because the painter compares by identity."""
    _grab_y: float = 0

    @property
    def max_scroll(self) -> float:
        return max(self.content_height - self.rect.h, 0)

    @property
    def bar(self) -> FRect:
        return FRect(self.rect.right - self.bar_room, self.rect.y, self.bar_room, self.rect.h)

    @property
    def thumb(self) -> FRect:
        thumb = self.bar
        thumb.h = max(self.rect.h**2 / self.content_height, MIN_THUMB_HEIGHT)
        thumb.y += (self.rect.h - thumb.h) * self.offset / self.max_scroll
        return thumb

    def scroll_by(self, distance: float) -> None:
        self.offset = min(max(self.offset + distance, 0), self.max_scroll)

    def turn_page(self, direction: int) -> None:
        self.scroll_by(direction * max(self.rect.h - NOTCH, NOTCH))

    def reveal(self, top: float, bottom: float) -> None:
        """Scroll just far enough to show the content between `top` and `bottom`."""
        self.offset = min(max(self.offset, bottom + MARGIN - self.rect.h), top - MARGIN)
        self.scroll_by(0)

    def grab(self, point: Vector2) -> None:
        """Start dragging the thumb. A press elsewhere on the bar centres the thumb there."""
        thumb = self.thumb
        self._grab_y = point.y - thumb.y if thumb.collidepoint(point) else thumb.h / 2
        self.drag(point)

    def drag(self, point: Vector2) -> None:
        thumb = self.thumb
        self.scroll_by(
            (point.y - self._grab_y - thumb.y) * self.max_scroll / (self.rect.h - thumb.h)
        )
