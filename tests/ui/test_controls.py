"""Each control knows its role, its value, and whether it is on or disabled."""

from game.ui.kit.controls import Role


def described(control):
    return control.role, control.value, control.is_on, control.is_disabled


def test_the_controls_of_a_screen_follow_what_they_show(game):
    game.button("Settings")
    for name in ("four-colour", "Your name"):
        game.button(name)
    game.type("Asha")
    assert described(game.control("four-colour")) == (Role.SWITCH, "", True, False)
    assert described(game.control("large-cards")) == (Role.SWITCH, "", False, False)
    assert described(game.control("Your name")) == (Role.TEXT_FIELD, "Asha", None, False)
    assert described(game.control("language-en")) == (Role.OPTION, "", True, False)
    assert described(game.control("card-back-palace")) == (
        Role.OPTION,
        "Win it on the Tour",
        False,
        True,
    )
    assert game.control("volume").role is Role.SLIDER


def test_piles_and_cards_are_controls_that_follow_the_turn(my_turn):
    game = my_turn
    assert described(game.piece("open-pile")) == (Role.PILE, "K♥", None, False)
    assert game.piece("declare-slot").is_disabled and game.control("discard").is_disabled
    game.click(game.piece("closed-deck").rect.center)
    assert game.piece("closed-deck").is_disabled and not game.piece("declare-slot").is_disabled
    card = game.live.hand.cards[2]
    game.click(game.spot(card))
    pieces = (game.controls | game.pieces).values()
    cards = [piece for piece in pieces if piece.role is Role.CARD]
    assert len(cards) == 14 and [each.name for each in cards if each.is_on] == [f"card-{card!r}"]
    assert not game.control("discard").is_disabled
