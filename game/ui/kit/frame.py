"""What one frame holds, in units that scale with the window: at least 1280 by 760."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from pygame import FRect, Rect, Surface
from pygame.typing import Point

from game.storage.settings import Settings
from game.ui.kit import shapes, theme
from game.ui.kit.controls import Control, Controls, Line
from game.ui.kit.painter import Item
from game.ui.kit.theme import Colour

LEAST_WIDTH, LEAST_HEIGHT = 1280, 760
SLOW_FRAME_SECONDS = 0.05
"""Between frames this far apart, a drawing that came a few frames late would be seen to."""
Arguments = tuple[tuple[object, ...], dict[str, object]]
"""A call's positional and keyword arguments."""


class RecordedDrawing(NamedTuple):
    arguments: Arguments
    state: object
    """The state of its controls."""
    items: list[Item]
    texts: list[tuple[str, Rect]]
    controls: list[Control]
    parts: "dict[object, list[RecordedDrawing]]"
    """The drawings of the `@reused` functions that it called."""
    late_since: float | None = None
    """When it went out of date, if it has."""
    successor: "RecordedDrawing | None" = None
    """A drawing that is already laid out, to take this one's place in the next frame."""


class Frame:
    """One frame: the surfaces to paint, in order, and the controls among them."""

    def __init__(
        self,
        pixels: tuple[int, int],
        scale: float,
        settings: Settings,
        now: float,
        is_outline_only: bool = False,
    ) -> None:
        """An outline-only canvas is never shown. It takes the usual drawing, for its outline."""
        self.pixels = pixels
        self.scale = scale
        self.settings = settings
        self.now = now
        self.is_outline_only = is_outline_only
        self.is_large = settings.large_view and not is_outline_only
        self.text_scale = 1.0 if settings.large_view else theme.TEXT_SCALES[settings.text_size]
        self.least_text = theme.LEAST_LARGE_TEXT if self.is_large else theme.LEAST_TEXT
        self.scenery: str = settings.table_colour
        self.shows_keys = False
        """Whether the player is using the keyboard, so that shortcuts and the focus are shown."""
        width, height = pixels[0] / scale, pixels[1] / scale
        self.area = FRect(0, 0, max(width, LEAST_WIDTH), max(height, LEAST_HEIGHT))
        self.items: list[Item] = []
        self.controls = Controls()
        self.is_spoken = False
        """Whether the scene that is being drawn is the top one, and is to be spoken."""
        self.outline: list[Line | Control] = []
        self.dialog_area = FRect()
        """Where the top dialog lies, so that a click beside it can close it."""
        self.moving = False
        """Set by anything that will look different in the next frame."""
        self.texts: list[tuple[str, Rect]] = []
        """Each visible line of text and its rect in pixels, for tests and the screen check."""
        self.drawn: dict[object, list[RecordedDrawing]] = {}
        """What each `@reused` function has drawn in the part being made, an entry for each call."""
        self.drawn_before: dict[object, list[RecordedDrawing]] = {}
        self.may_wait = False
        """Whether the last drawing of a `@redrawn_in_turn` function may stand in for a new one."""
        self.load = 0
        """How much this frame has to draw anew already, counted in such drawings."""
        self.next_load = 0
        """The load that the next frame is known to start with."""
        self.is_late = False
        """Whether an old drawing stands in for a new one, so that a control may be out of date."""

    @property
    def is_settled(self) -> bool:
        """Whether the next frame will look the same, unless something happens."""
        return not (self.moving or self.is_late)

    def follow(self, last: "Frame", is_in_motion: bool = False) -> None:
        """Keep the last frame's `@reused` drawings, unless the size or the settings changed."""
        if (last.pixels, last.scale, last.settings) == (self.pixels, self.scale, self.settings):
            self.drawn_before, self.load = last.drawn, last.next_load
            self.may_wait = is_in_motion and self.now - last.now < SLOW_FRAME_SECONDS

    @contextmanager
    def off_screen(self) -> Iterator[None]:
        """Draw without showing the result, so that the surfaces are cached for later."""
        items, texts, outer = len(self.items), len(self.texts), (self.drawn, self.may_wait)
        self.drawn, self.may_wait = {}, False
        yield
        del self.items[items:], self.texts[texts:]
        self.drawn, self.may_wait = outer

    def tell(self, text: str, is_heading: bool = False, occasion: object = None) -> None:
        """Add words to the outline that are not drawn, such as those for a picture."""
        self.controls.add_line(Line(text, None, is_heading, True, occasion=occasion))

    @contextmanager
    def told_as(self, *texts: str) -> Iterator[None]:
        """Give the outline these sentences, in place of the words that are drawn inside."""
        for text in texts:
            self.tell(text)
        before, self.controls.takes_lines = self.controls.takes_lines, False
        yield
        self.controls.takes_lines = before

    @contextmanager
    def told_together(self) -> Iterator[None]:
        """Give the outline the words that are drawn inside as one line, as for a row of a list."""
        outline = self.controls.outline
        first = len(outline)
        yield
        words = [each.text for each in outline[first:] if isinstance(each, Line)]
        controls = [each for each in outline[first:] if isinstance(each, Control)]
        del outline[first:]
        self.tell(" · ".join(words))
        outline += controls

    def px(self, length: float) -> int:
        return round(length * self.scale)

    def put(self, surface: Surface, at: Point, anchor: str = "center") -> Rect:
        rect = surface.get_rect()
        setattr(rect, anchor, (round(at[0] * self.scale), round(at[1] * self.scale)))
        self.items.append((surface, rect.topleft))
        return rect

    def cover(self, rect: FRect) -> None:
        """Remove from `texts` the lines that an opaque panel at `rect` will hide."""
        hidden = Rect(*map(self.px, rect))
        self.texts[:] = [(text, at) for text, at in self.texts if not at.colliderect(hidden)]

    def dim(self, shade: Colour | None) -> None:
        """Treat all that is drawn so far as background: forget its texts, and shade it."""
        self.texts.clear()
        if shade:
            strip = shapes.panel((self.pixels[0], 64), 0, shade, None, 0)
            self.items += [(strip, (0, top)) for top in range(0, self.pixels[1], strip.height)]
