"""The large view."""

import pytest

from game.coach.practice.staging import your_turn
from game.engine.actions import Discard, Draw, Pile
from tools.harness.text_faults import faults
from tools.samples.matches import fill_history

HAND = "4H 5H 6H | 9S 10S | KD KC KH | 2C 3C | AD 8H 7D"


@pytest.fixture
def large(game):
    game.resize((1280, 720))
    game.app.change_settings(large_view=True)
    game.frame()
    return game


def test_a_turn_is_played_with_the_mouse_and_the_other_buttons_keep_their_keys(large):
    large.stage(your_turn(HAND, "7C", "5D"))
    large.drag_beside("7D", "10S")
    assert "scores" not in large.controls and large.hand != HAND
    large.key("b")
    large.go("close")
    large.go("scores", "close")
    large.play(Draw(Pile.CLOSED))
    large.play(Discard(large.card("AD")))
    assert "AD" not in large.hand


def test_the_check_finds_small_text_and_small_targets(game):
    game.app.canvas.is_large = True
    found = " ".join(faults(game))
    assert "small text: Settings" in found and "small target: settings" in found


def test_the_way_on_stays_in_sight_and_tab_scrolls_to_the_rest(large):
    large.go("new-game")
    assert large.app.canvas.area.contains(large.controls["start"].rect)
    assert not large.controls["meera"].visible_rect
    for _ in range(4):
        large.key("tab", mods=1)
    assert (
        large.app.canvas.controls.focused.visible_rect.h > 40
        and large.controls["meera"].visible_rect
    )


def test_a_long_list_is_turned_page_by_page(large, home, monkeypatch):
    monkeypatch.setattr("game.ui.kit.scrolling.OUTLINED_ROWS", 1)
    monkeypatch.setattr("game.ui.screens.record.history.ROW_PITCH", 400)
    fill_history(home, 4)
    large.go("history")
    large.settle()
    assert "review-1" in large.controls and "review-4" not in large.controls
    large.button("next-rows")
    assert "review-4" in large.controls and "next-rows" not in large.controls


def test_full_screen_has_a_button(game):
    game.button("full-screen")
    assert game.app.window.full_screen


def test_the_arrows_of_a_scroll_bar_turn_one_page(large):
    large.go("settings")
    pane = large.app.canvas.controls.active_pane
    large.click(pane.bar.move(0, -20).midbottom)
    assert 0 < pane.offset < pane.rect.h
    large.click(pane.bar.move(0, 20).midtop)
    assert pane.offset == 0


def test_the_rules_are_all_there_to_be_scrolled_to(large):
    large.go("rules")
    seen = ""
    for _ in range(20):
        seen += large.text
        large.key("page down")
    assert all(title in seen for title in ("The aim", "Declaring", "Dropping", "House rules"))
