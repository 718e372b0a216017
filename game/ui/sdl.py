"""Two questions that pygame cannot put to SDL, asked of the copy that pygame has loaded."""

import ctypes
import sys

import pygame

MINIMISED, MAXIMISED = 0x40, 0x80

# Outside Windows, a library also answers for those that it is linked to.
_sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)
_sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p


def work_areas() -> list[pygame.Rect]:
    """Each monitor without its task bar or dock, the main one first. In a window's own units."""
    areas = []
    for display in range(pygame.display.get_num_displays()):
        bounds = (ctypes.c_int * 4)()
        _sdl.SDL_GetDisplayUsableBounds(display, bounds)
        areas.append(pygame.Rect(*bounds))
    return areas


def window_flags(window: pygame.Window) -> int:
    return int(_sdl.SDL_GetWindowFlags(ctypes.c_void_p(_sdl.SDL_GetWindowFromID(window.id))))
