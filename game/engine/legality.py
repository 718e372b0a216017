"""The legality check for a move, shared by the buttons, the bots and loaded files."""

from enum import StrEnum

from game.engine.actions import Declare, Discard, Draw, Drop, Move, Pile, Rejoin, Show
from game.engine.cards import Card, Cards, Grouping, Wild, flatten, without
from game.engine.rules import Rules
from game.engine.view import Phase, Status, View
from game.message import later


class Refusal(StrEnum):
    NOT_NOW = "not_now"
    NOT_YOUR_TURN = "not_your_turn"
    OUT_OF_DEAL = "out_of_deal"
    DRAW_FIRST = "draw_first"
    ALREADY_DRAWN = "already_drawn"
    DEAD_JOKER = "dead_joker"
    THROW_BACK = "throw_back"
    NOT_IN_HAND = "not_in_hand"
    GROUPS_ARE_NOT_THE_HAND = "groups_are_not_the_hand"
    NO_DROPPING = "no_dropping"
    NO_DROP_WITH_TWO = "no_drop_with_two"
    DROP_BEFORE_DRAWING = "drop_before_drawing"
    WRONG_CARDS = "wrong_cards"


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
"""The sentence that explains each refusal, at the table or when a saved match is illegal."""


class IllegalAction(ValueError):
    def __init__(self, reason: Refusal) -> None:
        super().__init__(reason)
        self.reason = reason


def refusal(view: View, move: Move) -> Refusal | None:
    """Why this seat may not make the move now, or None if it may."""
    if isinstance(move, Show | Rejoin):
        phase = Phase.DECLARE if isinstance(move, Show) else Phase.REJOIN
        if view.phase is not phase or view.turn != view.seat:
            return Refusal.NOT_NOW
        return _regrouping_refusal(move.groups, view.hand) if isinstance(move, Show) else None
    if view.phase not in (Phase.DRAW, Phase.DISCARD):
        return Refusal.NOT_NOW
    if view.statuses[view.seat] is not Status.PLAYING:
        return Refusal.OUT_OF_DEAL
    if view.turn != view.seat:
        return Refusal.NOT_YOUR_TURN
    match move:
        case Draw(pile):
            return _draw_refusal(view, pile)
        case Drop():
            too_late = Refusal.DROP_BEFORE_DRAWING if view.phase is Phase.DISCARD else None
            return dropping_barred(view) or too_late
        case Discard() | Declare():
            return _discard_or_declare_refusal(view, move)


def dropping_barred(view: View) -> Refusal | None:
    """Why no player may drop in this deal, or None if dropping is allowed."""
    if not view.rules.dropping:
        return Refusal.NO_DROPPING
    dealt_in = len(view.statuses) - view.statuses.count(Status.ABSENT)
    return None if view.rules.allows_drops(view.format, dealt_in) else Refusal.NO_DROP_WITH_TWO


def face_barred_from_discard(view: View) -> Card | None:
    """The face that this seat has just taken from the open pile and may not throw back."""
    return face_barred_by_taking(view.just_taken, view.rules) if view.just_taken else None


def face_barred_by_taking(card: Card, rules: Rules) -> Card | None:
    return card.face if rules.no_throw_back else None


def is_dead_once_thrown(card: Card, open_wild: Wild, rules: Rules) -> bool:
    """Whether nobody may take this card from the open pile after a player has discarded it."""
    return rules.discarded_joker_is_dead and card.is_joker(open_wild)


def _draw_refusal(view: View, pile: Pile) -> Refusal | None:
    if view.phase is Phase.DISCARD:
        return Refusal.ALREADY_DRAWN
    takes_a_discard = pile is Pile.OPEN and view.turns > 0
    if takes_a_discard and is_dead_once_thrown(view.open_pile[-1], view.open_wild, view.rules):
        return Refusal.DEAD_JOKER
    return None


def _discard_or_declare_refusal(view: View, move: Discard | Declare) -> Refusal | None:
    if view.phase is Phase.DRAW:
        return Refusal.DRAW_FIRST
    if move.card not in view.hand:
        return Refusal.NOT_IN_HAND
    if isinstance(move, Discard) and move.card.face == face_barred_from_discard(view):
        return Refusal.THROW_BACK
    if isinstance(move, Declare) and (move.groups or view.rules.judged_as_grouped):
        return _regrouping_refusal(move.groups, without(view.hand, move.card))
    return None


def _regrouping_refusal(groups: Grouping, hand: Cards) -> Refusal | None:
    same_cards = all(groups) and sorted(flatten(groups)) == sorted(hand)
    return None if same_cards else Refusal.GROUPS_ARE_NOT_THE_HAND
