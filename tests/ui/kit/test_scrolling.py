from functools import partial

import pytest
from pygame import FRect

from game.ui.dialog import Answer, Dialog
from game.ui.kit.pane import NOTCH
from game.ui.kit.scrolling import scrolling, visible_rows
from game.ui.kit.widgets import button
from game.ui.scene import Scene

RECT, PITCH, ROWS = FRect(100, 100, 400, 310), 50, 1000


class LongList(Scene):
    show = pressed = None

    def draw(self, ui):
        ui.panel(ui.area, (0, 0, 0), 0)
        with scrolling(ui, RECT, "list", ROWS * PITCH, self.show) as room:
            for row in visible_rows(ui, RECT, room, PITCH, ROWS):
                rect = FRect(room.x, room.y + row * PITCH, room.w, PITCH - 4)
                button(ui, rect, f"row-{row}", f"<{row}>", partial(setattr, self, "pressed", row))
        button(ui, FRect(100, 420, 400, 44), "footer", "", self.close)

    @property
    def pane(self):
        return self.input_state.panes["list"]


@pytest.fixture
def game(game):
    game.app.open(LongList(game.app))
    game.frame()
    return game


def test_a_touchpad_scrolls_its_whole_distance(game):
    for _ in range(40):
        game.scroll(1 / 8)
    assert game.scene.pane.offset == 5 * NOTCH


def test_the_wheel_scrolls_by_notches_and_stops_at_the_ends(game):
    offsets = []
    for notches in (1, 2, -5, 10_000):
        game.scroll(notches)
        offsets.append(game.scene.pane.offset)
    assert offsets == [NOTCH, NOTCH * 3, 0, ROWS * PITCH - RECT.h]
    assert "<999>" in game.text and len(game.controls) < 12


def test_what_is_scrolled_away_is_not_seen_read_or_clicked(game):
    game.scroll(2)
    above = (RECT.centerx, RECT.y - 10)
    assert game.control("row-2").rect.collidepoint(above)
    game.click(above)
    assert game.scene.pressed is None and "<1>" not in game.text
    assert game.app.window.surface.get_at(game.pointer)[:3] == (0, 0, 0)
    game.click((RECT.centerx, RECT.y + 5))
    assert game.scene.pressed == 2


def test_a_list_at_rest_is_made_of_the_same_surfaces(game):
    game.scroll(2)
    before = game.app.canvas.items
    game.move((900, 600))
    assert game.app.canvas.items is not before and game.app.canvas.items == before


def test_the_bar_is_dragged_from_where_it_is_taken(game):
    pane = game.scene.pane
    start = (pane.thumb.centerx, pane.thumb.y + 5)
    game.press(start)
    assert pane.offset == pytest.approx(0, abs=1e-3)
    game.move((start[0] + 200, start[1] + 100))
    assert pane.thumb.y == pytest.approx(RECT.y + 100, abs=2)
    game.release()
    game.move(start)
    assert pane.thumb.y == pytest.approx(RECT.y + 100, abs=2)


def test_page_keys_turn_by_less_than_is_seen(game):
    game.key("page down")
    assert RECT.h / 2 < game.scene.pane.offset < RECT.h
    game.key("page up")
    assert game.scene.pane.offset == 0


@pytest.mark.parametrize("key", ["down", "tab"])
def test_the_focus_is_kept_in_view(game, key):
    for row in range(20):
        game.key(key)
        assert game.scene.input_state.focus == f"row-{row}"
        assert RECT.contains(game.app.canvas.controls.focused.rect)


def test_a_row_that_is_asked_for_is_shown_once_and_can_be_left(game):
    game.scene.show = (500 * PITCH, 501 * PITCH)
    game.move((0, 0))
    assert "<500>" in game.text
    game.scroll(-10)
    assert "<500>" not in game.text


def test_a_list_keeps_its_place_behind_a_dialog_whose_long_text_scrolls(game):
    game.scroll(2)
    rows = game.app.canvas.items[1:]
    game.app.open(Dialog(game.app, "", "word " * 900 + "end", [Answer("ok", "OK")]))
    game.frame()
    assert set(rows) <= set(game.app.canvas.items) and "end" not in game.text
    for _ in range(40):
        game.key("down")
    assert "end" in game.text
