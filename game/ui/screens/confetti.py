"""A short shower of petals for a win."""

from math import sin
from random import Random

from game.storage.settings import ANIMATION_SPEEDS
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas

SECONDS, PIECES = 3.2, 70
_SHAPES = ("star", "H", "D", "star", "S", "C")


def draw_confetti(ui: Canvas, began: float) -> None:
    speed = ANIMATION_SPEEDS[ui.settings.animation]
    age = (ui.now - began) * speed
    if not speed or age > SECONDS:
        return
    ui.moving = True
    rng = Random(0)
    for _ in range(PIECES):
        across, start, sway = rng.random(), rng.uniform(0, 1.1), rng.uniform(2, 5)
        fallen = (age - start) / rng.uniform(1.4, SECONDS - 1.1)
        look = rng.choice(_SHAPES), rng.choice((14, 20)), rng.choice(theme.INKS[2:])
        if 0 < fallen < 1:
            at = across * ui.area.w + 26 * sin(age * sway), fallen**1.3 * (ui.area.h + 40) - 20
            ui.icon(look[0], at, look[1], look[2])
