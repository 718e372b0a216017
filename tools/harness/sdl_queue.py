"""Puts input into SDL's own queue, so that it passes pygame's filter as a player's input does.

`pygame.event.post` goes round that filter, and so can deliver an event that pygame never would.
"""

import ctypes
import struct

import pygame

from game.ui.sdl import library

EVENT_BYTES, TEXT_BYTES = 56, 31


def _push(kind: int, layout: str = "", *fields: object, source: int = 0) -> None:
    """The layout is that of SDL's struct, after its type, its time and its window or device."""
    event = struct.pack(f"=III{layout}", kind, 0, source, *fields).ljust(EVENT_BYTES, b"\0")
    library.SDL_PushEvent(ctypes.create_string_buffer(event, EVENT_BYTES))


def motion(at: tuple[int, int], held: bool) -> None:
    _push(pygame.MOUSEMOTION, "IIii", 0, held, *at)


def button(at: tuple[int, int], down: bool, which: int = pygame.BUTTON_LEFT) -> None:
    kind = pygame.MOUSEBUTTONDOWN if down else pygame.MOUSEBUTTONUP
    _push(kind, "IBBBxii", 0, which, down, 1, *at)


def wheel(whole: int, precise: float) -> None:
    _push(pygame.MOUSEWHEEL, "IiiIff", 0, 0, whole, 0, 0, precise)


def key(code: int, scancode: int, mods: int, down: bool) -> None:
    _push(pygame.KEYDOWN if down else pygame.KEYUP, "BBxxiiH", down, 0, scancode, code, mods)


def text(typed: str) -> None:
    """As from SDL: nothing while text input is off, and a long text in several events."""
    while typed and library.SDL_IsTextInputActive():
        part = typed.encode()[:TEXT_BYTES].decode(errors="ignore")
        _push(pygame.TEXTINPUT, "32s", part.encode())
        typed = typed[len(part) :]


def composing(so_far: str) -> None:
    if library.SDL_IsTextInputActive():
        _push(pygame.TEXTEDITING, "32s", so_far.encode())


def audio_device_removed(was_open: bool) -> None:
    _push(pygame.AUDIODEVICEREMOVED, source=2 if was_open else 0)
