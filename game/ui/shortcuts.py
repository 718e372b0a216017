"""Turns a key press under any keyboard layout into the key code that the game knows it by."""

import pygame

_COMMAND_MODS = pygame.KMOD_CTRL | pygame.KMOD_ALT | pygame.KMOD_GUI | pygame.KMOD_MODE
PASTE = -1
"""The key code that stands for Ctrl+V or Cmd+V, since pygame has none."""
_PASTE_MODS = pygame.KMOD_CTRL | pygame.KMOD_GUI
_LATIN = range(1, 0x250)
_NON_CHARACTER_BIT = 1 << 30
_LETTERS = range(pygame.K_a, pygame.K_z + 1)
_LETTER_AT = dict(zip(range(pygame.KSCAN_A, pygame.KSCAN_Z + 1), _LETTERS, strict=True))
_DIGIT_AT = dict(zip(range(pygame.KSCAN_1, pygame.KSCAN_0 + 1), b"1234567890", strict=True))
_QUESTION_MARK_AT = (pygame.KSCAN_SLASH, pygame.KSCAN_MINUS, pygame.KSCAN_M)
"""The scancodes of the question mark on English, most European, and French keyboards."""


def shortcut(key: int, scancode: int, mods: int) -> int | None:
    """Return the game's key code for a press, or None if it is for the system, as Ctrl+C is."""
    if _is_paste(key, scancode, mods):
        return PASTE
    if mods & _COMMAND_MODS:
        return _command_shortcut(key, mods)
    if key not in _LATIN and not key & _NON_CHARACTER_BIT:
        key = _LETTER_AT.get(scancode, key)  # the Latin letter that is printed on the same key
    if mods & pygame.KMOD_SHIFT and _is_question_mark_key(key, scancode):
        return pygame.K_QUESTION
    return _DIGIT_AT.get(scancode, key)  # AZERTY and Hindi have other signs on that row


def _is_paste(key: int, scancode: int, mods: int) -> bool:
    is_v = key == pygame.K_v or (key not in _LATIN and scancode == pygame.KSCAN_V)
    return is_v and bool(mods & _PASTE_MODS) and not mods & pygame.KMOD_ALT


def _command_shortcut(key: int, mods: int) -> int | None:
    if mods & pygame.KMOD_GUI:
        return None
    if key == pygame.K_RETURN and mods & pygame.KMOD_ALT:
        return pygame.K_F11  # Alt+Enter also means full screen, since macOS keeps F11 for itself
    return key if key in (pygame.K_LEFT, pygame.K_RIGHT) else None


def _is_question_mark_key(key: int, scancode: int) -> bool:
    """Guess if Shift makes the key "?", as Russian 7 does. With text input off, SDL won't say."""
    if key in _LETTERS or key == pygame.K_MINUS:
        return False
    return key in (pygame.K_SLASH, pygame.K_7) or scancode in _QUESTION_MARK_AT
