"""The operating system's window, and the scale from canvas units to its pixels."""

import os

import pygame
from pygame import Vector2

from game.play.settings import SMALLEST_WINDOW
from game.ui.kit import art, lettering
from game.ui.kit.cache import reset_cache
from game.ui.kit.canvas import scale_for
from game.ui.kit.painter import Item, Painter

TITLE = "Indian Rummy"
RESIZE_SETTLES_SECONDS = 0.15
_WITHOUT_A_SCREEN = ("offscreen", "dummy")


class NoDisplay(Exception):
    pass


class Window:
    def __init__(self, size: tuple[int, int]) -> None:
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
        try:
            pygame.display.init()
        except pygame.error as error:
            raise NoDisplay(error) from error
        headless = pygame.display.get_driver() in _WITHOUT_A_SCREEN
        if headless and not os.environ.get("SDL_VIDEODRIVER"):
            raise NoDisplay("there is no display")
        pygame.font.init()
        lettering.forget_fonts()
        self._window = pygame.Window(TITLE, _on_desktop(size), resizable=True, allow_high_dpi=True)
        self._window.minimum_size = SMALLEST_WINDOW
        self.surface = self._window.get_surface()
        self.pixels = self.surface.size
        self.scale = scale_for(self.pixels)
        self.full_screen = False
        self._painter = Painter()
        self._resized_at: float | None = None
        reset_cache(self.surface)
        self._window.set_icon(art.picture("icons/app", 128))

    @property
    def size(self) -> tuple[int, int]:
        return self._window.size

    def to_canvas(self, point: tuple[int, int]) -> Vector2:
        return Vector2(point) * (self.pixels[0] / self.size[0] / self.scale)

    def resize(self, size: tuple[int, int]) -> None:
        if self.full_screen:
            self.toggle_full_screen()
        self._window.restore()
        self._window.size = size

    def fit_to(self, size: tuple[int, int]) -> None:
        self.resize(_on_desktop(size))

    def toggle_full_screen(self) -> None:
        self.full_screen = not self.full_screen
        if self.full_screen:
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()

    def repaint_all(self) -> None:
        self._painter.forget()

    def has_resized(self, now: float) -> bool:
        """Whether the size has changed since the last call."""
        self.surface = self._window.get_surface()
        if self.surface.size == self.pixels:
            return False
        self.pixels, self._resized_at = self.surface.size, now
        self.repaint_all()
        return True

    def has_settled(self, now: float) -> bool:
        """Adopt a new scale once resizing stops: redrawing every card at each step would stall."""
        if self._resized_at is None or now - self._resized_at < RESIZE_SETTLES_SECONDS:
            return False
        self._resized_at = None
        self.scale = max(scale_for(self.pixels), 0.5)
        reset_cache(self.surface)
        return True

    def show(self, items: list[Item]) -> None:
        if self._painter.paint(self.surface, items):
            self._window.flip()

    def close(self) -> None:
        art.draw_cards_ahead(())  # the thread must not outlive SDL
        self._window.destroy()
        pygame.quit()


def _on_desktop(size: tuple[int, int]) -> tuple[int, int]:
    desktop = pygame.display.get_desktop_sizes()[0]
    width, height = (
        max(min(wanted, room), least)
        for wanted, room, least in zip(size, desktop, SMALLEST_WINDOW, strict=True)
    )
    return width, height
