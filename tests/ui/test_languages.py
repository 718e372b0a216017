from io import BytesIO

import pygame
import pytest
from fontTools.ttLib import TTFont

from game.play.worker import Worker
from game.progress.tour.stops import ROUNDS
from game.progress.trophies import TROPHIES, EarnedTrophy, WonTrophies
from game.storage.household import Household
from game.storage.store import Store
from game.ui.app import App
from game.ui.kit import theme
from game.ui.kit.painter import Painter
from game.ui.kit.text import fonts, lettering, scripts
from game.ui.launch import greet_a_newcomer
from game.ui.screens.record import trophies
from game.ui.screens.tour.greeting import Greeting
from game.words.catalogue import say
from game.words.languages import LANGUAGES, WORD_FOR_LANGUAGE, use_language
from tests.support import stored_settings
from tools.harness.driver import Driver
from tools.harness.stand_ins import wait_for_disk
from tools.harness.text_faults import faults, faults_in_large_text
from tools.messages import TRANSLATED, forms, po_file, read_catalog
from tools.samples.matches import first_to_reach
from tools.screen_text import faults_along
from tools.screens import table

WEIGHTS = ("Regular", "Medium", "SemiBold", "Bold")


def learn_and_a_full_table(game):
    game.go("learn")
    yield "learn"
    game.go("back")
    yield from table(game, players=6)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.usefixtures("nothing_drawn_ahead")
def test_no_screen_has_clipped_or_overlapping_text_at_a_full_table(home, monkeypatch, language):
    """This is a slice of `python -m tools.screen_text`, which CI runs whole."""
    monkeypatch.setattr(Painter, "paint", lambda *_: False)  # only the texts are read
    assert not faults_along(learn_and_a_full_table, language, home)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_greeting_of_the_tour_fits(home, language):
    with Driver(home, (960, 600), language=language) as game:
        for round in ROUNDS:
            game.app.open(Greeting(game.app, round, None))
            game.frame()
            assert not [*faults(game), *faults_in_large_text(game)], round.id
            game.button("close")


def test_full_shelves_scroll_rather_than_overlap_in_large_tamil(home, monkeypatch):
    won = WonTrophies(dict.fromkeys(TROPHIES, EarnedTrophy("", 1_800_000_000)), 0)
    monkeypatch.setattr(trophies, "load_trophies", lambda *_: won)
    with Driver(home, language="ta", text_size="large") as game:
        game.go("trophies")
        game.settle()
        assert not list(faults(game)) and game.app.canvas.controls.panes


@pytest.mark.parametrize("language", TRANSLATED)
def test_the_fonts_have_every_letter(language):
    catalog = read_catalog(po_file(language))
    texts = [form for text in catalog if text.id for form in forms(text.string)]
    letters = {}
    for run, script in scripts.script_runs(
        " ".join((*texts, WORD_FOR_LANGUAGE, *LANGUAGES.values()))
    ):
        letters.setdefault(script, set()).update(run)
    del letters[scripts.SUIT]  # these are drawn as pictures
    for script, used in letters.items():
        for weight in (*WEIGHTS, theme.SERIF) if script == scripts.LATIN else WEIGHTS:
            held = TTFont(BytesIO(fonts.font_file(weight, script))).getBestCmap()
            assert not used - set(map(chr, held)) - set(scripts.JOINERS), (script, weight)


@pytest.mark.parametrize("name", LANGUAGES.values())
def test_each_weight_has_more_ink_than_the_last(game, name):
    lines = (lettering.render_line(name, 60, weight, theme.CREAM) for weight in WEIGHTS)
    inks = [pygame.mask.from_surface(line).count() for line in lines]
    assert inks == sorted(set(inks))


def test_the_first_launch_asks_for_the_language_and_goes_on_in_it(game):
    greet_a_newcomer(game.app)
    game.frame()
    assert all(name in game.text for name in LANGUAGES.values())
    game.button("தமிழ்")
    assert {char for char in game.text if char.isascii() and char.isalpha()} == {"F"}  # F2 and F3
    assert stored_settings(game.app.store.folder).language == "ta"
    game.button("a-little")
    greet_a_newcomer(game.app)
    assert not game.scene.is_overlay


@pytest.mark.parametrize("key", ["return", "escape"])
@pytest.mark.parametrize(("system", "chosen"), [(["mr", "te", "en"], "te"), (["fr"], "en")])
def test_the_first_launch_preselects_the_systems_language(game, monkeypatch, key, system, chosen):
    locales = [{"language": code, "country": None} for code in system]
    monkeypatch.setattr(pygame.system, "get_pref_locales", lambda: locales)
    greet_a_newcomer(game.app)
    game.frame()
    game.key(key)
    assert game.app.settings.language == chosen and "teach-me" in game.controls


def test_a_change_in_settings_reaches_the_match_in_progress(home):
    record = first_to_reach(lambda match: match.turn == 0 and match.deal.turns > 3, players=3)
    with Driver(home, language="te") as game:
        game.sit(record)
        game.wait(8)
        from_the_start = game.text
    with Driver(home, language="en") as game:
        game.sit(record)
        for name in ("menu", "settings", "language-te"):
            game.button(name)
        assert say("Language") in game.text and "Language" not in game.text
        game.button("back")
        game.wait(8)
        assert game.text == from_the_start


def test_the_language_of_a_run_is_not_stored_unless_the_player_chooses_it(home):
    store, worker = Store(home), Worker()
    app = App(Household(store.folder, store), worker, {"language": "hi"})
    try:
        assert say("Settings") != "Settings"
        app.change_settings(muted=True)
        wait_for_disk(store)
        assert (app.settings.language, stored_settings(home).language) == ("hi", "en")
        app.change_settings(language="hi")
        wait_for_disk(store)
        assert stored_settings(home).language == "hi"
    finally:
        for part in (store, worker, app.window):
            part.close()
        use_language("en")


@pytest.mark.parametrize("language", TRANSLATED)
def test_a_saved_match_holds_no_translated_text(home, language):
    with Driver(home, language=language) as game:
        for name in ("tour", "verandah-1", "start"):
            game.button(name)
        game.wait_for_turn()
        game.key("c")
    saved = [path.read_text("utf-8") for path in home.rglob("*.json")]
    assert len(saved) > 1 and all(text.isascii() and "\\u" not in text for text in saved)
