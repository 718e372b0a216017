"""Draws a trophy or a medal."""

from pygame.typing import Point

from game.bots.cast import CHARACTERS
from game.ui.kit import art
from game.ui.kit.canvas import Canvas

UNWON_TINT = (74, 58, 50)
FACE_RISE, FACE_SIDE = 0.06, 0.58
"""A medal's portrait: how far above the centre it is, and its size, as fractions of the medal."""


def draw_trophy(
    ui: Canvas, trophy: str, centre: Point, side: float, is_won: bool = True, zoom: float = 1
) -> None:
    tint, is_medal = None if is_won else UNWON_TINT, trophy in CHARACTERS
    picture = art.picture(f"trophies/{'medal' if is_medal else trophy}", ui.px(side), tint)
    ui.put_zoomed(picture, centre, zoom)
    if is_medal:
        face = art.picture(f"portraits/{trophy}", ui.px(side * FACE_SIDE), tint)
        ui.put_zoomed(face, (centre[0], centre[1] - side * zoom * FACE_RISE), zoom)
