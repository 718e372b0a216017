"""The closed joker at the table, the house rules, a pool's limit, and Check a hand."""

import pygame
import pytest
from msgspec.structs import replace

from game.coach.lessons import closed_joker
from game.engine.actions import Discard, Draw, Pile, Shuffle
from game.engine.rules import CLASSIC, Format
from game.ui.screens.new_game.new_game import NewGame
from tests.support import with_cards_swapped

VALID = "4H 5H 6H 9S 10S 7D QS KD KC KH 2C 3C 4C"


@pytest.fixture
def stage():
    return closed_joker.lesson().exercises[0].stage


def test_the_table_looks_the_same_whatever_the_closed_joker_is(game, stage):
    def pictures(record):
        game.sit(record, stage.groups, script=())
        for button in ("Arrange", "Sort", "Hint", "Discards"):
            game.button(button)
            game.settle()
            game.wait(3)
            yield game.text, game.app.window.surface.get_buffer().raw
        game.scene.close()

    (cards,) = (action.cards for action in stage.record.actions if isinstance(action, Shuffle))
    turned, other = cards[26], next(card for card in cards[30:] if card.rank == 2)
    swapped = with_cards_swapped(stage.record.actions[1], {turned: other, other: turned})
    record = replace(stage.record, actions=(stage.record.actions[0], swapped))
    assert list(pictures(stage.record)) == list(pictures(record))


def test_the_joker_lifts_once_it_is_earned_and_the_card_taken_stays(game, stage):
    game.sit(stage.record, stage.groups, script=())
    assert "Closed joker" in game.text and "wild" not in game.text
    game.play(Draw(Pile.OPEN))
    game.drag(game.spot("6H"), game.table.layout.open.center)
    assert "must stay for this turn" in game.text
    game.play(Discard(game.card("KH")))
    assert game.state.effects.reveal and "shows you the joker: Sevens wild" in game.text


def test_any_pool_limit_can_be_typed_and_a_wrong_one_is_named(game):
    game.go("new-game")
    game.button("pool-limit")
    game.type("25")
    assert "from 101 to 501" in game.text
    game.button("Start")
    assert isinstance(game.scene, NewGame)
    game.type("0")
    game.button("Start")
    game.settle()
    assert game.live.match.format is Format.pool(250) and "Pool 250" in game.text


def test_a_rules_example_follows_its_switch(game):
    for name in ("New game", "house-rules", "about-groups"):
        game.go(name)
    assert "Loose · 24" in game.text
    game.button("tanala")
    assert "Loose · 24" not in game.text and "no third copy" in game.text
    game.button("three-decks")
    assert game.app.settings.setup.rules.has_tanalas


def test_a_hand_is_picked_judged_and_corrected(game):
    game.go("Check a hand")
    for card in VALID.split():
        game.button(f"add-{card.lower()}")
    assert "Valid: a winning hand" in game.text
    game.button("wild-8")
    assert "Not valid: 36 points" in game.text and "1 card from winning" in game.text
    game.click(game.controls["remove-7d-1"].rect.move(8, 0).midleft)
    assert "Pick 1 more card" in game.text
    game.button("add-js")
    assert "Valid: a winning hand" in game.text


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("4♥ 5♥ 6♥ · 9♠ 10♠ 7♦ Q♠\r\nK♦, K♣, K♥\t2c 3c 4c\n", "Valid: a winning hand"),
        (VALID.replace(" ", "-"), "Valid: a winning hand"),
        (f"8 | {VALID}", "Not valid: 36 points"),
        (f"{VALID} 9D", "That is 14 cards"),
        ("4H {x} 5H", "“{x}” is not a card"),
        ("4H 4H 4H 4H", "No pack has a fourth 4H"),
        ("4H " * 10_000, "too long"),
    ],
    ids=range(7),
)
def test_a_hand_is_pasted(game, monkeypatch, text, said):
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: text)
    game.go("Check a hand")
    game.key("v", pygame.KMOD_LCTRL)
    assert said in game.text


def test_a_checked_hand_with_no_pure_sequence_never_saw_the_closed_joker(game):
    game.go("Check a hand")
    game.type("7H 7D 7S 7C 2H 2D 2S 4C 4D 4S AC 9H 9D")
    game.button("rules-home")
    assert "Not valid: 74 points" in game.text and "it would be 46" in game.text


def test_the_rules_of_a_check_are_its_own(game):
    game.go("Check a hand")
    game.type("8D 8D 8D 2H 3H JK 9S 9C 9H KS KH KD KC")
    assert "Not valid: 80 points" in game.text
    game.button("rules-home")
    assert "Valid" in game.text and "too few of 8♦" in game.text
    assert game.app.settings.setup.rules == CLASSIC
