"""The room as the game draws it: legible under text, in place under the seats, and kept."""

from typing import get_args

import numpy as np
import pygame
import pytest

from game.storage.settings import Settings, TableColour
from game.ui.kit.canvas import Canvas, scale_for
from game.ui.kit.scenery import draw_backdrop, draw_table_scenery
from tests.support import INKS
from tools.harness.driver import Driver
from tools.room.__main__ import FOLDER

COLOURS = get_args(TableColour)
SIZES = [(1366, 768), (3840, 2160)]  # one for each height of picture
RIM = [(0.5, 0.167), (0.245, 0.215), (0.085, 0.42), (0.035, 0.75)]


@pytest.fixture(scope="module", autouse=True)
def window(tmp_path_factory):
    with Driver(tmp_path_factory.mktemp("room")):
        yield


def drawn(draw, size, colour="green"):
    ui = Canvas(size, scale_for(size), Settings(table_colour=colour), 0)
    draw(ui)
    [(surface, at)] = ui.items
    assert (at, surface.size) == ((0, 0), size)
    return surface


def luminance(colours):
    level = np.arange(256) / 255
    linear = np.where(level <= 0.04045, level / 12.92, ((level + 0.055) / 1.055) ** 2.4)
    return linear[np.asarray(colours)] @ (0.2126, 0.7152, 0.0722)


def least_contrast(pixels):
    return (luminance(INKS).min() + 0.05) / (luminance(pixels).max() + 0.05)


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("colour", COLOURS)
def test_every_ink_has_contrast_on_every_pixel_of_felt_and_wall(colour, size):
    x, y = np.ogrid[0 : 0.5 : size[0] // 2 * 1j, 0 : 1 : size[1] * 1j]

    def left_half(draw):
        return pygame.surfarray.pixels3d(drawn(draw, size, colour))[: len(x)]

    def within(half_width, half_height):
        return abs((x - 0.5) / half_width) ** 2.6 + abs((y - 0.75) / half_height) ** 2.6 < 1

    table = left_half(draw_table_scenery)
    assert least_contrast(table[within(0.446, 0.55)]) >= 4.5
    assert least_contrast(table[~within(0.48, 0.61)]) >= 4.5
    assert least_contrast(left_half(draw_backdrop)) >= 7


@pytest.mark.parametrize("size", [(960, 600), (1367, 769), (2560, 1080)])
@pytest.mark.parametrize("colour", COLOURS)
def test_wood_lies_under_the_seats_at_any_shape_of_window(colour, size):
    room = drawn(draw_table_scenery, size, colour)
    for x, y in [*RIM, *((1 - x, y) for x, y in RIM)]:
        spot = pygame.Rect(x * size[0] - 3, y * size[1] - 3, 7, 7)
        red, green, blue, _ = pygame.transform.average_color(room, spot)
        assert red > green > blue + 5, (x, y)


def test_right_half_mirrors_the_left():
    pixels = pygame.surfarray.array3d(drawn(draw_table_scenery, SIZES[0]))
    assert (pixels == pixels[::-1]).all()


def test_both_views_are_opaque_and_stay_drawn():
    views = [drawn(draw, SIZES[0]) for draw in (draw_table_scenery, draw_backdrop) * 2]
    assert views[0] is views[2] and views[1] is views[3]
    assert not any(view.get_flags() & pygame.SRCALPHA for view in views)


def test_pictures_stay_small():
    assert sum(file.stat().st_size for file in FOLDER.iterdir()) < 800_000 * len(COLOURS)
