"""The system's clipboard, which any program may have filled with anything."""

import pygame

from game.ui.kit.text.scripts import is_shown

LONGEST_PASTE = 2000
"""A paste is cut to this many characters, which is more than any text field accepts."""


def paste(most: int = LONGEST_PASTE) -> str:
    """The clipboard's text as one printable line, or "" if it holds no text."""
    try:
        text = pygame.scrap.get_text()
    except UnicodeDecodeError as error:
        text = error.object.decode("latin-1")  # X11's oldest text format is Latin-1.
    except pygame.error:
        return ""
    return "".join(filter(is_shown, " ".join(text[:most].split())))


def copy(text: str) -> bool:
    """Put the text on the clipboard, and return whether that worked."""
    try:
        pygame.scrap.put_text(text)
    except pygame.error:
        return False
    return True
