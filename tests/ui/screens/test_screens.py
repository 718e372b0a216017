import re

import pygame
import pytest
from msgspec.structs import asdict

from game import __version__
from game.engine.rules import CLASSIC
from game.ui.kit import theme
from game.ui.kit.painter import Painter
from game.ui.parts.decorations import CLOTHS
from game.words.settings import NAMES
from tests.support import INKS, stored_settings
from tools.harness.driver import Driver
from tools.harness.pseudo_locale import pseudo_locale
from tools.harness.text_faults import (
    faults,
    untranslated,
)
from tools.samples.matches import LONG_NAME, fill_history
from tools.screens import tour


def luminance(colour):
    parts = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour.normalized]
    return 0.2126 * parts[0] + 0.7152 * parts[1] + 0.0722 * parts[2]


def contrast(ink, *layers):
    """WCAG's ratio, on layers painted from the first up."""
    ground = pygame.Color(layers[0])
    for layer in map(pygame.Color, layers[1:]):
        ground = ground.lerp(layer[:3], layer.a / 255)
    darker, lighter = sorted((luminance(pygame.Color(ink)), luminance(ground)))
    return (lighter + 0.05) / (darker + 0.05)


def test_text_has_contrast_on_buttons_alerts_and_small_cards():
    pairs = [(theme.DARK, theme.GOLD), (theme.CREAM, theme.ALERT)]
    inks = (*theme.SUIT_INKS, *theme.FOUR_COLOUR_INKS)
    pairs += [(ink, tile) for ink in inks for tile in (theme.CREAM, theme.VIOLET)]
    fills = {
        theme.DARK: (*theme.PRIMARY, *theme.PRIMARY_HOVER, *theme.PRIMARY_HELD, theme.MUTED),
        theme.CREAM: (*theme.CHOSEN, *theme.WOOD_HOVER, *theme.WOOD_HELD),
        theme.BRASS_LIGHT: (*theme.SHEET, *theme.WOOD_HOVER, *theme.CHOSEN_TILE),
        theme.MUTED: [shade for cloth in CLOTHS.values() for shade in cloth],
        theme.DIMMED_INK: theme.WOOD_DIMMED,
    }
    pairs += [(ink, shade) for ink, shades in fills.items() for shade in shades]
    pairs += [(ink, shade) for ink in INKS for shade in (*theme.SHEET, *theme.WOOD)]
    assert min(contrast(*pair) for pair in pairs) >= 4.5


def test_no_screen_has_clipped_or_overlapping_text_or_stale_pixels(home):
    fill_history(home, 2)
    with Driver(home, (960, 600), name=LONG_NAME) as game:
        for name in tour(game):
            game.settle()
            assert not list(faults(game)), name
            shown = game.app.window.surface
            afresh = shown.copy()
            Painter().paint(afresh, game.app.canvas.items)
            assert afresh.get_buffer().raw == shown.get_buffer().raw, name
            game.lay_out_anew()
            Painter().paint(afresh, game.app.canvas.items)
            assert afresh.get_buffer().raw == shown.get_buffer().raw, f"{name}, laid out anew"


def test_every_text_on_every_screen_comes_from_the_catalogue(
    home, monkeypatch, nothing_drawn_ahead
):
    monkeypatch.setattr(Painter, "paint", lambda *_: False)  # only the texts are read
    fill_history(home, 1)
    found = {}
    with Driver(home, (960, 600), name=LONG_NAME) as game, pseudo_locale():
        game.lay_out_anew()
        for name in tour(game):
            game.settle()
            found |= dict.fromkeys(untranslated(game), name)
            assert all(re.fullmatch("[a-z0-9-]+", control) for control in game.controls), name
    assert not found, "\n".join(f"{name}: {fault}" for fault, name in found.items())


def test_settings_are_stored_and_applied_at_once(game):
    game.button("Settings")
    green = game.app.window.surface.get_at((3, 300))
    game.button("Your name")
    game.type("{0} <b>m")
    game.key("m")
    for name in ("Table colour: Wine", "Four-colour deck", "Bot pace: Brisk", "Volume"):
        game.button(name)
    game.key("m")
    stored = stored_settings(game.app.store.folder)
    assert (stored.name, stored.table_colour, stored.four_colour) == ("{0} <b>m", "wine", True)
    assert (stored.bot_pace, stored.volume, stored.muted) == ("brisk", 50, True)
    assert game.app.window.surface.get_at((3, 300)) != green


def test_the_keyboard_can_change_every_setting_that_is_a_choice(game):
    game.button("Settings")
    before, changed = asdict(game.app.settings), set()
    for _ in game.controls:
        game.key("tab")
        control = game.app.canvas.controls.focused
        assert control.visible_rect.size == pytest.approx(control.rect.size, abs=0.01)
        if not control.name.startswith(("back", "about", "window", "full-screen")):
            game.key("space")
        changed |= {name for name, now in asdict(game.app.settings).items() if now != before[name]}
        if game.app.settings.large_view:  # It would take two other settings off the screen.
            game.key("space")
    assert changed == {"portrait", *NAMES} - {"window", "full_screen", "volume", "help"}


def test_house_rules_go_back_to_a_preset(game):
    for name in ("New game", "house-rules", "About: Groups", "long-sets"):
        game.go(name)
    assert game.app.settings.setup.rules != CLASSIC
    game.button("rules-classic")
    assert game.app.settings.setup.rules == CLASSIC


def test_the_rules_page_shows_the_rules_in_force(game):
    texts = {}
    for preset in ("Classic", "Club"):
        for name in ("New game", f"Rules: {preset}", "Back", "Rules"):
            game.go(name)
        texts[preset] = game.text
        game.go("Back", "Back")
    assert [("cannot be taken" in text) for text in texts.values()] == [False, True]


@pytest.mark.parametrize("page", ["New game", "Settings", "Learn"])
def test_tab_reaches_every_control(game, page):
    game.go(page)
    reached = set()
    for _ in game.controls:
        game.key("tab")
        reached.add(game.scene.input_state.focus)
    assert reached == set(game.controls)


def test_a_question_mark_lists_the_keys(my_turn):
    my_turn.key("?")
    assert "Draw from the closed deck" in my_turn.text


def test_without_an_audio_device_the_game_plays_silently(my_turn, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none such")
    my_turn.app.sounds.open()
    my_turn.key("c")
    assert pygame.mixer.get_init() is None and my_turn.live.view.drawn


def test_about_shows_the_version_and_each_licence_page_by_page(game):
    game.go("settings", "about")
    assert f"version {__version__}" in game.text
    game.button("Noto Sans Tamil")
    assert "SIL Open Font License" in game.text and "DISCLAIMER" not in game.text
    game.button("previous-page")
    assert "DISCLAIMER" in game.text
