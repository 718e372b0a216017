"""The screens' check finds spoilt text by its ink, and passes lines whose boxes merely meet."""

import pytest
from pygame import FRect

from game.ui.kit import theme
from game.ui.kit.widgets import tile
from tools.harness.ink import ink_faults, inked_lines


@pytest.fixture
def ui(game):
    return game.app._blank_canvas()


def found(ui):
    return [fault.split(":")[0] for fault in ink_faults(ui, inked_lines(ui))]


@pytest.mark.parametrize(("word", "faults"), [("सेट", ["partly covered"]), ("सट", [])])
def test_a_card_that_hides_a_vowel_mark_is_found(ui, word, faults):
    ui.text("सट", (300, 300), theme.HEADING)
    headline = inked_lines(ui)[0].rect.top / ui.scale
    ui.items.clear()
    ui.text(word, (300, 300), theme.HEADING)
    ui.panel(FRect(200, headline - 101, 200, 100), theme.CREAM, 0)
    ui.texts[:] = ui.texts[-1:]
    assert found(ui) == faults


@pytest.mark.parametrize(("pitch", "faults"), [(12, ["overlap"]), (30, [])])
def test_lines_that_touch_are_found(ui, pitch, faults):
    for row, word in enumerate(("కొత్త", "గ్రూప్")):
        ui.text(word, (300, 300 + row * pitch), theme.TINY)
    assert found(ui) == faults


@pytest.mark.parametrize(("gap", "faults"), [(0, ["overlap"]), (8, [])])
def test_captions_that_run_together_are_found(ui, gap, faults):
    ui.text("மூடிய கட்டு", (300, 300), theme.SMALL, anchor="midright")
    ui.text("திறந்த குவியல்", (300 + gap, 300), theme.SMALL, anchor="midleft")
    assert found(ui) == faults


@pytest.mark.parametrize(("y", "faults"), [(198, ["over its button's edge"]), (180, [])])
def test_words_that_overflow_their_tile_are_found(ui, y, faults):
    tile(ui, FRect(100, 100, 300, 100), "lesson", "", print)
    ui.text("Sort and click", (250, y))
    assert found(ui) == faults
