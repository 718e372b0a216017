import pygame
import pytest

from game.storage.settings import Settings
from game.ui.input import CLICKS_TO_HIDE_KEYS
from game.ui.kit import shapes, theme
from game.ui.kit.canvas import Canvas, scale_for
from game.ui.kit.text import lettering
from game.ui.kit.widgets import button
from game.ui.scene import Scene

RECT = pygame.FRect(100, 100, 200, 44)


class OneButton(Scene):
    presses = 0

    def draw(self, ui):
        ui.panel(ui.area, (0, 0, 0), 0)
        button(ui, RECT, "go", "Go", self.count, key=pygame.K_j, preferred=True)

    def count(self):
        self.presses += 1


@pytest.fixture
def game(game):
    game.app.open(OneButton(game.app))
    game.frame()
    return game


def canvas(text_size="small", pixels=(1366, 768)):
    return Canvas(pixels, scale_for(pixels), Settings(text_size=text_size), 0)


@pytest.mark.parametrize(("slip", "presses"), [(6, 1), (14, 0)])
def test_a_click_survives_a_small_slip_off_the_button(game, slip, presses):
    game.press((RECT.centerx, RECT.bottom - 2))
    game.move((RECT.centerx, RECT.bottom + slip))
    game.release()
    assert game.scene.presses == presses


def test_a_button_looks_held_while_it_is(game):
    game.move(RECT.center)
    hovered = game.app.canvas.items
    game.press(RECT.center)
    assert game.app.canvas.items != hovered
    game.release()
    assert game.app.canvas.items == hovered


def test_key_marks_and_the_focus_come_with_a_key_and_go_with_clicks(game):
    plain, label = game.app.canvas.items, game.app.canvas.texts[0]
    assert game.text == "Go"
    game.key("j")
    assert game.text == "Go J" and game.app.canvas.texts[0] == label
    for _ in range(CLICKS_TO_HIDE_KEYS):
        assert game.text == "Go J"
        game.click((600, 600))
    assert game.app.canvas.items == plain


def test_larger_text_is_larger_and_is_measured_as_it_is_drawn(game):
    widths = []
    for ui in map(canvas, theme.TEXT_SCALES):
        widths.append(ui.text("Pure sequence", (0, 0)))
        assert widths[-1] == pytest.approx(ui.width_of("Pure sequence", theme.BODY), abs=1.5)
        assert ui.paragraph("a b " * 50, (0, 0), 200) == pytest.approx(
            ui.height_of("a b " * 50, 200)
        )
    assert widths[0] < widths[1] < widths[2]


@pytest.mark.parametrize("style", [theme.TINY, theme.SMALL, theme.BODY])
def test_text_that_does_not_fit_shrinks_to_14_pixels_and_no_further(game, style):
    ui = canvas()
    ui.text("Far too long for its room", (0, 0), style, room=60)
    shown, _ = ui.texts[0]
    assert ui.items[0][0] is lettering.render_line(shown, 14, style.weight, theme.CREAM, False)


@pytest.mark.parametrize(
    ("text", "size", "weight", "same"),
    [("101", 47, "Regular", True), ("रमी", 50, "Medium", True), ("Pool", 50, "Regular", False)],
)
def test_headings_take_digits_and_other_scripts_from_poppins(game, text, size, weight, same):
    widths = lettering.width_of(text, 50, theme.SERIF), lettering.width_of(text, size, weight)
    assert (widths[0] == widths[1]) == same


def test_a_wide_panel_is_laid_as_tiles_that_look_like_the_whole(game):
    ui, (top, bottom) = canvas(pixels=(1280, 760)), theme.SHEET
    ui.panel(pygame.FRect(0, 0, 1001, 90), top, 18, theme.BRASS, 2, bottom)
    tiled, whole = pygame.Surface((1001, 90)), pygame.Surface((1001, 90))
    tiled.fblits(ui.items)
    whole.blit(shapes.panel((1001, 90), 18, top, theme.BRASS, 2, bottom))
    assert len(ui.items) > 1 and tiled.get_buffer().raw == whole.get_buffer().raw
