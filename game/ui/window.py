"""The operating system's window, and the scale from canvas units to its pixels."""

import os

import pygame
from msgspec.structs import replace
from pygame import FRect, Rect, Vector2

from game.storage.settings import LARGEST_SIDE, SMALLEST_WINDOW, Settings
from game.ui import sdl
from game.ui.kit import art
from game.ui.kit.cache import reset_cache, return_freed_memory
from game.ui.kit.canvas import scale_for
from game.ui.kit.painter import Item, Painter
from game.ui.kit.text import fonts
from game.ui.placement import fitted_on_screen, least_size

TITLE = "Indian Rummy"
SETTLE_SECONDS = 0.15
_HEADLESS_DRIVERS = ("offscreen", "dummy")


class NoDisplay(Exception):
    pass


class Window:
    def __init__(self, settings: Settings) -> None:
        os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
        os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # show an input method's list of candidates
        os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
        try:
            pygame.display.init()
        except pygame.error as error:
            raise NoDisplay(error) from error
        headless = pygame.display.get_driver() in _HEADLESS_DRIVERS
        if headless and not os.environ.get("SDL_VIDEODRIVER"):
            raise NoDisplay("there is no display")
        pygame.font.init()
        fonts.font.cache_clear()
        pygame.display.set_allow_screensaver(True)
        self._remembered = settings
        rect = self._remembered_rect()
        self._window = pygame.Window(
            TITLE, rect.size, rect.topleft, resizable=True, allow_high_dpi=True
        )
        self._window.minimum_size = least_size(sdl.work_areas())
        self._restore_position()
        self.full_screen = False
        if settings.full_screen:
            self.toggle_full_screen()
        self.surface = self._window.get_surface()
        self.pixels = self.surface.size
        self.scale = scale_for(self.pixels)
        self._painter = Painter()
        self._resized_at: float | None = None
        self._state = self._state_as_settings()
        self._state_changed_at: float | None = None
        reset_cache(self.surface)
        self._window.set_icon(art.picture("icons/app", 128))

    @property
    def size(self) -> tuple[int, int]:
        return self._window.size

    @property
    def refresh_rate(self) -> int:
        return sdl.refresh_rate(self._window)

    def to_canvas(self, point: tuple[int, int]) -> Vector2:
        return Vector2(point) / self._canvas_unit

    def from_canvas(self, rect: FRect) -> Rect:
        return Rect([round(length * self._canvas_unit) for length in rect])

    @property
    def _canvas_unit(self) -> float:
        """The length of a canvas unit in window units, each of which may be several pixels."""
        return self.scale * self.size[0] / self.pixels[0]

    def resize(self, size: tuple[int, int]) -> None:
        if self.full_screen:
            self.toggle_full_screen()
        self._window.restore()
        self._window.size = size

    def fit_to(self, size: tuple[int, int]) -> None:
        rect = fitted_on_screen(size, self._window.position, sdl.work_areas())
        self.resize(rect.size)
        self._window.position = rect.topleft

    def toggle_full_screen(self) -> None:
        self.full_screen = not self.full_screen
        if self.full_screen:
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()
            self._restore_position()

    def _remembered_rect(self) -> Rect:
        return fitted_on_screen(
            self._remembered.window, self._remembered.window_place, sdl.work_areas()
        )

    def _restore_position(self) -> None:
        """Restore the remembered position and maximised state, which X11 does not keep."""
        # X11 shifts a new window by its frame, and forgets what came before full screen.
        if not sdl.window_flags(self._window) & sdl.MAXIMISED:
            self._window.position = self._remembered_rect().topleft
            if self._remembered.maximised:
                self._window.maximize()

    def repaint_all(self) -> None:
        self._painter = Painter()

    def has_resized(self, now: float) -> bool:
        """Whether the size has changed since the last call."""
        self.surface = self._window.get_surface()
        if self.surface.size == self.pixels:
            return False
        self.pixels, self._resized_at = self.surface.size, now
        self.repaint_all()
        return True

    def has_settled(self, now: float) -> bool:
        """Rescale once resizing stops, and return whether it did. Rescaling is slow to redo."""
        if self._resized_at is None or now - self._resized_at < SETTLE_SECONDS:
            return False
        self._resized_at = None
        self.scale = max(scale_for(self.pixels), 0.5)
        fonts.font.cache_clear()  # Each keeps its drawn letters, at a size that is no longer used.
        reset_cache(self.surface)
        return_freed_memory()
        return True

    def to_remember(self, now: float) -> dict[str, object]:
        """Return the settings to store once the window has stopped changing, or else nothing."""
        state = self._state_as_settings()
        if state != self._state:
            self._state, self._state_changed_at = state, now
        if self._state_changed_at is None or now - self._state_changed_at < SETTLE_SECONDS:
            return {}
        self._state_changed_at = None
        self._remembered = replace(self._remembered, **state)
        return state

    def _state_as_settings(self) -> dict[str, object]:
        """Return the window's state as settings, less those of the state it would return to."""
        flags = sdl.window_flags(self._window)
        if flags & sdl.MINIMISED:
            return {}
        if self.full_screen:
            return {"full_screen": True}
        if flags & sdl.MAXIMISED:
            return {"full_screen": False, "maximised": True}
        sides = zip(self.size, SMALLEST_WINDOW, strict=True)
        return {
            "full_screen": False,
            "maximised": False,
            "window": tuple(min(max(side, least), LARGEST_SIDE) for side, least in sides),
            "window_place": self._window.position,
        }

    def show(self, items: list[Item]) -> None:
        if patches := self._painter.paint(self.surface, items):
            sdl.show_rects(self._window, patches)

    def close(self) -> None:
        art.draw_cards_ahead(())  # stops the card-drawing thread, which must not outlive SDL
        self._window.destroy()
        pygame.quit()
