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


def _points_of_shown_losers(deal: Deal) -> dict[int, int]:
    shown = (Ending.COUNTED, Ending.VALID_LOSER)
    outcomes = enumerate(deal.outcomes)
    return {seat: each.points for seat, each in outcomes if each and each.ending in shown}


def runner_up(deal: Deal) -> int | None:
    """The loser who showed the hand with the least to pay."""
    paid = _points_of_shown_losers(deal)
    return min(paid, key=paid.__getitem__, default=None)


def kind_of_win(deal: Deal) -> Win:
    paid = _points_of_shown_losers(deal).values()
    if deal.winner is None or deal.face_down is None:
        return Win.USUAL
    if turns_taken(deal.events, deal.winner) <= QUICK_TURNS:
        return Win.QUICK
    if paid and min(paid) <= NARROW_POINTS:
        return Win.NARROW
    return Win.BIG if paid and sum(paid) >= BIG_MEAN_POINTS * len(paid) else Win.USUAL
