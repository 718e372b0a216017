"""Why something cannot be done."""

from game.engine.legality import Refusal
from game.engine.notation import MAX_COPIES, MAX_PRINTED_JOKERS, Mistyped, NotationError
from game.message import later
from game.words.catalogue import say

_REFUSALS = {
    Refusal.NOT_NOW: later("That cannot be done now"),
    Refusal.NOT_YOUR_TURN: later("Wait for your turn"),
    Refusal.OUT_OF_DEAL: later("You are out of this deal"),
    Refusal.DRAW_FIRST: later("Draw a card first"),
    Refusal.ALREADY_DRAWN: later("One draw a turn: now discard"),
    Refusal.DEAD_JOKER: later("A discarded joker cannot be taken"),
    Refusal.THROW_BACK: later("The card you took, and its twin, must stay for this turn"),
    Refusal.NOT_IN_HAND: later("That card is not in the hand"),
    Refusal.GROUPS_ARE_NOT_THE_HAND: later("The groups must hold exactly the cards of the hand"),
    Refusal.NO_DROPPING: later("These rules have no dropping"),
    Refusal.NO_DROP_WITH_TWO: later("No dropping with two players in Deals"),
    Refusal.DROP_BEFORE_DRAWING: later("A drop must come before the draw"),
    Refusal.WRONG_CARDS: later("Those are not the cards in play"),
}
_MISTYPED = {
    Mistyped.UNKNOWN_CARD: "unknown card {text!r}; write cards as AS, 10H, QD or JK",
    Mistyped.UNKNOWN_RANK: "unknown wild rank {text!r}; write A, 2 to 10, J, Q or K",
    Mistyped.TOO_MANY_COPIES: f"a fourth copy of {{text}}; at most {MAX_COPIES} are allowed",
    Mistyped.TOO_MANY_JOKERS: f"too many printed jokers; at most {MAX_PRINTED_JOKERS} are allowed",
}


def refusal_text(reason: Refusal) -> str:
    return say(_REFUSALS[reason])


def mistyped_text(error: NotationError) -> str:
    """For the commands, which speak English only."""
    return _MISTYPED[error.reason].format(text=error.text[:40])
