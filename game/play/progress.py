"""How far the player has got, worked out afresh from the stored matches."""

from collections.abc import Sequence
from datetime import date
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from game.play.daily import first_attempts
from game.play.tour.route import Stars, best_stars
from game.storage.history import AtHand, load_matches
from game.storage.summary import Summary

FREE_PLAY = ""
"""The occasion of a match that is neither the Tour's nor a day's."""


class Progress(Struct, frozen=True):
    """Its summaries have no deals, to be light enough to send between processes."""

    stars: dict[str, Stars]
    days: dict[date, Summary]
    unfinished: dict[str, Summary]
    """By occasion, if the match that was last played on it is."""
    unread: int = 0


def load_progress(folder: Path, at_hand: AtHand) -> Progress:
    return progress_of(*load_matches(folder, at_hand))


def progress_of(oldest_first: Sequence[Summary], unread: int = 0) -> Progress:
    own = [match for match in oldest_first if match.seat is not None]
    latest = {match.occasion: match for match in sorted(own, key=lambda match: match.last_played)}
    return Progress(
        best_stars(own),
        {day: replace(match, deals=()) for day, match in first_attempts(own).items()},
        {
            occasion: replace(match, deals=())
            for occasion, match in latest.items()
            if match.resumable and not match.knocked_out
        },
        unread,
    )
