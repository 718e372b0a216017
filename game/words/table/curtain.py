"""The words for passing the game from one person to the next."""

from collections.abc import Sequence
from itertools import groupby

from game.engine.view import Did, Event, Phase, View
from game.words.cards import card_text
from game.words.catalogue import say
from game.words.table.status import event_notice


def whose_turn_text(view: View, name: str) -> str:
    if view.phase is Phase.REJOIN:
        return say("{name} may rejoin", name=name)
    if view.phase is Phase.DECLARE:
        return say("{name} must show the hand", name=name)
    if view.turn == view.seat:
        return say("It is {name}'s turn", name=name)
    return say("{name} is next", name=name)


def saw_the_joker_text(name: str) -> str:
    return say("{name} has earned a look at the joker", name=name)


def moves_since_own(view: View, names: Sequence[str]) -> list[str]:
    """A line for each turn that was played after this seat's last move in the deal."""
    moves = [event for event in view.events if event.did is not Did.RESHUFFLED]
    turns = [list(turn) for _, turn in groupby(moves, key=lambda event: event.seat)]
    own = [at for at, turn in enumerate(turns) if turn[0].seat == view.seat]
    return [_turn_text(turn, names) for turn in turns[own[-1] + 1 if own else 0 :]]


def _turn_text(turn: Sequence[Event], names: Sequence[str]) -> str:
    first, last, name = turn[0], turn[-1], names[turn[0].seat]
    if last.did is Did.DECLARED:
        return say("{name} declared", name=name)
    if notice := event_notice(last, names, None):
        return notice
    thrown = card_text(last.card) if last.card and last is not first else ""
    if first.card and thrown:
        taken = card_text(first.card)
        return say("{name} took {taken} and threw {card}", name=name, taken=taken, card=thrown)
    if thrown:
        return say("{name} drew from the deck and threw {card}", name=name, card=thrown)
    if first.card:
        return say("{name} took {card}", name=name, card=card_text(first.card))
    return say("{name} drew from the deck", name=name)
