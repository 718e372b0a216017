import sys

import pygame
import pytest

from game.ui.screens.keys import Keys
from game.ui.shortcuts import shortcut

SHIFT = pygame.KMOD_LSHIFT


@pytest.mark.parametrize(
    ("sign", "place", "mods", "meant"),
    [
        ("म", "C", 0, "c"),
        ("ம", "C", 0, "c"),
        ("మ", "C", pygame.KMOD_CAPS | pygame.KMOD_NUM, "c"),
        ("я", "Z", 0, "z"),
        ("\0", "X", 0, "x"),  # a key that the layout leaves empty
        ("२", "2", 0, "2"),
        ("a", "Q", 0, "a"),  # AZERTY
        (",", "M", 0, ","),
        ("é", "2", 0, "2"),
        ("'", "4", SHIFT, "4"),
        (",", "M", SHIFT, "?"),
        ("à", "Z", 0, "à"),  # BÉPO, which has a Z elsewhere
        ("/", "SLASH", SHIFT, "?"),
        ("/", "SLASH", 0, "/"),
        ("7", "7", SHIFT, "?"),  # Russian
        ("य", "SLASH", SHIFT, "?"),
        ("ß", "MINUS", SHIFT, "?"),
        ("-", "MINUS", SHIFT, "-"),
        ("ь", "M", SHIFT, "m"),
        ("\x1b", "CAPSLOCK", 0, "\x1b"),
    ],
)
def test_a_key_means_the_same_under_any_layout(sign, place, mods, meant):
    assert shortcut(ord(sign), getattr(pygame, f"KSCAN_{place}"), mods) == ord(meant)


def test_a_card_is_drawn_under_a_hindi_layout(my_turn):
    my_turn.key("म", scancode=pygame.KSCAN_C)
    assert len(my_turn.live.hand.cards) == 14


def test_no_shortcut_fires_with_a_command_key_held(my_turn):
    game, hand = my_turn, my_turn.hand
    for mods in (pygame.KMOD_LCTRL, pygame.KMOD_RGUI, pygame.KMOD_LALT):
        for name in ("c", "h", "m", "s", "x", "tab", "escape", "f1"):
            game.key(name, mods)
            assert game.scene is game.table and not game.scene.input_state.focus
            assert game.hand == hand and not game.app.settings.muted
    assert not game.live.recorder.saved.helped


def test_alt_stands_in_for_the_keys_that_macos_keeps(my_turn):
    game = my_turn
    game.gather(game.live.hand.cards[0])
    game.key("left")
    moved = game.live.hand.groups[-1]
    game.key("left", pygame.KMOD_LALT)
    assert game.live.hand.groups[-2] == moved
    game.key("return", pygame.KMOD_LALT)
    assert game.app.window.full_screen


def test_a_mac_is_shown_its_own_keys(game, monkeypatch):
    game.key("/", SHIFT, pygame.KSCAN_SLASH)
    assert isinstance(game.scene, Keys) and "F11, Alt+Enter" in game.text
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "darwin")
        game.key("tab")
    assert "Option+Return" in game.text and "F11" not in game.text


def test_text_input_is_on_only_in_a_text_field(game, monkeypatch):
    calls = []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: calls.append("on"))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: calls.append("off"))
    monkeypatch.setattr(pygame.key, "set_text_input_rect", calls.append)
    game.send(pygame.WINDOWFOCUSGAINED)
    game.button("Settings")
    game.button("Your name")
    clicked = game.pointer
    game.key("tab")
    off, on, rect, off_again = calls
    assert (off, on, off_again) == ("off", "on", "off")
    assert rect.center == pytest.approx(clicked, abs=1)


def test_keys_belong_to_an_input_method_while_it_composes(game):
    game.button("Settings")
    game.button("Your name")
    game.type("A ")
    game.compose("kiran")
    for name in ("backspace", "down", "return", "escape"):
        game.key(name)
    assert "A kiran" in game.text and game.app.settings.name == "A "
    game.type("किरण")
    assert "kiran" not in game.text and game.app.settings.name == "A किरण"
    game.key("backspace")
    assert game.app.settings.name == "A किर"


def test_leaving_a_field_in_mid_composition_gives_the_keys_back(game):
    game.button("Settings")
    game.button("Your name")
    game.compose("kiran")
    game.button("Larger cards")
    game.key("m")
    assert game.app.settings.muted


def latin_1():
    return "José".encode("latin-1").decode()


def unreachable():
    raise pygame.error("the clipboard's owner does not answer")


@pytest.mark.parametrize(("clipboard", "name"), [(latin_1, "José"), (unreachable, "")])
def test_any_clipboard_can_be_pasted(my_turn, monkeypatch, clipboard, name):
    game = my_turn
    monkeypatch.setattr(pygame.scrap, "get_text", clipboard)
    game.key("v", pygame.KMOD_LCTRL)
    assert game.scene is game.table
    for control in ("menu", "settings", "Your name"):
        game.button(control)
    game.key("v", pygame.KMOD_LCTRL)
    assert game.app.settings.name == name


def test_an_empty_clipboard_leaves_the_hand_that_was_typed(game, monkeypatch):
    monkeypatch.setattr(pygame.scrap, "get_text", str)
    game.go("Check a hand")
    game.type("4H 5H")
    game.button("Paste")
    assert game.control("cards").value == "4H 5H" and "no text to paste" in game.text
