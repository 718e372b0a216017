import pytest

from game.engine.notation import Mistyped
from game.hand.typed_hands import cards_in

HAND = "4 5 6 hearts, 9TJs, K♦K♣K♥, 2 3 clubs joker queen of spades"


def test_a_right_hand_is_never_called_wrong_while_it_is_typed():
    so_far = [cards_in(HAND[:length]) for length in range(len(HAND) + 1)]
    assert {typed.error.reason for typed in so_far if typed.error} == {Mistyped.NO_SUIT}
    assert len(so_far[-1].cards) == 13
    assert {len(typed.cards) for typed in so_far[len("4 5 6 h") : len("4 5 6 hearts")]} == {3}


@pytest.mark.parametrize("text", ["4H 1X", "4 5 6 harts", "4 5 6 hea ", "4H hea"])
def test_a_wrong_word_is_still_named(text):
    error = cards_in(text).error
    assert (error.reason, error.text) == (Mistyped.UNKNOWN_CARD, text.split()[-1])
