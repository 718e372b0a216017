"""Seeded shuffles. Each has its own random stream, so play never changes a later deal's cards."""

import hashlib
from collections.abc import Sequence
from random import Random

from game.engine.actions import Chance, Reshuffle, Shuffle, Toss
from game.engine.cards import FACES, Card, Cards
from game.engine.match import Match, current_deal
from game.engine.view import Phase

MAX_MATCH_NUMBER = 10**15 - 1
"""Match numbers stay small enough for programs that read JSON numbers as floats."""


def chance_action(match: Match, number: int) -> Chance | None:
    """What the dealer of match `number` does now; None when it is not the dealer's move."""
    deal = len(match.results)
    if match.phase is Phase.TOSS:
        return Toss(shuffled(FACES, f"{number}/toss")[: len(match.scores)])
    if match.phase is Phase.DEAL:
        return Shuffle(shuffled(match.rules.pack, f"{number}/{deal}/shuffle"))
    if match.phase is Phase.RESHUFFLE:
        state = current_deal(match)
        return Reshuffle(shuffled(state.open_pile[:-1], f"{number}/{deal}/reshuffle/{state.turns}"))
    return None


def bot_random(match: Match, number: int) -> Random:
    """A random generator for the bot to move, seeded per move so a resumed match plays alike."""
    moment = f"{number}/{len(match.results)}/bot/{match.turn}/{len(current_deal(match).events)}"
    return Random(hashlib.sha256(moment.encode()).digest())


def shuffled(cards: Sequence[Card], stream: str) -> Cards:
    """The cards sorted by a hash with `stream`: a fair shuffle, the same in every Python."""
    return tuple(
        sorted(cards, key=lambda card: hashlib.sha256(f"{stream}/{card!r}".encode()).digest())
    )
