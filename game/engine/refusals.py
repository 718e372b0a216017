"""Each refusal as a sentence, for the table and for a saved match that cannot be replayed."""

from game.engine.legality import Refusal
from game.message import later

REFUSALS = {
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
