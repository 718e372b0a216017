"""Parts that change together are drawn again one to a frame, but only while things move."""

import pytest
from pygame import FRect, Surface

from game.storage.settings import Settings
from game.ui.kit.canvas import Canvas
from game.ui.kit.reuse import laid_out_a_frame_ahead, redrawn_in_turn, reused
from game.ui.kit.scrolling import scrolling

PICTURES = {word: Surface((1, 1)) for word in "abc"}


def put_word(ui, place, word):
    ui.texts.append((word, ui.put(PICTURES[word], (place, 0))))


draw_word = redrawn_in_turn(put_word)
draw_large_word = laid_out_a_frame_ahead(lambda ui, word: put_word(ui, 7, word))


def draw_two_words(ui, word):
    for place in (0, 1):
        draw_word(ui, place, word)


def canvases(draw, words_by_frame, is_in_motion=True, seconds=1 / 60):
    last = Canvas((8, 8), 1, Settings(), 0)
    for word in words_by_frame:
        ui = Canvas((8, 8), 1, Settings(), last.now + seconds)
        ui.follow(last, is_in_motion)
        draw(ui, word)
        yield (last := ui)


def shown(*args, **kwargs):
    return " ".join("".join(text for text, _ in ui.texts) for ui in canvases(*args, **kwargs))


@pytest.mark.parametrize("draw", [draw_two_words, reused(draw_two_words)])
def test_changes_catch_up_one_to_a_frame_also_inside_a_reused_drawing(draw):
    assert shown(draw, "aabbbb") == "aa aa aa ba bb bb"
    assert [ui.is_settled for ui in canvases(draw, "abbb")] == [True, False, False, True]


def test_no_change_waits_at_rest_or_when_frames_are_slow():
    assert shown(draw_two_words, "abb", is_in_motion=False) == "aa bb bb"
    assert shown(draw_two_words, "abb", seconds=0.06) == "aa bb bb"


def test_a_change_that_has_waited_long_accepts_a_loaded_frame():
    def draw(ui, word):
        ui.load = 1
        draw_two_words(ui, word)

    assert shown(draw, "abbbbb", seconds=0.04) == "aa aa aa ba bb bb"


def test_a_drawing_that_moves_to_another_place_does_not_wait():
    assert shown(lambda ui, word: draw_word(ui, "ab".index(word), word), "ab") == "a b"


def test_a_change_that_looks_the_same_does_not_use_up_the_frame():
    @redrawn_in_turn
    def draw_always_c(ui, place, word):
        put_word(ui, place, "c")

    def draw(ui, word):
        draw_always_c(ui, 0, word)
        draw_word(ui, 1, word)

    assert shown(draw, "abb") == "ca ca cb"


def test_a_large_part_is_shown_a_frame_later_and_the_rest_wait_for_it():
    def draw(ui, word):
        draw_large_word(ui, word)
        draw_word(ui, 0, word)

    assert shown(draw, "abbbb") == "aa aa ba bb bb"
    assert shown(draw_large_word, "abccc") == "a a b b c"
    assert shown(draw, "ab", is_in_motion=False) == "aa bb"


def scroll(ui):
    with scrolling(ui, FRect(0, 0, 50, 10), "list", 100):
        pass


@pytest.mark.parametrize(
    ("extra", "times"),
    [(lambda ui: None, 1), (lambda ui: setattr(ui, "moving", True), 3), (scroll, 3)],
)
def test_a_drawing_that_moves_or_scrolls_is_made_anew(game, extra, times):
    made = []
    assert len([*canvases(reused(lambda ui, word: made.append(extra(ui))), "aaa")]) == 3
    assert len(made) == times
