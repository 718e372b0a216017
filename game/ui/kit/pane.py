"""The state of a scrolling area: how far it is scrolled, and where its scroll bar is."""

from dataclasses import dataclass, field

from pygame import FRect, Surface, Vector2

BAR_ROOM, LARGE_BAR_ROOM = 22, 50
MIN_THUMB_HEIGHT = 44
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
    is_large: bool = False
    """Whether its bar is the large view's, which is wider and has an arrow at each end."""
    revealed: object = None
    """What was last scrolled into view, so that it happens only once for each subject."""
    clipped: dict[tuple[Surface, tuple[int, ...]], Surface] = field(default_factory=dict)
    """The last frame's clipped surfaces, reused because the painter compares by identity."""
    _grab_y: float | None = None

    @property
    def max_scroll(self) -> float:
        return max(self.content_height - self.rect.h, 0)

    @property
    def bar(self) -> FRect:
        width = LARGE_BAR_ROOM if self.is_large else BAR_ROOM
        return FRect(self.rect.right - width, self.rect.y, width, self.rect.h)

    @property
    def track(self) -> FRect:
        return self.bar.inflate(0, -2 * LARGE_BAR_ROOM * self.is_large)

    @property
    def thumb(self) -> FRect:
        track = self.track
        thumb = track.move_to(h=max(track.h * self.rect.h / self.content_height, MIN_THUMB_HEIGHT))
        return thumb.move(0, (track.h - thumb.h) * self.offset / self.max_scroll)

    def scroll_by(self, distance: float) -> None:
        self.offset = min(max(self.offset + distance, 0), self.max_scroll)

    def turn_page(self, direction: int) -> None:
        self.scroll_by(direction * max(self.rect.h - NOTCH, NOTCH))

    def reveal(self, top: float, bottom: float) -> None:
        """Scroll just far enough to show the content between `top` and `bottom`."""
        self.offset = min(max(self.offset, bottom + MARGIN - self.rect.h), top - MARGIN)
        self.scroll_by(0)

    def grab(self, point: Vector2) -> None:
        """Start dragging the thumb. A press elsewhere on the track centres the thumb there."""
        thumb = self.thumb
        self._grab_y = point.y - thumb.y if thumb.collidepoint(point) else thumb.h / 2
        if not self.track.collidepoint(point):
            self._grab_y = None
            self.turn_page(1 if point.y > self.track.centery else -1)
        self.drag(point)

    def drag(self, point: Vector2) -> None:
        thumb = self.thumb
        if self._grab_y is not None and (travel := self.track.h - thumb.h) > 0:
            self.scroll_by((point.y - self._grab_y - thumb.y) * self.max_scroll / travel)
