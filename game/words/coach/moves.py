"""Describes moves that have been made, for the review and the replay."""

from collections.abc import Sequence

from game.engine.actions import Action, Declare, Discard, Draw, Drop, Move, Pile
from game.engine.match import Match, view_of
from game.engine.view import View
from game.words.cards import card_text
from game.words.catalogue import say


def move_text(move: Move, view: View) -> str:
    """A move with no subject, such as "drew from the deck", for a list of one player's moves."""
    match move:
        case Draw(Pile.OPEN):
            return say("took {card}", card=card_text(view.open_pile[-1]))
        case Draw():
            return say("drew from the deck")
        case Discard(card):
            return say("discarded {card}", card=card_text(card))
        case Declare():
            return say("declared")
        case Drop():
            return say("dropped")
    return say("showed the hand")


def action_text(action: Action, before: Match, names: Sequence[str], reader: int | None) -> str:
    """A move or a reshuffle as a sentence that names who made it, for the replay."""
    if before.turn is None or not isinstance(action, Move):
        return say("The open pile was shuffled into a new closed deck")
    view = view_of(before, before.turn)
    if before.turn == reader:
        return _own_move_text(action, view)
    return _rival_move_text(action, view, names[before.turn])


def _own_move_text(move: Move, view: View) -> str:
    match move:
        case Draw(Pile.OPEN):
            return say("You took {card}", card=card_text(view.open_pile[-1]))
        case Draw():
            return say("You drew from the deck")
        case Discard(card):
            return say("You discarded {card}", card=card_text(card))
        case Declare():
            return say("You declared")
        case Drop():
            return say("You dropped")
    return say("You showed the hand")


def _rival_move_text(move: Move, view: View, name: str) -> str:
    match move:
        case Draw(Pile.OPEN):
            return say("{name} took {card}", name=name, card=card_text(view.open_pile[-1]))
        case Draw():
            return say("{name} drew from the deck", name=name)
        case Discard(card):
            return say("{name} discarded {card}", name=name, card=card_text(card))
        case Declare():
            return say("{name} declared", name=name)
        case Drop():
            return say("{name} dropped", name=name)
    return say("{name} showed the hand", name=name)
