"""The room behind every screen, stretched to the window. `tools.room` paints it."""

from collections.abc import Callable
from functools import lru_cache, partial
from importlib.resources import files
from io import BytesIO

import pygame
from pygame import Surface, transform

from game.ui.kit.canvas import Canvas

SMALL, LARGE = 1080, 2160
"""The heights at which the pictures are kept."""
MOST_ENLARGEMENT = 1.12


def draw_table_scenery(ui: Canvas) -> None:
    ui.put(_table(ui.scenery, ui.pixels), (0, 0), "topleft")


def draw_backdrop(ui: Canvas) -> None:
    """The wall alone, for screens of text."""
    ui.put(_backdrop(ui.scenery, ui.pixels), (0, 0), "topleft")


def _picture(view: str, colour: str, size: tuple[int, int]) -> Surface:
    """A file holds the left half, and the right is its mirror image."""
    width, height = size
    kept = SMALL if max(height, width * 9 / 16) <= SMALL * MOST_ENLARGEMENT else LARGE
    data = (files("assets") / "rooms" / f"{view}-{colour}-{kept}.jpg").read_bytes()
    half = pygame.image.load(BytesIO(data)).convert()
    half = transform.smoothscale(half, ((width + 1) // 2, height))
    whole = Surface(size, 0, half)
    whole.blit(half)
    whole.blit(transform.flip(half, True, False), (width // 2, 0))
    return whole


def _latest(view: str) -> Callable[[str, tuple[int, int]], Surface]:
    """Each view keeps its own last picture, so that it crowds out neither the other nor a card."""
    return lru_cache(maxsize=1)(partial(_picture, view))


_table, _backdrop = _latest("table"), _latest("backdrop")
