"""Parts that change together are drawn again one to a frame, but only while things move."""

import pytest

from game.storage.settings import Settings
from game.ui.kit.canvas import Canvas
from game.ui.kit.reuse import redrawn_in_turn, reused


@redrawn_in_turn
def draw_word(ui, place, word):
    ui.texts.append((word, place))


def frames_showing(words_by_frame, is_in_motion, places=(0, 1)):
    last = Canvas((8, 8), 1, Settings(), 0)
    for number, word in enumerate(words_by_frame):
        ui = Canvas((8, 8), 1, Settings(), 0)
        ui.follow(last, is_in_motion)
        for place in places if number else (0, 1):
            draw_word(ui, place, word)
        yield "".join(text for text, _ in ui.texts)
        last = ui


@pytest.mark.parametrize(
    ("is_in_motion", "places", "shown"),
    [
        (True, (0, 1), ["aa", "aa", "ba", "bb"]),
        (False, (0, 1), ["aa", "bb", "bb", "bb"]),
        (True, (2, 3), ["aa", "bb", "bb", "bb"]),
    ],
)
def test_a_change_waits_only_in_motion_and_only_in_the_same_place(is_in_motion, places, shown):
    assert list(frames_showing("abbb", is_in_motion, places)) == shown


@reused
def draw_two_words(ui, word):
    for place in (0, 1):
        draw_word(ui, place, word)


def test_a_reused_drawing_is_not_replayed_until_its_late_parts_have_caught_up():
    last, shown = Canvas((8, 8), 1, Settings(), 0), []
    for word in "aabbbb":
        ui = Canvas((8, 8), 1, Settings(), 0)
        ui.follow(last, is_in_motion=True)
        draw_two_words(ui, word)
        shown.append("".join(text for text, _ in ui.texts))
        last = ui
    assert shown == ["aa", "aa", "aa", "ba", "bb", "bb"]
