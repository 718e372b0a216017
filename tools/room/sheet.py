"""The sheet that the room is painted on: its left half, since the game mirrors it."""

from io import BytesIO

import numpy as np
import pygame
from numpy.typing import NDArray
from PIL import Image

from tools.art.svg import Point, document

Field = NDArray[np.float32]
"""A number for each pixel, by row and column, with a last axis of one or of red, green and blue."""

WIDTH, HEIGHT = 800, 900  # in units
DENSITY = 2.4  # pixels to a unit, which makes the whole 3840 by 2160
PIXELS = (round(WIDTH * DENSITY), round(HEIGHT * DENSITY))
X = (np.arange(PIXELS[0], dtype=np.float32)[None, :, None] + 0.5) / DENSITY
Y = (np.arange(PIXELS[1], dtype=np.float32)[:, None, None] + 0.5) / DENSITY


def rgb(colour: str) -> Field:
    return np.array(list(bytes.fromhex(colour[1:])), np.float32)


def blend(under: Field, over: Field, share: Field | float) -> Field:
    return under + (over - under) * share


def bell(away: Field, width: float) -> Field:
    return np.exp(-np.square(away / width))


def pool(centre: Point, width: float, height: float) -> Field:
    """A lamp's light: 1 at the centre, fading all round."""
    return bell(X - centre[0], width) * bell(Y - centre[1], height)


def band(distance: Field, start: float, end: float) -> Field:
    """1 between two distances, with edges one pixel soft."""
    return np.clip(np.minimum(distance - start, end - distance) * DENSITY + 0.5, 0, 1)


def noise(cells: tuple[int, int], seed: int, pixels: tuple[int, int] = PIXELS) -> Field:
    """Smooth noise about zero, with so many blots across and down."""
    coarse = np.random.default_rng(seed).standard_normal(cells[::-1], np.float32)
    return np.asarray(Image.fromarray(coarse).resize(pixels, Image.Resampling.BICUBIC))[..., None]


def _rendered(*parts: str) -> pygame.Surface:
    drawn = pygame.image.load_sized_svg(BytesIO(document(WIDTH, HEIGHT, *parts).encode()), PIXELS)
    return pygame.transform.scale(drawn, PIXELS)


def picture(*parts: str) -> Field:
    """The colours of a drawing that covers the sheet."""
    colours = pygame.surfarray.array3d(_rendered(*parts))
    return np.ascontiguousarray(colours.swapaxes(0, 1), np.float32)


def stencil(*parts: str) -> Field:
    """How much of each pixel a drawing covers."""
    alpha = pygame.surfarray.array_alpha(_rendered(*parts))
    return np.ascontiguousarray(alpha.T, np.float32)[..., None] / 255
