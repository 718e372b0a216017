"""What sets one won deal apart from another, so that each is celebrated in its own way."""

from enum import Enum, auto

from game.engine.deal import Deal
from game.engine.scoring import Ending
from game.engine.view import turns_taken

QUICK_TURNS, BIG_MEAN_POINTS, NARROW_POINTS = 3, 55, 10


class Win(Enum):
    USUAL = auto()
    QUICK = auto()
    """It was declared within three turns."""
    BIG = auto()
    """The losers who showed their hands pay heavily."""
    NARROW = auto()
    """A loser had little or nothing left to pay."""


def kind_of_win(deal: Deal) -> Win:
    shown = (Ending.COUNTED, Ending.VALID_LOSER)
    paid = [outcome.points for outcome in deal.outcomes if outcome and outcome.ending in shown]
    if deal.winner is None or deal.face_down is None:
        return Win.USUAL
    if turns_taken(deal.events, deal.winner) <= QUICK_TURNS:
        return Win.QUICK
    if paid and min(paid) <= NARROW_POINTS:
        return Win.NARROW
    return Win.BIG if paid and sum(paid) >= BIG_MEAN_POINTS * len(paid) else Win.USUAL
