"""Calls the SDL functions that pygame does not expose, in the copy of SDL that pygame loaded."""

import ctypes
import sys
from collections.abc import Callable, Sequence
from itertools import chain

import pygame

from game.ui.placement import without_panels

MINIMISED, MAXIMISED = 0x40, 0x80
_INIT_AUDIO = 0x10

# Outside Windows, SDL's symbols can be found through pygame's own library, which links to it.
library = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)
library.SDL_GetWindowFromID.restype = ctypes.c_void_p


def work_areas() -> list[pygame.Rect]:
    """Return each monitor's rect less its task bar or dock, in window units, the main one first."""
    displays = range(pygame.display.get_num_displays())
    monitors = [_display_rect(library.SDL_GetDisplayBounds, display) for display in displays]
    usable = [_display_rect(library.SDL_GetDisplayUsableBounds, display) for display in displays]
    is_reliable = pygame.display.get_driver() != "x11" or (len(usable) == 1 and all(usable))
    return usable if is_reliable else list(map(without_panels, monitors, usable))


def window_flags(window: pygame.Window) -> int:
    return int(library.SDL_GetWindowFlags(_sdl_window_pointer(window)))


def refresh_rate(window: pygame.Window) -> int:
    """Return the refresh rate of the window's monitor in hertz, or 0 if it is not known."""
    display = library.SDL_GetWindowDisplayIndex(_sdl_window_pointer(window))
    return int(dict(enumerate(pygame.display.get_desktop_refresh_rates())).get(display, 0))


def show_rects(window: pygame.Window, rects: Sequence[pygame.Rect]) -> None:
    """Send only these parts of the window's surface to the screen, where `flip` would send all."""
    numbers = (ctypes.c_int * (4 * len(rects)))(*chain.from_iterable(rects))
    library.SDL_UpdateWindowSurfaceRects(_sdl_window_pointer(window), numbers, len(rects))


def has_audio_output() -> bool:
    """Whether an audio output exists. Unlike `pygame.mixer.init`, it lets other threads run."""
    if library.SDL_InitSubSystem(_INIT_AUDIO) != 0:
        return False
    outputs: int = library.SDL_GetNumAudioDevices(0)
    library.SDL_QuitSubSystem(_INIT_AUDIO)
    return outputs != 0


def _sdl_window_pointer(window: pygame.Window) -> ctypes.c_void_p:
    return ctypes.c_void_p(library.SDL_GetWindowFromID(window.id))


def _display_rect(get_bounds: Callable[..., int], display: int) -> pygame.Rect:
    bounds = (ctypes.c_int * 4)()
    get_bounds(display, bounds)
    x, y, width, height = bounds
    return pygame.Rect(x, y, max(width, 0), max(height, 0))
