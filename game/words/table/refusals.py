"""The text that tells the player why a move is not allowed."""

from game.engine.legality import REFUSALS, Refusal
from game.words.catalogue import say


def refusal_text(reason: Refusal) -> str:
    return say(REFUSALS[reason])
