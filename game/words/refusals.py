"""Why something cannot be done."""

from game.engine.legality import Refusal
from game.engine.refusals import REFUSALS
from game.words.catalogue import say


def refusal_text(reason: Refusal) -> str:
    return say(REFUSALS[reason])
