"""Why a saved match cannot be replayed."""

from game.engine.legality import Refusal
from game.engine.record import BrokenRecord
from game.message import Message, later

_REASONS = {
    Refusal.NOT_NOW: later("that cannot be done now"),
    Refusal.NOT_YOUR_TURN: later("wait for your turn"),
    Refusal.OUT_OF_DEAL: later("you are out of this deal"),
    Refusal.DRAW_FIRST: later("draw a card first"),
    Refusal.ALREADY_DRAWN: later("one draw a turn: now discard"),
    Refusal.DEAD_JOKER: later("a discarded joker cannot be taken"),
    Refusal.THROW_BACK: later("a card just taken cannot be thrown back"),
    Refusal.NOT_IN_HAND: later("that card is not in the hand"),
    Refusal.GROUPS_ARE_NOT_THE_HAND: later("the groups must hold exactly the cards of the hand"),
    Refusal.NO_DROPPING: later("these rules have no dropping"),
    Refusal.NO_DROP_WITH_TWO: later("no dropping with two players in deals"),
    Refusal.DROP_BEFORE_DRAWING: later("a drop must come before the draw"),
    Refusal.WRONG_CARDS: later("those are not the cards in play"),
}


def illegal_action(error: BrokenRecord) -> Message:
    number, reason = error.place + 1, _REASONS[error.reason]
    return later("action {number} is illegal: {reason}", number=number, reason=reason)
