"""Draws the light and the petals of the player's win. Each kind of win has its own."""

from pygame import FRect

from game.play.wins import Win, kind_of_win
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, box
from game.ui.kit.confetti import draw_burst, draw_gust, draw_rays, draw_shower
from game.ui.table.moments import Showdown

BURST_PETALS, SHOWER_PETALS, HEARTBEATS = 30, 36, 2


def draw_light(ui: Canvas, showdown: Showdown, stage: FRect) -> None:
    """Draw what lies behind the banner."""
    win, flourish = kind_of_win(showdown.result.deal), showdown.flourish_progress
    if win is Win.BIG and flourish:
        draw_rays(ui, box(stage.center, 520, 250), strength=0.7)
    elif win is Win.NARROW and 0 < flourish < 1:
        swell = round(flourish * HEARTBEATS % 1 * 8) * 6
        ring = box(stage.center, 320 + 2 * swell, 110 + swell)
        ui.panel(ring, None, ring.h / 2, theme.GOLD, 4 - swell / 16)


def draw_petals(ui: Canvas, showdown: Showdown, stage: FRect) -> None:
    win = kind_of_win(showdown.result.deal)
    if win is Win.QUICK:
        draw_gust(ui, stage.move_to(x=0, w=ui.area.w), showdown.confetti_progress, BURST_PETALS)
    else:
        draw_burst(ui, box(stage.center, 620, 240), showdown.confetti_progress, BURST_PETALS, 130)
    if win is Win.BIG:
        draw_shower(ui, showdown.flourish_progress, SHOWER_PETALS)
