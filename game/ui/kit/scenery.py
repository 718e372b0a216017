"""The picture behind every screen, stretched to the window. `tools.room` generates the files."""

from functools import lru_cache, partial
from importlib.resources import files
from io import BytesIO

import pygame
from pygame import Surface, transform

from game.ui.kit.canvas import Canvas
from game.ui.kit.shapes import opaque_surface

HD_HEIGHT, UHD_HEIGHT = 1080, 2160
"""Each picture is stored at these two heights, in pixels."""
MAX_UPSCALE = 1.12


def draw_table_scenery(ui: Canvas) -> None:
    if not ui.is_outline_only:
        ui.put(_table(ui.scenery, ui.pixels), (0, 0), "topleft")


def draw_backdrop(ui: Canvas) -> None:
    """Draw the scenery without the table, for screens of text."""
    ui.put(_backdrop(ui.scenery, ui.pixels), (0, 0), "topleft")


def _load_scenery(view: str, colour: str, size: tuple[int, int]) -> Surface:
    """Load the scenery at this size. A file holds only the left half, which is mirrored."""
    width, height = size
    stored = HD_HEIGHT if max(height, width * 9 / 16) <= HD_HEIGHT * MAX_UPSCALE else UHD_HEIGHT
    data = (files("assets") / "rooms" / f"{view}-{colour}-{stored}.jpg").read_bytes()
    half = pygame.image.load(BytesIO(data)).convert()
    half = transform.smoothscale(half, ((width + 1) // 2, height))
    whole = opaque_surface(size)
    whole.blit(half)
    whole.blit(transform.flip(half, True, False), (width // 2, 0))
    return whole


# Each view caches its last picture apart, so that scenery never evicts a card.
_table = lru_cache(maxsize=1)(partial(_load_scenery, "table"))
_backdrop = lru_cache(maxsize=1)(partial(_load_scenery, "backdrop"))
