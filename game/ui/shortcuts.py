"""Turns a key press under any keyboard layout into the key code that the game knows it by."""

import pygame

_COMMAND = pygame.KMOD_CTRL | pygame.KMOD_ALT | pygame.KMOD_GUI | pygame.KMOD_MODE
PASTE = -1
"""Ctrl+V or Cmd+V, for which pygame has no key code."""
_PASTE_MODS = pygame.KMOD_CTRL | pygame.KMOD_GUI
_LATIN = range(1, 0x250)
_WITHOUT_A_CHARACTER = 1 << 30
_LETTERS = range(pygame.K_a, pygame.K_z + 1)
_LETTER_AT = dict(zip(range(pygame.KSCAN_A, pygame.KSCAN_Z + 1), _LETTERS, strict=True))
_DIGIT_AT = dict(zip(range(pygame.KSCAN_1, pygame.KSCAN_0 + 1), b"1234567890", strict=True))
_QUESTION_MARK_AT = (pygame.KSCAN_SLASH, pygame.KSCAN_MINUS, pygame.KSCAN_M)
"""Where English, most European and French keyboards have it."""


def shortcut(key: int, scancode: int, mods: int) -> int | None:
    """None for a press that is meant for the system, such as Ctrl+C or Cmd+H."""
    if _is_paste(key, scancode, mods):
        return PASTE
    if mods & _COMMAND:
        return _chord(key, mods)
    if key not in _LATIN and not key & _WITHOUT_A_CHARACTER:
        key = _LETTER_AT.get(scancode, key)  # the Latin letter that is printed on the same key
    if mods & pygame.KMOD_SHIFT and _carries_question_mark(key, scancode):
        return pygame.K_QUESTION
    return _DIGIT_AT.get(scancode, key)  # AZERTY and Hindi have other signs on that row


def _is_paste(key: int, scancode: int, mods: int) -> bool:
    is_v = key == pygame.K_v or (key not in _LATIN and scancode == pygame.KSCAN_V)
    return is_v and bool(mods & _PASTE_MODS) and not mods & pygame.KMOD_ALT


def _chord(key: int, mods: int) -> int | None:
    if mods & pygame.KMOD_GUI:
        return None
    if key == pygame.K_RETURN and mods & pygame.KMOD_ALT:
        return pygame.K_F11  # which macOS keeps for itself
    return key if key in (pygame.K_LEFT, pygame.K_RIGHT) else None


def _carries_question_mark(key: int, scancode: int) -> bool:
    """With text input off, SDL does not say what Shift makes of a key. Russian has it on 7."""
    if key in _LETTERS or key == pygame.K_MINUS:
        return False
    return key in (pygame.K_SLASH, pygame.K_7) or scancode in _QUESTION_MARK_AT
