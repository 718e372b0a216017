"""What each player pays for a deal, and why."""

from enum import StrEnum

from msgspec import Struct

from game.engine.groups import Arrangement
from game.engine.rules import LEAST_LOSS, Rules


class Ending(StrEnum):
    DECLARED = "declared"
    LAST_IN = "last_in"  # The seat won because every other seat left the deal.
    COUNTED = "counted"  # The seat lost, and pays the points in its hand.
    VALID_LOSER = "valid_loser"
    NO_TURN = "no_turn"  # The seat lost before its first turn, and pays half.
    FIRST_DROP = "first_drop"
    LATER_DROP = "later_drop"
    WRONG = "wrong"  # The seat declared an invalid hand.
    VOID = "void"  # The deal reached the turn limit, and nobody pays.


class Outcome(Struct, frozen=True):
    ending: Ending
    points: int
    hand: Arrangement


def losing_outcome(hand: Arrangement, had_turn: bool, rules: Rules) -> Outcome:
    """The cost of a hand still in play when someone else declares."""
    if hand.valid and rules.valid_loser_pays:
        return Outcome(Ending.VALID_LOSER, LEAST_LOSS, hand)
    if not had_turn and rules.no_turn_pays_half:
        return Outcome(Ending.NO_TURN, max(hand.points // 2, LEAST_LOSS), hand)
    return Outcome(Ending.COUNTED, hand.points, hand)
