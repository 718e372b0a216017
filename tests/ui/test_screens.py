import re

import pygame
import pytest

from game.ui.kit import theme
from game.ui.kit.painter import Painter
from tools.driver import Driver
from tools.made_up import made_up_language
from tools.matches import LONG_NAME, fill_history
from tools.screens import faults, tour, untranslated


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


def test_every_text_on_every_screen_comes_from_the_catalogue(home, monkeypatch):
    monkeypatch.setattr(Painter, "paint", lambda *_: False)  # only the texts are read
    fill_history(home, 1)
    found = {}
    with made_up_language(), Driver(home, (960, 600), name=LONG_NAME) as game:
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
    stored = game.app.store.load_settings()
    assert (stored.name, stored.table_colour, stored.four_colour) == ("{0} <b>m", "wine", True)
    assert (stored.bot_pace, stored.volume, stored.muted) == ("brisk", 50, True)
    assert game.app.window.surface.get_at((3, 300)) != green


def test_the_rules_page_shows_the_rules_in_force(game):
    texts = {}
    for preset in ("Classic", "Club"):
        for name in ("New game", f"Rules: {preset}", "Back", "Rules"):
            game.button(name)
        texts[preset] = game.text
        game.button("Back")
    assert [("cannot be taken" in text) for text in texts.values()] == [False, True]


@pytest.mark.parametrize("page", ["New game", "Settings", "Learn"])
def test_tab_reaches_every_control(game, page):
    game.button(page)
    reached = set()
    for _ in game.controls:
        game.key("tab")
        reached.add(game.scene.attention.focus)
    assert reached == set(game.controls)


def test_a_question_mark_lists_the_keys(my_turn):
    my_turn.key("?")
    assert "Draw from the closed deck" in my_turn.text


def test_without_an_audio_device_the_game_plays_silently(my_turn, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none such")
    my_turn.app.sounds.open()
    my_turn.key("c")
    assert pygame.mixer.get_init() is None and my_turn.live.view.drawn
