"""How far the player has got, worked out afresh from the stored matches."""

from collections.abc import Sequence
from datetime import date
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from game.engine.scoreboard import people_among
from game.progress.daily import counted_attempts
from game.progress.tour.route import Stars, best_stars
from game.storage.history import MatchesInMemory, load_matches
from game.storage.match_kinds import MatchKind
from game.storage.summary import Summary


class Progress(Struct, frozen=True):
    """The player's progress. Its summaries omit their deals, to pass quickly between processes."""

    stars: dict[str, Stars]
    days: dict[date, Summary]
    unfinished: dict[MatchKind, Summary]
    """The unfinished match, if any, for each Tour match, daily deal and free play."""
    unread: int = 0


def load_progress(folder: Path, in_memory: MatchesInMemory, last_free_match: str = "") -> Progress:
    return progress_of(*load_matches(folder, in_memory), last_free_match)


def progress_of(
    oldest_first: Sequence[Summary], unread: int = 0, last_free_match: str = ""
) -> Progress:
    """Work out the progress. Only deal ends are dated, so the latest free match is given by id."""
    own = [match for match in oldest_first if match.seat is not None]
    as_played = sorted(
        oldest_first, key=lambda match: (match.id == last_free_match, match.last_played)
    )
    latest = {match.kind: match for match in as_played if people_among(match.players)}
    return Progress(
        best_stars(own),
        {day: replace(match, deals=()) for day, match in counted_attempts(own).items()},
        {
            kind: replace(match, deals=())
            for kind, match in latest.items()
            if match.resumable and not match.knocked_out
        },
        unread,
    )
