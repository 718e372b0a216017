"""Questions that pygame cannot put to SDL, asked of the copy that pygame has loaded."""

import ctypes
import sys
from collections.abc import Callable

import pygame

from game.ui.placement import without_panels

MINIMISED, MAXIMISED = 0x40, 0x80
_AUDIO = 0x10

# Outside Windows, a library also answers for those that it is linked to.
library = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)
library.SDL_GetWindowFromID.restype = ctypes.c_void_p


def work_areas() -> list[pygame.Rect]:
    """Each monitor without its task bar or dock, the main one first. In a window's own units."""
    displays = range(pygame.display.get_num_displays())
    monitors = [_bounds(library.SDL_GetDisplayBounds, display) for display in displays]
    usable = [_bounds(library.SDL_GetDisplayUsableBounds, display) for display in displays]
    is_reliable = pygame.display.get_driver() != "x11" or (len(usable) == 1 and all(usable))
    return usable if is_reliable else list(map(without_panels, monitors, usable))


def window_flags(window: pygame.Window) -> int:
    return int(library.SDL_GetWindowFlags(_handle(window)))


def refresh_rate(window: pygame.Window) -> int:
    """Of the monitor that the window is on, in hertz; 0 if it is not known."""
    display = library.SDL_GetWindowDisplayIndex(_handle(window))
    return int(dict(enumerate(pygame.display.get_desktop_refresh_rates())).get(display, 0))


def has_audio_output() -> bool:
    """Unlike `pygame.mixer.init`, this lets other threads run while a sound server is sought."""
    if library.SDL_InitSubSystem(_AUDIO) != 0:
        return False
    outputs: int = library.SDL_GetNumAudioDevices(0)
    library.SDL_QuitSubSystem(_AUDIO)
    return outputs != 0


def _handle(window: pygame.Window) -> ctypes.c_void_p:
    return ctypes.c_void_p(library.SDL_GetWindowFromID(window.id))


def _bounds(ask: Callable[..., int], display: int) -> pygame.Rect:
    bounds = (ctypes.c_int * 4)()
    ask(display, bounds)
    x, y, width, height = bounds
    return pygame.Rect(x, y, max(width, 0), max(height, 0))
